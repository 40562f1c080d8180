package io.github.doodleraster.io.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.codec.Failures;
import io.github.doodleraster.raster.Texture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Reads an image by what is in the file, whatever its name. */
public final class ImageDecoder {
  static final long MAX_BYTES = 2000 * InputFile.MEGABYTE;

  /**
   * Pairs of a pattern for a file's first bytes and the name of its format. Formats that are not
   * read are here so that the message can say what the file is.
   */
  private static final String[] SIGNATURES = {
    "\\xFF\\xD8\\xFF", "JPEG",
    "GIF8[79]a", "GIF",
    "BM.{12}.\\x00{3}", "BMP",
    "II\\*\\x00|MM\\x00\\*", "TIFF",
    ".{1,3}PNG", "a PNG whose signature is damaged, as by a transfer as text",
    "RIFF.{4}WEBP", "WebP",
    ".{4}ftypavi", "AVIF",
    ".{4}ftyp(hei|mif)", "HEIF",
    "\\xFF\\x0A|.{4}JXL ", "JPEG XL",
    "8BPS", "PSD",
    "DDS ", "DDS",
    "\\xABKTX", "KTX",
    "qoif", "QOI",
    "v/1\\x01", "OpenEXR",
    "%PDF", "PDF",
    ".{4}\\xE0\\xA5", "an Aseprite file",
    "\\x00\\x00\\x01\\x00[^\\x00]\\x00", "ICO",
    ".[\\x00\\x01][\\x01-\\x03\\x09-\\x0B].{13}[\\x08\\x0F\\x10\\x18\\x20]", "TGA",
    ".*<svg", "SVG",
    "version https://git-lfs", "a Git LFS pointer; run git lfs pull",
    "(?i)\\s*<(!doctype )?html", "a web page",
    "P[1-7]\\s", "a Netpbm image",
    "\\s*\\{", "JSON, which is read only from a file whose name ends in .json"
  };

  private ImageDecoder() {}

  /** The image's stored samples as a texture. */
  public static Texture read(Path file) throws InputException {
    try (InputStream in = InputFile.open(file, MAX_BYTES)) {
      in.mark(256);
      String head = new String(in.readNBytes(256), ISO_8859_1);
      in.reset();
      String format = format(head);
      if (!List.of("PNG", "JPEG", "GIF", "BMP", "TIFF").contains(format)) {
        throw new IOException("expected a PNG, JPEG, GIF, BMP or TIFF image, found " + format);
      }
      Texture image =
          format.equals("PNG")
              ? PngFile.decode(in)
              : ImageIoDecoder.decode(in.readAllBytes(), format);
      return image.withName(String.valueOf(file.getFileName()));
    } catch (IOException | IllegalArgumentException | OutOfMemoryError e) {
      throw Failures.of(file, e);
    }
  }

  private static String format(String head) {
    if (head.startsWith(PngFile.SIGNATURE)) {
      return "PNG";
    }
    for (int i = 0; i < SIGNATURES.length; i += 2) {
      if (Pattern.compile(SIGNATURES[i], Pattern.DOTALL).matcher(head).lookingAt()) {
        return SIGNATURES[i + 1];
      }
    }
    return "a file that begins " + Messages.quote(head.substring(0, Math.min(8, head.length())));
  }
}
