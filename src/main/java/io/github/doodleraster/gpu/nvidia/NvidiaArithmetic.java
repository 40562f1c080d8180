package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Position;
import io.github.doodleraster.gpu.rules.DeviceArithmetic;
import io.github.doodleraster.gpu.rules.Fma;

/** Fused multiply-adds, and the special function unit's tables. */
class NvidiaArithmetic extends DeviceArithmetic {
  /** From SPIR-V, the compiler starts a dot product with y. */
  static final class Vulkan extends NvidiaArithmetic {
    Vulkan() {
      super(Api.VULKAN);
    }

    @Override
    public float dot(float ax, float ay, float az, float bx, float by, float bz) {
      return Fma.of(az, bz, Fma.of(ax, bx, ay * by));
    }
  }

  NvidiaArithmetic(Api api) {
    super(api);
  }

  @Override
  public float sin(float x) {
    return SpecialFunctionUnit.sin(x);
  }

  @Override
  public float cos(float x) {
    return SpecialFunctionUnit.cos(x);
  }

  @Override
  public float exp2(float x) {
    return SpecialFunctionUnit.exp2(x);
  }

  @Override
  public float log2(float x) {
    return SpecialFunctionUnit.log2(x);
  }

  @Override
  public float sqrt(float x) {
    return SpecialFunctionUnit.sqrt(x);
  }

  @Override
  public float inversesqrt(float x) {
    return SpecialFunctionUnit.inversesqrt(x);
  }

  /** The compiler's rational function of the lesser side over the greater. */
  @Override
  public float atan(float y, float x) {
    float greater = Math.max(Math.abs(x), Math.abs(y));
    float ratio = greater == 0 ? 0 : div(Math.min(Math.abs(x), Math.abs(y)), greater);
    float square = ratio * ratio;
    float above = mad(mad(square, -0.823362947f, -5.67486715f), square, -6.5655551f);
    float below = mad(mad(square, square + 11.3353882f, 28.8424683f), square, 19.6966705f);
    float angle = mad(above * square * ratio, SpecialFunctionUnit.reciprocal(below), ratio);
    angle = Math.abs(y) > Math.abs(x) ? (float) (Math.PI / 2) - angle : angle;
    angle = x < 0 ? (float) Math.PI - angle : angle;
    return y < 0 ? -angle : angle;
  }

  @Override
  public float div(float a, float b) {
    return a * SpecialFunctionUnit.reciprocal(b);
  }

  @Override
  public float mad(float a, float b, float c) {
    return Fma.of(a, b, c);
  }

  @Override
  public float dot(float ax, float ay, float bx, float by) {
    return Fma.of(ay, by, ax * bx);
  }

  @Override
  public float dot(float ax, float ay, float az, float bx, float by, float bz) {
    return Fma.of(az, bz, Fma.of(ay, by, ax * bx));
  }

  @Override
  protected float row(float m0, float m1, float m2, float m3, Position p) {
    return Fma.of(m3, p.w, Fma.of(m2, p.z, Fma.of(m0, p.x, m1 * p.y)));
  }
}
