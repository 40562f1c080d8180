package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.DeviceArithmetic;

/** Sums from the left, and a sine of the fifth degree that is exact at 30, 60 and 90 degrees. */
final class SwiftShaderArithmetic extends DeviceArithmetic {
  private static final float BELOW_ONE = 0x1.fffffep-1f;

  private static final float QUARTER_TURN = (float) (Math.PI / 2);
  private static final float TURNS_A_RADIAN = 1 / (2 * (float) Math.PI);
  private static final float FIFTH = (float) ((36288 - 20736 * Math.sqrt(3)) / 5);
  private static final float THIRD = (float) (288 * Math.sqrt(3) - 540);
  private static final float FIRST = (float) ((47 - 9 * Math.sqrt(3)) / 5);

  /** The series of 2^x from 0 to 1, from the fifth degree down. */
  private static final float[] EXP2 = {
    Float.intBitsToFloat(0x3af61905),
    Float.intBitsToFloat(0x3c134806),
    Float.intBitsToFloat(0x3d64aa23),
    Float.intBitsToFloat(0x3e75ead4),
    Float.intBitsToFloat(0x3f31727b),
    1
  };

  /** Formula 4.4.49 of Abramowitz and Stegun, from the sixteenth degree down to the second. */
  private static final float[] ATAN = {
    0.0028662257f,
    -0.0161657367f,
    0.0429096138f,
    -0.07528964f,
    0.1065626393f,
    -0.1420889944f,
    0.1999355085f,
    -0.3333314528f
  };

  SwiftShaderArithmetic(Api api) {
    super(api);
  }

  @Override
  public float sin(float x) {
    return wave(x * -TURNS_A_RADIAN + 0.25f);
  }

  @Override
  public float cos(float x) {
    return wave(x * TURNS_A_RADIAN);
  }

  /** The wave at so many turns from its peak. */
  private float wave(float toPeak) {
    float turns = 0.25f - Math.abs(toPeak - round(toPeak));
    float square = turns * turns;
    return ((FIFTH * square + THIRD) * square + FIRST) * turns;
  }

  @Override
  public float fract(float x) {
    return belowOne(super.fract(x));
  }

  /** The lesser of a value and the last float before 1. As with x86's minimum, NaN gives that. */
  static float belowOne(float value) {
    return value < BELOW_ONE ? value : BELOW_ONE;
  }

  @Override
  public float inversesqrt(float x) {
    return 1 / sqrt(x);
  }

  /** The point is turned into the first quadrant, and mirrored into its lower half. */
  @Override
  public float atan(float y, float x) {
    boolean turned = x * Math.copySign(1, y) < 0;
    float along = Math.abs(turned ? y : x);
    float across = Math.abs(turned ? x : y);
    float ratio = Math.min(along, across) / Math.max(along, across);
    float square = ratio * ratio;
    float angle = ratio + ratio * (square * series(ATAN, square));
    if (y < 0 && turned && across >= along) {
      return -angle;
    }
    float start = (y < 0 ? -2 * QUARTER_TURN : 0) + (turned ? QUARTER_TURN : 0);
    return x == 0 && y == 0 ? 0 : start + (across >= along ? QUARTER_TURN - angle : angle);
  }

  @Override
  public float exp2(float x) {
    return twoToThe(x);
  }

  @Override
  public float log2(float x) {
    return logarithm(x);
  }

  static float power(float base, float exponent) {
    return twoToThe(logarithm(base) * exponent);
  }

  /** The exponent, plus a rational function of the significand. Zero gives -127. */
  private static float logarithm(float x) {
    int exponent = Math.getExponent(x);
    float m = Float.intBitsToFloat((Float.floatToRawIntBits(x) & 0x7fffff) | (127 << 23));
    float above = (9.5428179e-2f * m + 4.7779095e-1f) * m + 1.9782813e-1f;
    float below = ((1.6618466e-2f * m + 2.0350508e-1f) * m + 2.7382900e-1f) * m + 4.0496687e-2f;
    return x == Float.POSITIVE_INFINITY ? x : exponent + (m - 1) * (above / below);
  }

  private static float twoToThe(float x) {
    float limited = Math.min(x, 128);
    int whole = (int) Math.rint(limited - 0.5f);
    return whole < -126 ? 0 : Math.scalb(series(EXP2, limited - whole), whole);
  }

  private static float series(float[] coefficients, float x) {
    float sum = 0;
    for (float coefficient : coefficients) {
      sum = sum * x + coefficient;
    }
    return sum;
  }
}
