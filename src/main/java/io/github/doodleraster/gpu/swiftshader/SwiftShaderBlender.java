package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.rules.Blender;

/** Blends in float from the unrounded source. The sRGB curve takes an approximate power. */
final class SwiftShaderBlender extends Blender {
  /** The series of 2^x from 0 to 1, from the fifth degree down. */
  private static final float[] EXP2 = {
    Float.intBitsToFloat(0x3af61905),
    Float.intBitsToFloat(0x3c134806),
    Float.intBitsToFloat(0x3d64aa23),
    Float.intBitsToFloat(0x3e75ead4),
    Float.intBitsToFloat(0x3f31727b),
    1
  };

  @Override
  public boolean blendsBytes(ColorSpace space) {
    return false;
  }

  /** A clear sends ties up, where a fragment's go to even. */
  @Override
  protected int clearByte(float clamped) {
    return (int) (255 * clamped + 0.5f);
  }

  /** Every channel of a plain target is blended as alpha is in an sRGB one. */
  @Override
  protected int gamma(float source, float alpha, int destination, Blend blend) {
    return linear(source, alpha, destination, blend, true, 0);
  }

  @Override
  protected float decode(int stored, boolean isAlpha) {
    float c = stored * 257 * (1f / 0xffff);
    if (isAlpha) {
      return c;
    }
    return c < 0.04045f ? c * (1 / 12.92f) : pow(c * (1 / 1.055f) + 0.055f / 1.055f, 2.4f);
  }

  @Override
  protected int encode(float light, int lean) {
    return toByte(
        clamp(light < 0.0031308f ? light * 12.92f : 1.055f * pow(light, 1 / 2.4f) - 0.055f));
  }

  private static float pow(float base, float exponent) {
    return exp2(log2(base) * exponent);
  }

  /** The exponent, plus a rational function of the significand. */
  private static float log2(float x) {
    int exponent = Math.getExponent(x);
    float m = Math.scalb(x, -exponent);
    float above = (9.5428179e-2f * m + 4.7779095e-1f) * m + 1.9782813e-1f;
    float below = ((1.6618466e-2f * m + 2.0350508e-1f) * m + 2.7382900e-1f) * m + 4.0496687e-2f;
    return exponent + (m - 1) * (above / below);
  }

  private static float exp2(float x) {
    int whole = (int) Math.rint(x - 0.5f);
    float sum = 0;
    for (float coefficient : EXP2) {
      sum = sum * (x - whole) + coefficient;
    }
    return Math.scalb(sum, whole);
  }
}
