package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.rules.MeasuredTable;

/**
 * NVIDIA's sine and reciprocal: a table of quadratics, evaluated with a truncating squarer. The
 * structure is the one that the envytools project documents; the coefficients were fitted to the
 * outputs of an H100. Denormals count as zero.
 */
final class SpecialFunctionUnit {
  /** Three coefficients a row. */
  private static final int[] SINE = MeasuredTable.read(SpecialFunctionUnit.class, "h100-sin.tsv");

  private static final int[] RECIPROCAL =
      MeasuredTable.read(SpecialFunctionUnit.class, "h100-rcp.tsv");

  private static final double TURNS_A_RADIAN = 0.15915493667125701904f;

  private SpecialFunctionUnit() {}

  static float sin(float x) {
    return wave(x, 0, Float.floatToRawIntBits(x));
  }

  static float cos(float x) {
    return wave(x, 1 << 23, 0);
  }

  /** The sine of {@code |x|} and some more phase, negated by the sign of {@code flip}. */
  private static float wave(float x, int morePhase, int flip) {
    if (!Float.isFinite(x)) {
      return Float.NaN;
    }
    double turns = Chopped.significand(Math.abs(x) * TURNS_A_RADIAN);
    int phase = turns < 0x1p24 ? (int) (long) (turns * 0x1p25) : 0; // 25 bits to the turn
    phase += morePhase;
    int mirror = phase << 8 >> 31;
    float magnitude = quarterSine((phase ^ mirror) & 0x7fffff);
    int sign = (phase << 7 ^ flip) & Integer.MIN_VALUE;
    return Float.intBitsToFloat(Float.floatToRawIntBits(magnitude) ^ sign);
  }

  /** The sine of a 23-bit fraction of a quarter turn. */
  static float quarterSine(int phase) {
    int row = 3 * (phase >> 17);
    int rest = phase & 0x1ffff;
    long sum = SINE[row] * 2048L + (long) SINE[row + 1] * rest + SINE[row + 2] * square(rest);
    return (float) Chopped.significand(sum) * 0x1p-37f;
  }

  static float reciprocal(float x) {
    float magnitude = Math.abs(x);
    if (!(magnitude >= Float.MIN_NORMAL && magnitude <= 0x1p126f)) {
      return Float.isNaN(x) ? x : Math.copySign(magnitude < 1 ? Float.POSITIVE_INFINITY : 0, x);
    }
    int bits = Float.floatToRawIntBits(x);
    int row = 3 * (bits >> 16 & 127);
    int rest = bits & 0xffff;
    long sum =
        RECIPROCAL[row] * 8192L
            + 2023
            + (long) RECIPROCAL[row + 1] * rest
            + RECIPROCAL[row + 2] * square(2 * rest);
    // The significand, from 2^23 to 2^24, carries into the negated exponent.
    return Float.intBitsToFloat((252 << 23) - (bits & 0xff800000) + (int) (sum >> 15));
  }

  /**
   * About {@code value^2 / 2^19} for 17 bits. The squarer drops each product of two bits that is
   * worth less than 2^18: none among the top eight bits, and all among the low nine.
   */
  private static long square(int value) {
    int high = value >> 9;
    return (high * high >> 1) + TruncatedProducts.corner(value >> 10, value >> 2);
  }
}
