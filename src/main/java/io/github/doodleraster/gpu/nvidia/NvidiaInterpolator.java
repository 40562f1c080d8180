package io.github.doodleraster.gpu.nvidia;

import static io.github.doodleraster.gpu.nvidia.Chopped.aligned;
import static io.github.doodleraster.gpu.nvidia.Chopped.exponent;
import static io.github.doodleraster.gpu.nvidia.Chopped.mantissa;
import static io.github.doodleraster.gpu.nvidia.Chopped.sign;

import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Target;

/**
 * NVIDIA evaluates a plane in fixed point, as the sum of a term for the column, a term for the row
 * and a constant. Each is a whole number, below 2^45, of units of {@code 2^(scale - 30)}.
 */
final class NvidiaInterpolator implements Interpolator {
  /** A slope whose exponent is further than this below the scale counts as zero. */
  private static final int LONGEST_SHIFT = 42;

  @Override
  public PlaneSetup newSetup(Target target) {
    return new NvidiaPlaneSetup(target.width(), target.height());
  }

  @Override
  public float evaluate(float[] planes, int at, int slot, int x, int y) {
    int plane = at + PlaneSetup.offset(slot);
    float dx = planes[plane];
    float dy = planes[plane + 1];
    float atOrigin = planes[plane + 2];
    if (dx == 0 && dy == 0) {
      return atOrigin;
    }
    int scale = scale(dx, dy, atOrigin);
    long column = term(dx, scale, x - (int) planes[at]);
    long row = term(dy, scale, y - (int) planes[at + 1]);
    return finish(column + row + constant(atOrigin, scale), scale);
  }

  @Override
  public float divide(float value, float inverseW) {
    return Chopped.of((double) value * SpecialFunctionUnit.reciprocal(inverseW));
  }

  /** The scale of a plane that is not flat. */
  static int scale(float dx, float dy, float atOrigin) {
    return Math.max(Math.max(exponent(dx), exponent(dy)), exponent(atOrigin) - 12);
  }

  /**
   * A slope's share at a pixel, counted from the origin: that of the centre of its 2 x 2 quad,
   * rounded down, and then half a pixel of a coarser slope.
   */
  static long term(float slope, int scale, int pixel) {
    int shift = scale - exponent(slope);
    if (shift > LONGEST_SHIFT) {
      return 0;
    }
    long centre = (aligned(mantissa(slope) << 6, 0, sign(slope)) * (pixel | 1)) >> shift;
    long half = aligned(mantissa(slope) << 2, shift, sign(slope)) * 8;
    return centre + half * (2 * (pixel & 1) - 1);
  }

  /** The share of the plane's value at its origin. */
  static long constant(float atOrigin, int scale) {
    return aligned(
        (long) mantissa(atOrigin) << 18, scale + 12 - exponent(atOrigin), sign(atOrigin));
  }

  /** The sum of the three shares as a float. A negative one is read in ones' complement. */
  static float finish(long sum, int scale) {
    return Chopped.of(sum + (sum >>> 63), scale - 30);
  }
}
