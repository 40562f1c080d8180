package io.github.doodleraster.gpu.rules;

/**
 * A fused multiply-add that is quick on every processor. Without an FMA instruction {@link
 * Math#fma} goes through {@code BigDecimal}, at hundreds of times the cost.
 */
public final class Fma {
  /** The instruction passes on a NaN's payload, and the JDK's fallback does not. */
  static final boolean IN_HARDWARE =
      (Double.doubleToRawLongBits(Math.fma(Double.longBitsToDouble(-1), 1, 1)) & 1) == 1;

  private Fma() {}

  /** {@code a * b + c}, rounded once. */
  public static float of(float a, float b, float c) {
    return IN_HARDWARE ? Math.fma(a, b, c) : inDoubles(a, b, c);
  }

  /**
   * The product is exact in double, but the sum is rounded twice. That matters only if the first
   * rounding lands halfway between two floats, so such a sum is moved toward the exact one.
   */
  static float inDoubles(float a, float b, float c) {
    double product = (double) a * b;
    double sum = product + c;
    if ((Double.doubleToRawLongBits(sum) & 0xfffffff) == 0) {
      double partOfC = sum - product;
      double lost = (product - (sum - partOfC)) + (c - partOfC); // Knuth's two-sum
      return (float) (lost > 0 ? Math.nextUp(sum) : lost < 0 ? Math.nextDown(sum) : sum);
    }
    return (float) sum;
  }
}
