package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.rules.Blender;

/** Blends in float from the unrounded source. The sRGB curve takes an approximate power. */
final class SwiftShaderBlender extends Blender {
  /** What each stored byte stands for. */
  static final float[] VALUES = new float[256];

  static {
    for (int i = 0; i < VALUES.length; i++) {
      VALUES[i] = i * 257 * (1f / 0xffff);
    }
  }

  @Override
  public boolean blendsBytes(ColorSpace space) {
    return false;
  }

  /** A clear sends ties up, where a fragment's go to even. */
  @Override
  protected int clearByte(float clamped) {
    return (int) (255 * clamped + 0.5f);
  }

  @Override
  protected float decode(int stored, boolean notSrgb) {
    return notSrgb ? VALUES[stored] : toLinear(VALUES[stored]);
  }

  @Override
  protected int encode(float light, int roundingBias) {
    return toByte(clamp(toSrgb(light)));
  }

  static float toLinear(float c) {
    return c < 0.04045f
        ? c * (1 / 12.92f)
        : SwiftShaderArithmetic.power(c * (1 / 1.055f) + 0.055f / 1.055f, 2.4f);
  }

  static float toSrgb(float light) {
    return light < 0.0031308f
        ? light * 12.92f
        : 1.055f * SwiftShaderArithmetic.power(light, 1 / 2.4f) - 0.055f;
  }
}
