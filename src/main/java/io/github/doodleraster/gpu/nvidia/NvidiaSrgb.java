package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.rules.MeasuredTable;
import io.github.doodleraster.gpu.rules.Srgb;

/** NVIDIA's conversions to and from the bytes of an sRGB image. They are set up on first use. */
final class NvidiaSrgb {
  /** For each byte, the least light that gives it in 2^-14, and the least alpha in 2^-16. */
  private static final int[] THRESHOLDS = MeasuredTable.read(NvidiaSrgb.class, "h100-srgb.tsv");

  private static final int[] LIGHT = new int[256];

  static {
    for (int i = 0; i < LIGHT.length; i++) {
      int dropped = droppedBits(i);
      LIGHT[i] = (int) Math.rint(Srgb.decode(i) * (1 << 14 - dropped)) << dropped;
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
  static int encode(double value, boolean isAlpha) {
    int column = isAlpha ? 1 : 0;
    int units = (int) (value * (isAlpha ? 1 << 16 : 1 << 14));
    int found = 0;
    for (int step = 128; step > 0; step >>= 1) {
      found += THRESHOLDS[2 * (found + step) + column] <= units ? step : 0;
    }
    return found;
  }
}
