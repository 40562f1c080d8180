package io.github.doodleraster.io.read;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.raster.Texture;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes images with {@code javax.imageio}, and puts right what it misreads. */
final class ImageIoDecoder {
  private ImageIoDecoder() {}

  /** Gets a texture from a reader whose input has been set. */
  interface Decoding {
    Texture from(ImageReader reader) throws IOException;
  }

  /** Decodes a JPEG, GIF, BMP or TIFF. For PNG see {@link PngFile}. */
  static Texture decode(byte[] bytes, String format) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    return decode(
        bytes,
        format,
        reader ->
            switch (format) {
              case "JPEG" -> Exif.upright(jpeg(reader), Exif.ofJpeg(bytes));
              case "GIF" -> gif(reader, file);
              case "BMP" -> isUncompressed32Bit(file) ? bmp32(file) : read(reader);
              default -> tiff(reader, file);
            });
  }

  /** Runs a decoding, and turns any failure of the reader into a message for a user. */
  static Texture decode(byte[] bytes, String format, Decoding decoding) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      boolean ignoreMetadata = !format.equals("GIF");
      reader.setInput(in, true, ignoreMetadata);
      return decoding.from(reader);
    } catch (Refusal e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // On damaged files the readers throw unchecked exceptions of every kind.
      Throwable cause = e.getCause() == null ? e : e.getCause();
      if (cause instanceof OutOfMemoryError noMemory) {
        throw noMemory;
      }
      if (cause instanceof EOFException) {
        throw new IOException("the " + format + " is truncated", e);
      }
      boolean worded = cause instanceof IOException && cause.getMessage() != null;
      String detail = worded ? ": " + cause.getMessage() : "";
      throw new IOException("the " + format + " is damaged or of an unsupported kind" + detail, e);
    } finally {
      reader.dispose();
    }
  }

  private static Texture read(ImageReader reader) throws IOException {
    requireSize(reader.getWidth(0), reader.getHeight(0));
    return texture(reader.read(0));
  }

  private static Texture texture(BufferedImage image) {
    return ColorProfiles.tagged(Texture.of(image), image);
  }

  /** The reader fills a truncated JPEG with grey and only warns, so warnings are failures. */
  private static Texture jpeg(ImageReader reader) throws IOException {
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
    requireSize(reader.getWidth(0), reader.getHeight(0));
    ImageReadParam param = reader.getDefaultReadParam();
    Iterator<ImageTypeSpecifier> types = reader.getImageTypes(0);
    while (types.hasNext()) {
      ImageTypeSpecifier type = types.next();
      ColorSpace space = type.getColorModel().getColorSpace();
      if (space.getType() == ColorSpace.TYPE_CMYK) {
        throw new Refusal("a CMYK JPEG is not supported; save it as RGB");
      }
      if (space.getType() == ColorSpace.TYPE_RGB && !space.isCS_sRGB()) {
        // In the file's own profile, so that nothing is converted.
        param.setDestination(type.createBufferedImage(reader.getWidth(0), reader.getHeight(0)));
      }
    }
    Texture image = texture(reader.read(0, param));
    for (String warning : warnings) {
      if (!warning.matches(".*(color profile|JFIF|humbnail).*")) {
        throw new Refusal("the JPEG is truncated or damaged: " + warning);
      }
    }
    return image;
  }

  /** The first frame, placed on the logical screen. */
  private static Texture gif(ImageReader reader, ByteBuffer file) throws IOException {
    IIOMetadataNode tree =
        (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_gif_image_1.0");
    IIOMetadataNode place = (IIOMetadataNode) tree.getElementsByTagName("ImageDescriptor").item(0);
    int left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
    int top = Integer.parseInt(place.getAttribute("imageTopPosition"));
    int screenWidth = file.getChar(6);
    int screenHeight = file.getChar(8);
    int width = Math.max(screenWidth, left + reader.getWidth(0));
    int height = Math.max(screenHeight, top + reader.getHeight(0));
    requireSize(width, height);
    Texture frame = read(reader);
    int[] argb = new int[width * height];
    for (int y = 0; y < frame.height(); y++) {
      for (int x = 0; x < frame.width(); x++) {
        argb[(top + y) * width + left + x] = frame.texel(x, y);
      }
    }
    return Texture.of(width, height, argb);
  }

  private static boolean isUncompressed32Bit(ByteBuffer bmp) {
    int headerBytes = bmp.getInt(14);
    int bitsPerPixel = bmp.getShort(28);
    int compression = bmp.getInt(30);
    return headerBytes >= 40 && bitsPerPixel == 32 && compression == 0;
  }

  /** Each pixel's fourth byte, which the reader drops, is its alpha, unless all of them are 0. */
  private static Texture bmp32(ByteBuffer bmp) throws IOException {
    int width = bmp.getInt(18);
    boolean topDown = bmp.getInt(22) < 0;
    int height = Math.abs(bmp.getInt(22));
    requireSize(width, height);
    int start = bmp.getInt(10);
    if (start + 4L * width * height > bmp.limit()) {
      throw new EOFException();
    }
    int[] argb = new int[width * height];
    int all = 0;
    for (int i = 0; i < argb.length; i++) {
      int row = topDown ? i / width : height - 1 - i / width;
      argb[i] = bmp.getInt(start + 4 * (row * width + i % width));
      all |= argb[i];
    }
    for (int i = 0; i < argb.length && (all >>> 24) == 0; i++) {
      argb[i] |= 0xFF000000;
    }
    return Texture.of(width, height, argb);
  }

  private static Texture tiff(ImageReader reader, ByteBuffer file) throws IOException {
    // The kinds from 0 to 3 are grey, inverted grey, RGB and palette.
    int photometric = Exif.tag(file, Exif.PHOTOMETRIC);
    if (photometric > 3) {
      String kind = photometric == 5 ? "CMYK" : photometric == 6 ? "YCbCr" : "Lab or raw";
      throw new Refusal("a " + kind + " TIFF is not supported; save it as RGB");
    }
    return Exif.upright(read(reader), file);
  }

  private static void requireSize(int width, int height) throws Refusal {
    try {
      Limits.requireSize("an image", width, height);
    } catch (IllegalArgumentException e) {
      throw new Refusal(e.getMessage());
    }
  }

  /** A failure that is already worded, unlike the decoders' own. */
  static final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
      super(message);
    }
  }
}
