package io.github.doodleraster.testing;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/** Compares frames so that a failure says where they differ. */
public final class Frames {
  private Frames() {}

  /** Empty if the packed pixels are equal, and otherwise how many differ, and the first. */
  public static String difference(int[] expected, int[] found, int width) {
    int first = Arrays.mismatch(expected, found);
    if (first < 0) {
      return "";
    }
    return String.format(
        "%d pixels differ, first (%d, %d): expected %08x, found %08x",
        IntStream.range(0, expected.length).filter(i -> expected[i] != found[i]).count(),
        first % width,
        first / width,
        expected[first],
        found[first]);
  }

  /** Packed pixels as big-endian bytes. */
  public static byte[] bytes(int[] pixels) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * pixels.length);
    bytes.asIntBuffer().put(pixels);
    return bytes.array();
  }

  /** The CRC-32 of packed pixels as big-endian bytes, in hexadecimal. */
  public static String crc32(int[] pixels) {
    CRC32 sum = new CRC32();
    sum.update(bytes(pixels));
    return HexFormat.of().toHexDigits((int) sum.getValue());
  }

  /** The SHA-256 sum, in hexadecimal. */
  public static String sha256(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
