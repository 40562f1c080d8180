package io.github.doodleraster.gpu.nvidia;

import static io.github.doodleraster.gpu.nvidia.Chopped.aligned;
import static io.github.doodleraster.gpu.nvidia.Chopped.exponent;
import static io.github.doodleraster.gpu.nvidia.Chopped.mantissa;
import static io.github.doodleraster.gpu.nvidia.Chopped.sign;

import io.github.doodleraster.gpu.rules.MeasuredTable;

/** The arithmetic with which NVIDIA fits planes. */
final class NvidiaSetupUnit {
  /** Three coefficients a row. It is not the special function unit's table. */
  private static final int[] RECIPROCAL =
      MeasuredTable.read(NvidiaSetupUnit.class, "h100-setup-rcp.tsv");

  private NvidiaSetupUnit() {}

  /** About {@code 1 / x}, from its top 24 bits. An area can be too large for a float. */
  static double reciprocal(double x) {
    int bits = (int) (Double.doubleToRawLongBits(x) >> 29);
    int row = 3 * ((bits >> 16) & 127);
    long rest = bits & 0xffff;
    long sum =
        ((long) RECIPROCAL[row] << 16)
            + RECIPROCAL[row + 1] * rest
            + 2 * RECIPROCAL[row + 2] * ((rest * rest) >> 16);
    return Math.copySign((sum >> 18) * Chopped.power(-24 - Math.getExponent(x)), x);
  }

  /** {@code a - b}, with one guard bit. */
  static float difference(float a, float b) {
    if (((Float.floatToRawIntBits(a) ^ Float.floatToRawIntBits(b)) >>> 23) == 0) {
      return a - b; // With one sign and exponent it is exact, and later steps drop a denormal.
    }
    int e = Math.max(exponent(a), exponent(b));
    return Chopped.of(
        aligned(mantissa(a) << 1, e - exponent(a), sign(a))
            - aligned(mantissa(b) << 1, e - exponent(b), sign(b)),
        e - 25);
  }

  /** Writes {@code d1 * x1 + d2 * x2}, and after it {@code d1 * y1 + d2 * y2}. */
  static void slopes(
      float d1, float x1, float y1, float d2, float x2, float y2, float[] out, int at) {
    // On a grid one edge from the pivot mostly leaves the attribute as it is.
    if (d1 == 0 || d2 == 0) {
      boolean useFirst = d2 == 0;
      products(d1 + d2, useFirst ? x1 : x2, useFirst ? y1 : y2, out, at);
      return;
    }
    long first = TruncatedProducts.booth(mantissa(d1), mantissa(x1), mantissa(y1));
    long second = TruncatedProducts.booth(mantissa(d2), mantissa(x2), mantissa(y2));
    out[at] = sum((int) first, d1, x1, (int) second, d2, x2);
    out[at + 1] = sum(first >> 32, d1, y1, second >> 32, d2, y2);
  }

  private static void products(float d, float x, float y, float[] out, int at) {
    long both = TruncatedProducts.booth(mantissa(d), mantissa(x), mantissa(y));
    out[at] = Chopped.of(aligned((int) both, 0, sign(d) ^ sign(x)), exponent(d) + exponent(x) - 27);
    out[at + 1] =
        Chopped.of(aligned(both >> 32, 0, sign(d) ^ sign(y)), exponent(d) + exponent(y) - 27);
  }

  /** Adds two products of 27 bits, each given with its factors. */
  private static float sum(long first, float d1, float m1, long second, float d2, float m2) {
    int e1 = exponent(d1) + exponent(m1);
    int e2 = exponent(d2) + exponent(m2);
    int e = Math.max(e1, e2);
    return Chopped.of(
        aligned(first, e - e1, sign(d1) ^ sign(m1)) + aligned(second, e - e2, sign(d2) ^ sign(m2)),
        e - 27);
  }

  /** {@code value + a * x + b * y}, in 30 bits. */
  static float offset(float value, float a, float x, float b, float y) {
    int ea = exponent(a) + exponent(x);
    int eb = exponent(b) + exponent(y);
    int ev = exponent(value) + 1;
    int e = Math.max(ev, Math.max(ea, eb));
    return Chopped.of(
        aligned(TruncatedProducts.array(mantissa(a), mantissa(x)) << 1, e - ea, sign(a) ^ sign(x))
            + aligned(
                TruncatedProducts.array(mantissa(b), mantissa(y)) << 1, e - eb, sign(b) ^ sign(y))
            + aligned(mantissa(value) << 5, e - ev, sign(value)),
        e - 30);
  }
}
