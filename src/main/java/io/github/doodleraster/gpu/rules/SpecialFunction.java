package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Arithmetic;

/** The functions of {@link Arithmetic} that the specifications let a device approximate. */
public enum SpecialFunction {
  SIN,
  COS,
  TAN,
  ATAN,
  POW,
  EXP,
  EXP2,
  LOG,
  LOG2,
  SQRT,
  INVERSESQRT,
  LENGTH,
  MOD;

  /** Its value on a device. A function of one argument ignores the second. */
  public float of(Arithmetic device, float first, float second) {
    return switch (this) {
      case SIN -> device.sin(first);
      case COS -> device.cos(first);
      case TAN -> device.tan(first);
      case ATAN -> device.atan(first, second);
      case POW -> device.pow(first, second);
      case EXP -> device.exp(first);
      case EXP2 -> device.exp2(first);
      case LOG -> device.log(first);
      case LOG2 -> device.log2(first);
      case SQRT -> device.sqrt(first);
      case INVERSESQRT -> device.inversesqrt(first);
      case LENGTH -> device.length(first, second);
      case MOD -> device.mod(first, second);
    };
  }

  /**
   * How far from the true result the specifications let a device be. The figures are those of
   * Vulkan's table for 32-bit floats. It is never less than {@link #usualError}, which holds the
   * devices that break them. Where GLSL leaves the result undefined, either may be NaN.
   */
  public double error(float first, float second, float result) {
    double ulp = ulp(result);
    double allowed =
        switch (this) {
          // Vulkan allows 2^-11, but says nothing beyond pi, where the reduction loses bits.
          case SIN, COS -> 0x1p-9 + Math.abs(first) * 0x1p-21;
          case TAN -> ofQuotient(SIN.error(first, 0, 0), result); // as sin(x) / cos(x)
          case ATAN -> 4096 * ulp;
          case POW -> ofPower(LOG2.error(first, 0, log2(first)), first, second, result);
          case EXP, EXP2 -> (3 + 2 * Math.abs(first)) * ulp;
          case LOG, LOG2 -> Math.max(3 * ulp, 0x1p-21); // the latter from 0.5 to 2
          case SQRT -> 4.5 * ulp; // as 1 / inversesqrt(x), where a division has 2.5
          case INVERSESQRT -> 2 * ulp;
          case LENGTH -> 5.5 * ulp; // as sqrt(dot(p, p))
          case MOD -> 0;
        };
    return Math.max(allowed, usualError(first, second, result));
  }

  /** How far from {@code ieee}'s result NVIDIA, llvmpipe, SwiftShader and softpipe all stay. */
  public double usualError(float first, float second, float result) {
    double ulp = ulp(result);
    return switch (this) {
      case SIN, COS -> 0x1p-12 + Math.abs(first) * 0x1p-22;
      case TAN -> ofQuotient(SIN.usualError(first, 0, 0), result);
      // With a y of -0, devices give -pi, 0 or pi, whatever x is.
      case ATAN -> Float.compare(first, -0f) == 0 ? 7 : Math.min(256 * ulp, 0x1p-17);
      case POW -> ofPower(LOG2.usualError(first, 0, log2(first)), first, second, result);
      case EXP -> (3 + Math.abs(first)) * ulp;
      case EXP2 -> 3 * ulp;
      case LOG, LOG2 -> 2 * ulp + 0x1p-21;
      case SQRT, LENGTH -> 2 * ulp + 0x1p-62; // the root of what is flushed to zero
      case INVERSESQRT -> 2 * ulp;
      case MOD -> 0;
    };
  }

  /** The most that a unit in the last place can be, or a result that is flushed to zero. */
  private static double ulp(float value) {
    return Math.max(Math.abs(value) * 0x1p-23, Float.MIN_NORMAL);
  }

  private static float log2(float x) {
    return (float) (StrictMath.log(x) / StrictMath.log(2));
  }

  /** The error of a tangent whose sine and cosine each have the given one. */
  private static double ofQuotient(double error, float tangent) {
    double cosine = 1 / StrictMath.hypot(1, tangent);
    return error * (1 + Math.abs(tangent)) / Math.max(cosine - error, 0) + 3 * ulp(tangent);
  }

  /** The error of {@code exp2(y * log2(x))}, whose logarithm has the given one. */
  private static double ofPower(double error, float x, float y, float result) {
    if (x < Float.MIN_NORMAL) {
      return StrictMath.pow(Float.MIN_NORMAL, y) + ulp(result); // SwiftShader's log2(0) is -127.
    }
    double ofExponent = Math.min(Math.abs(y) * error, 512); // so that 0 times its power is 0
    return result * (StrictMath.pow(2, ofExponent) - 1) + EXP2.error(y * log2(x), 0, result);
  }
}
