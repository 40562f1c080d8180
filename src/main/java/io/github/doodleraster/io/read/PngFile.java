package io.github.doodleraster.io.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.raster.Texture;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;

/**
 * Reads a PNG with {@code javax.imageio}, and does here only what that gets wrong. It checks no
 * checksum, though a damaged texture must not become a reference. It loses the colour key of 1, 2
 * and 4-bit grey. And it fails on flaws in chunks that the pixels do not depend on, so it is given
 * a copy of the file without them.
 */
final class PngFile {
  static final String SIGNATURE = "\u0089PNG\r\n\u001a\n";

  /** Deflate cannot shrink data by more than this factor. */
  private static final int MAX_COMPRESSION = 1032;

  private static final int GREY = 0;
  private static final int RGB = 2;
  private static final int INDEXED = 3;

  private int width;
  private int height;
  private int bitDepth;
  private int colorType;
  private int paletteSize;

  /** The samples of the one colour that is transparent, or null. */
  private int[] colorKey;

  /** The chunks before the image data that the samples do not depend on, by type. */
  private final Map<String, byte[]> tags = new HashMap<>();

  private PngFile() {}

  /** The stored samples. Of an animation, only the default image is read. */
  static Texture decode(InputStream in) throws IOException {
    PngFile png = new PngFile();
    byte[] bytes;
    try {
      bytes = png.readPixelChunks(new DataInputStream(in));
    } catch (EOFException e) {
      throw new IOException("the PNG is truncated: it ends before its IEND chunk", e);
    }
    Limits.requireSize("an image", png.width, png.height);
    if ((long) png.width * png.height * png.bitDepth / 8 > (long) MAX_COMPRESSION * bytes.length) {
      throw damaged("its data cannot hold " + png.width + " x " + png.height + " pixels");
    }
    return ImageIoDecoder.decode(bytes, "PNG", reader -> png.tagged(reader.read(0)));
  }

  /** A PNG of only the header, the palette with its alphas, and the image data. */
  private byte[] readPixelChunks(DataInputStream in) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(in.readNBytes(SIGNATURE.length()));
    Chunk chunk = Chunk.read(in);
    readHeader(chunk);
    chunk.write(chunk.data.length, out);
    for (chunk = Chunk.read(in); !chunk.type.equals("IDAT"); chunk = Chunk.read(in)) {
      copyChunkBeforeData(chunk, out);
    }
    if (colorType == INDEXED && paletteSize == 0) {
      throw damaged("it has no palette");
    }
    for (; !chunk.type.equals("IEND"); chunk = Chunk.read(in)) {
      if (chunk.type.equals("IDAT")) {
        chunk.write(chunk.data.length, out);
      }
    }
    chunk.write(0, out);
    return out.toByteArray();
  }

  private void readHeader(Chunk chunk) throws IOException {
    if (chunk.type.equals("CgBI")) {
      throw new IOException("Apple's CgBI variant of PNG is not supported; save it as plain PNG");
    }
    if (!chunk.type.equals("IHDR") || chunk.data.length != 13) {
      throw damaged("it does not begin with a header");
    }
    ByteBuffer header = ByteBuffer.wrap(chunk.data);
    width = header.getInt();
    height = header.getInt();
    bitDepth = header.get() & 255;
    colorType = header.get() & 255;
  }

  /** Some encoders write more palette entries, or more alphas, than the image can use. */
  private void copyChunkBeforeData(Chunk chunk, ByteArrayOutputStream out) throws IOException {
    if (chunk.type.equals("PLTE")) {
      if (colorType == INDEXED) {
        paletteSize = Math.min(chunk.data.length / 3, 1 << Math.min(bitDepth, 8));
        chunk.write(3 * paletteSize, out);
      }
    } else if (chunk.type.equals("tRNS")) {
      if (colorType == INDEXED && paletteSize > 0) {
        chunk.write(Math.min(chunk.data.length, paletteSize), out);
      } else if (colorType <= INDEXED) {
        readColorKey(ByteBuffer.wrap(chunk.data));
      }
    } else if (chunk.affectsPixels()) {
      throw damaged("it has the chunk " + Messages.quote(chunk.type) + " before any image data");
    } else {
      tags.put(chunk.type, chunk.data);
    }
  }

  private void readColorKey(ByteBuffer data) throws IOException {
    if (!(colorType == GREY && data.limit() == 2 || colorType == RGB && data.limit() == 6)) {
      throw damaged("its tRNS chunk does not fit its colour type");
    }
    colorKey = new int[data.limit() / 2];
    Arrays.setAll(colorKey, i -> data.getChar(2 * i) & ((1 << bitDepth) - 1));
  }

  /** A profile overrules the sRGB chunk, and that a gamma. */
  private Texture tagged(BufferedImage image) throws IOException {
    Texture stored = texture(image);
    if (tags.containsKey("iCCP")) {
      return ColorProfiles.tagged(stored, image, tags.get("iCCP"));
    }
    byte[] gamma = tags.get("gAMA");
    return tags.containsKey("sRGB") || gamma == null || gamma.length != 4
        ? stored
        : ColorProfiles.tagged(stored, image, ByteBuffer.wrap(gamma).getInt() / 1e5);
  }

  private Texture texture(BufferedImage image) throws IOException {
    Raster raster = image.getRaster();
    if (colorType == INDEXED) {
      requireInPalette(raster);
    }
    if (colorKey == null) {
      return Texture.of(image);
    }
    int[] argb = Texture.of(image).texels();
    int[] samples = new int[colorKey.length];
    for (int i = 0; i < argb.length; i++) {
      if (Arrays.equals(raster.getPixel(i % width, i / width, samples), colorKey)) {
        argb[i] &= 0xFFFFFF;
      }
    }
    return Texture.of(width, height, argb);
  }

  /** {@code javax.imageio} would make up a colour for an index past the palette's end. */
  private void requireInPalette(Raster indices) throws IOException {
    int[] row = new int[width];
    for (int y = 0; y < height; y++) {
      for (int index : indices.getSamples(0, y, width, 1, 0, row)) {
        if (index >= paletteSize) {
          throw damaged("it uses colour " + index + " of a palette of " + paletteSize);
        }
      }
    }
  }

  private static IOException damaged(String cause) {
    return new ImageIoDecoder.Refusal("the PNG is damaged: " + cause);
  }

  private record Chunk(String type, byte[] data) {
    /** Reads the next chunk, and checks its checksum if the pixels depend on it. */
    static Chunk read(DataInputStream in) throws IOException {
      int length = in.readInt();
      byte[] name = new byte[4];
      in.readFully(name);
      String type = new String(name, ISO_8859_1);
      if (length < 0) {
        throw damaged("its chunk " + Messages.quote(type) + " has an impossible length");
      }
      if (type.equals("IEND")) {
        return new Chunk(type, new byte[0]);
      }
      Chunk chunk = new Chunk(type, in.readNBytes(length));
      CRC32 checksum = new CRC32();
      checksum.update(name);
      checksum.update(chunk.data);
      if (in.readInt() != (int) checksum.getValue() && chunk.affectsPixels()) {
        throw damaged("the checksum of its chunk " + Messages.quote(type) + " is wrong");
      }
      return chunk;
    }

    /** A first letter in lower case marks a chunk that a reader may skip. */
    boolean affectsPixels() {
      return type.charAt(0) < 'a' || type.charAt(0) > 'z' || type.equals("tRNS");
    }

    void write(int length, ByteArrayOutputStream out) throws IOException {
      Png.chunk(type, ByteBuffer.wrap(data, 0, length), out);
    }
  }
}
