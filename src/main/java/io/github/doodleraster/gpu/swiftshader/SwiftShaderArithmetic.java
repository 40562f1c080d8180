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

  SwiftShaderArithmetic(Api api) {
    super(api);
  }

  @Override
  public float sin(float x) {
    float toPeak = x * -TURNS_A_RADIAN + 0.25f;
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
}
