package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.FloatArithmetic;

/** Sums from the left, and a sine of the fifth degree that is exact at 30, 60 and 90 degrees. */
final class SwiftShaderArithmetic extends FloatArithmetic {
  private static final float BELOW_ONE = 0x1.fffffep-1f;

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
  public float pow(float x, float y) {
    return power(x, y);
  }

  static float power(float base, float exponent) {
    return twoToThe(logarithm(base) * exponent);
  }

  /** The exponent, plus a rational function of the significand. */
  private static float logarithm(float x) {
    int exponent = Math.getExponent(x);
    float m = Math.scalb(x, -exponent);
    float above = (9.5428179e-2f * m + 4.7779095e-1f) * m + 1.9782813e-1f;
    float below = ((1.6618466e-2f * m + 2.0350508e-1f) * m + 2.7382900e-1f) * m + 4.0496687e-2f;
    return exponent + (m - 1) * (above / below);
  }

  private static float twoToThe(float x) {
    int whole = (int) Math.rint(x - 0.5f);
    float sum = 0;
    for (float coefficient : EXP2) {
      sum = sum * (x - whole) + coefficient;
    }
    return Math.scalb(sum, whole);
  }
}
