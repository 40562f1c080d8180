package io.github.doodleraster.io.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.doodleraster.raster.Texture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The tags of a TIFF, or of the TIFF block inside a JPEG, that say how its pixels are meant. */
final class Exif {
  static final int PHOTOMETRIC = 262;
  private static final int ORIENTATION = 274;
  private static final int APP1 = 0xFFE1;
  private static final int START_OF_SCAN = 0xFFDA;

  private Exif() {}

  /** A JPEG's block of tags, which is empty if there is none. */
  static ByteBuffer ofJpeg(byte[] jpeg) {
    ByteBuffer file = ByteBuffer.wrap(jpeg);
    int at = 2;
    while (at + 10 <= jpeg.length && jpeg[at] == -1 && file.getChar(at) != START_OF_SCAN) {
      if (file.getChar(at) == APP1 && new String(jpeg, at + 4, 4, ISO_8859_1).equals("Exif")) {
        return file.position(at + 10).slice();
      }
      at += jpeg[at + 1] == -1 ? 1 : 2 + file.getChar(at + 2);
    }
    return ByteBuffer.allocate(0);
  }

  /** A 16-bit tag of the first directory, or 0 if it is not there. */
  static int tag(ByteBuffer tiff, int tag) {
    if (tiff.limit() < 8) {
      return 0;
    }
    tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int directory = tiff.getInt(4);
    // A directory is a count, then entries of 12 bytes: tag, type, count and value.
    int entries = directory < 0 || directory > tiff.limit() - 2 ? 0 : tiff.getChar(directory);
    for (int at = directory + 2; entries > 0 && at <= tiff.limit() - 12; at += 12, entries--) {
      if (tiff.getChar(at) == tag) {
        return tiff.getChar(at + 8);
      }
    }
    return 0;
  }

  /** The image turned and mirrored as a viewer shows it. */
  static Texture upright(Texture stored, ByteBuffer tiff) {
    int orientation = tag(tiff, ORIENTATION);
    if (orientation < 2 || orientation > 8) {
      return stored;
    }
    boolean transposed = orientation > 4;
    boolean fromRight = orientation % 4 >= 2;
    boolean fromBottom = orientation % 4 == 3 || orientation % 4 == 0;
    int width = transposed ? stored.height() : stored.width();
    int height = transposed ? stored.width() : stored.height();
    int[] argb = new int[width * height];
    for (int i = 0; i < argb.length; i++) {
      int x = fromRight ? width - 1 - i % width : i % width;
      int y = fromBottom ? height - 1 - i / width : i / width;
      argb[i] = transposed ? stored.texel(y, x) : stored.texel(x, y);
    }
    Texture turned = Texture.of(width, height, argb);
    return turned.withDisplayed(
        () -> stored.displayed() == stored ? turned : upright(stored.displayed(), tiff));
  }
}
