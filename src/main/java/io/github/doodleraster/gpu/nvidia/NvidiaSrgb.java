package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.rules.MeasuredTable;
import io.github.doodleraster.gpu.rules.Srgb;
import java.util.Arrays;

/** NVIDIA's conversions to and from the bytes of an sRGB image. They are set up on first use. */
final class NvidiaSrgb {
  /** The byte for each light in units of 2^-14, and for each alpha in units of 2^-16. */
  private static final byte[] OF_LIGHT = new byte[1 << 14];

  private static final byte[] OF_ALPHA = new byte[1 << 16];
  private static final int[] LIGHT = new int[256];

  static {
    int[] thresholds = MeasuredTable.read(NvidiaSrgb.class, "h100-srgb.tsv");
    for (int i = 0; i < LIGHT.length; i++) {
      int dropped = droppedBits(i);
      LIGHT[i] = (int) Math.rint(Srgb.decode(i) * (1 << (14 - dropped))) << dropped;
      Arrays.fill(OF_LIGHT, thresholds[2 * i], i < 255 ? thresholds[2 * i + 2] : 1 << 14, (byte) i);
      Arrays.fill(
          OF_ALPHA, thresholds[2 * i + 1], i < 255 ? thresholds[2 * i + 3] : 1 << 16, (byte) i);
    }
  }

  private NvidiaSrgb() {}

  /** The light that a byte stands for, in units of 2^-14. */
  static int decode(int encoded) {
    return LIGHT[encoded];
  }

  /** How many low bits of a byte's light are zero. Eight bytes in a row share an exponent. */
  static int droppedBits(int encoded) {
    return Math.max(0, Chopped.exponent(Srgb.decode(encoded | 7)) + 6);
  }

  /** The byte for a light or an alpha that is not negative. */
  static int encode(float value, boolean isAlpha) {
    byte[] bytes = isAlpha ? OF_ALPHA : OF_LIGHT;
    return bytes[Math.min((int) (value * bytes.length), bytes.length - 1)] & 255;
  }
}
