package io.github.doodleraster.gpu.ieee;

/**
 * {@code (float) StrictMath.sin(x)}, faster. A double polynomial finds the sine within a known
 * error. If all of that interval rounds to one float, so does StrictMath's value, which lies in it.
 */
final class IeeeSine {
  /** Pi in three parts. The first two have 24 bits, so that their multiples are exact. */
  private static final double PI_HIGH = 0x1.921fb6p1;

  private static final double PI_MIDDLE = -0x1.777a5cp-24;
  private static final double PI_LOW = -0x1.ee59d9cceba4p-49;

  private IeeeSine() {}

  static float of(float x) {
    float magnitude = Math.abs(x);
    if (magnitude > 0x1p-12f && magnitude < 0x1p28f) {
      double halfTurns = Math.rint(x * (1 / Math.PI));
      double angle = x - halfTurns * PI_HIGH - halfTurns * PI_MIDDLE - halfTurns * PI_LOW;
      double sine = taylor(angle);
      // The series is off by under 2^-44 of the sine, and the angle by under 2^-72 more.
      double error = Math.abs(sine) * 0x1p-41 + 0x1p-70;
      float rounded = (float) (sine - error);
      if (rounded == (float) (sine + error)) {
        int sign = (int) halfTurns << 31; // An odd number of half turns negates the sine.
        return Float.intBitsToFloat(Float.floatToRawIntBits(rounded) ^ sign);
      }
    }
    return (float) StrictMath.sin(x);
  }

  /** The series to the 17th power, in two halves that a processor can work on together. */
  private static double taylor(double a) {
    double z = a * a;
    double zz = z * z;
    double low = (-1 / 6.0 + z * (1 / 120.0)) + zz * (-1 / 5040.0 + z * (1 / 362880.0));
    double high =
        (-1 / 39916800.0 + z * (1 / 6227020800.0))
            + zz * (-1 / 1307674368000.0 + z * (1 / 355687428096000.0));
    return a + a * z * (low + zz * zz * high);
  }
}
