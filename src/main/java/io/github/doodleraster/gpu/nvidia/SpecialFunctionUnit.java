package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.rules.MeasuredTable;

/**
 * NVIDIA's special functions: each a table of quadratics, evaluated with a truncating squarer. The
 * structure is the one that the envytools project documents; the coefficients were fitted to the
 * outputs of an H100 or an H200. Denormals count as zero.
 */
final class SpecialFunctionUnit {
  /** Three coefficients a row. */
  private static final int[] SINE = table("h100-sin.tsv");

  private static final int[] RECIPROCAL = table("h100-rcp.tsv");
  private static final int[] EXP2 = table("h200-ex2.tsv");
  private static final int[] LOG2 = table("h200-lg2.tsv");
  private static final int[] SQRT = table("h200-sqrt.tsv");
  private static final int[] INVERSE_SQRT = table("h200-rsq.tsv");

  private static final int FRACTION = 0x7fffff;
  private static final double TURNS_A_RADIAN = 0.15915493667125701904f;

  private SpecialFunctionUnit() {}

  private static int[] table(String name) {
    return MeasuredTable.read(SpecialFunctionUnit.class, name);
  }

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
    // Bit 23 says that the quarter turn runs backward, and bit 24 that the sine is negative.
    int mirror = (phase << 8) >> 31;
    float magnitude = quarterSine((phase ^ mirror) & FRACTION);
    int sign = ((phase << 7) ^ flip) & Integer.MIN_VALUE;
    return Float.intBitsToFloat(Float.floatToRawIntBits(magnitude) ^ sign);
  }

  /** The sine of a 23-bit fraction of a quarter turn. */
  static float quarterSine(int phase) {
    return (float) Chopped.significand(quadratic(SINE, phase, 11, 0)) * 0x1p-37f;
  }

  static float reciprocal(float x) {
    float magnitude = Math.abs(x);
    if (!(magnitude >= Float.MIN_NORMAL && magnitude <= 0x1p126f)) {
      return Float.isNaN(x) ? x : Math.copySign(magnitude < 1 ? Float.POSITIVE_INFINITY : 0, x);
    }
    int bits = Float.floatToRawIntBits(x);
    int row = 3 * ((bits >> 16) & 127);
    int rest = bits & 0xffff;
    long sum =
        RECIPROCAL[row] * 8192L
            + 2023
            + (long) RECIPROCAL[row + 1] * rest
            + RECIPROCAL[row + 2] * square(2 * rest);
    // The significand, from 2^23 to 2^24, carries into the negated exponent.
    return Float.intBitsToFloat((252 << 23) - (bits & 0xff800000) + (int) (sum >> 15));
  }

  /** The argument is cut to 23 fraction bits. A negative one's are complemented, not negated. */
  static float exp2(float x) {
    if (!(Math.abs(x) < 128)) {
      return x < 0 ? 0 : x * Float.POSITIVE_INFINITY;
    }
    int fixed = (int) (x * 0x1p23f);
    if (fixed < 0 && (fixed & FRACTION) != 0) {
      fixed--;
    }
    return Chopped.of(quadratic(EXP2, fixed & FRACTION, 13, 0) + 6114, (fixed >> 23) - 38);
  }

  static float log2(float x) {
    if (x == 1 || !isPositiveNormal(x)) {
      return (float) StrictMath.log(flushed(x));
    }
    long fraction = (quadratic(LOG2, Float.floatToRawIntBits(x) & FRACTION, 12, 1) + 837) >> 2;
    long sum = ((long) Math.getExponent(x) << 36) + fraction;
    return Chopped.of(sum < 0 ? sum + 1 : sum, -36); // complemented too
  }

  static float sqrt(float x) {
    if (!isPositiveNormal(x)) {
      return (float) Math.sqrt(flushed(x));
    }
    long sum = quadratic(SQRT, fromOneToFour(x), 15, 1) + 32767;
    return Chopped.of(sum, (Math.getExponent(x) >> 1) - 40);
  }

  static float inversesqrt(float x) {
    if (!isPositiveNormal(x) || fromOneToFour(x) == 0) {
      return 1 / sqrt(x);
    }
    long sum = quadratic(INVERSE_SQRT, fromOneToFour(x), 14, 2) + 16383;
    return Chopped.of(sum, -(Math.getExponent(x) >> 1) - 40);
  }

  /** The fraction, under a bit that is set if the exponent is odd. */
  private static int fromOneToFour(float x) {
    return (Float.floatToRawIntBits(x) ^ (1 << 23)) & 0xffffff;
  }

  private static boolean isPositiveNormal(float x) {
    return x >= Float.MIN_NORMAL && x <= Float.MAX_VALUE;
  }

  private static float flushed(float x) {
    return Math.abs(x) < Float.MIN_NORMAL ? x * 0 : x;
  }

  /** The low 17 bits are the quadratic's argument, and those above pick its row. */
  private static long quadratic(int[] table, int bits, int constantShift, int squareShift) {
    int row = 3 * (bits >> 17);
    int rest = bits & 0x1ffff;
    return ((long) table[row] << constantShift)
        + (long) table[row + 1] * rest
        + ((table[row + 2] * square(rest)) << squareShift);
  }

  /**
   * About {@code value^2 / 2^19} for 17 bits. The squarer drops each product of two bits that is
   * worth less than 2^18: none among the top eight bits, and all among the low nine.
   */
  private static long square(int value) {
    int high = value >> 9;
    return ((high * high) >> 1) + TruncatedProducts.corner(value >> 10, value >> 2);
  }
}
