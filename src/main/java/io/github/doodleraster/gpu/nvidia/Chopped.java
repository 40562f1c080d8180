package io.github.doodleraster.gpu.nvidia;

/**
 * The number format of NVIDIA's fixed-function units: floats that are truncated toward zero, with
 * no denormals. A magnitude is {@code mantissa * 2^(exponent - 24)}.
 */
final class Chopped {
  /** The exponent of zero, low enough to lose every comparison. */
  private static final int OF_ZERO = -1000;

  private Chopped() {}

  /** Truncates to 24 significant bits, by clearing the last 29 of a double's 53. */
  static double significand(double value) {
    return Double.longBitsToDouble(Double.doubleToRawLongBits(value) & (-1L << 29));
  }

  /** Truncates an exact value to a float. */
  static float of(double exact) {
    float value = (float) significand(exact);
    return Math.abs(value) < Float.MIN_NORMAL ? value * 0 : value;
  }

  /** Truncates {@code units * 2^exponent}, for units below 2^53. */
  static float of(long units, int exponent) {
    return of(units * power(Math.max(exponent, OF_ZERO)));
  }

  /** Two to a power that a normal double can hold. */
  static double power(int exponent) {
    return Double.longBitsToDouble((long) (1023 + exponent) << 52);
  }

  /** The exponent for which the mantissa is from 2^23 up to 2^24. */
  static int exponent(float value) {
    int field = (Float.floatToRawIntBits(value) >> 23) & 255;
    return field == 0 ? OF_ZERO : field - 126;
  }

  /** The 24 bits of the magnitude. */
  static int mantissa(float value) {
    int bits = Float.floatToRawIntBits(value);
    return (bits & 0x7f800000) == 0 ? 0 : (bits & 0x7fffff) | 0x800000;
  }

  /** All ones for a negative value, and otherwise zero. */
  static int sign(float value) {
    return Float.floatToRawIntBits(value) >> 31;
  }

  /** A magnitude shifted right, so truncated toward zero, and then given a {@link #sign}. */
  static long aligned(long magnitude, int shift, int sign) {
    return ((magnitude >> Math.min(shift, 63)) ^ sign) - sign; // (x ^ -1) + 1 is -x
  }
}
