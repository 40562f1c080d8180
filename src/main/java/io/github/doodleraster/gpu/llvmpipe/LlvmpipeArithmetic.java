package io.github.doodleraster.gpu.llvmpipe;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Position;
import io.github.doodleraster.gpu.rules.DeviceArithmetic;
import io.github.doodleraster.gpu.rules.Fma;
import io.github.doodleraster.gpu.rules.SpecialFunction;
import java.util.List;
import java.util.Set;

/** Nothing fused, dot products summed from the right, and the sine of the Cephes library. */
class LlvmpipeArithmetic extends DeviceArithmetic {
  private static final float[] LOG2 = {
    2.8853900934f, 0.9617915504f, 0.5774403394f, 0.4033438583f, 0.4067180525f, 0
  };
  private static final float[] EXP2 = {
    1, 0.6931530732f, 0.2401536170f, 0.05582631805f, 0.008989340090f, 0.001877576675f
  };
  private static final float[] ATAN = {
    0.9999793128f, -0.3326756418f, 0.1938924977f, -0.1173503195f, 0.05368137843f, -0.01213232132f
  };
  private static final float QUARTER_TURN = (float) (Math.PI / 2);

  /** The arctangent changes between Mesa 23.2 and 25.0, and again between 26.1 and 26.2. */
  static final class Later extends LlvmpipeArithmetic {
    Later() {
      super(Api.OPENGL);
    }

    @Override
    public Set<SpecialFunction> inexact() {
      return Set.of(SpecialFunction.ATAN);
    }
  }

  /** Mesa 22 compiles SPIR-V with both sums the other way round. */
  static final class Lavapipe22 extends LlvmpipeArithmetic {
    Lavapipe22() {
      super(Api.VULKAN);
    }

    @Override
    public float dot(float ax, float ay, float az, float bx, float by, float bz) {
      return ax * bx + ay * by + az * bz;
    }

    @Override
    protected float row(float m0, float m1, float m2, float m3, Position p) {
      return m0 * p.x + (m1 * p.y + (m2 * p.z + m3 * p.w));
    }
  }

  LlvmpipeArithmetic(Api api) {
    super(api);
  }

  /** LLVM fuses the steps of its series only where the processor has FMA. */
  @Override
  public List<Arithmetic> onOtherProcessors() {
    return List.of(
        new LlvmpipeArithmetic(Api.OPENGL) {
          @Override
          float fma(float a, float b, float c) {
            return a * b + c;
          }
        });
  }

  float fma(float a, float b, float c) {
    return Fma.of(a, b, c);
  }

  @Override
  public float dot(float ax, float ay, float az, float bx, float by, float bz) {
    return ax * bx + (ay * by + az * bz);
  }

  @Override
  public float smoothstep(float low, float high, float x) {
    float t = Math.min(Math.max((x - low) / (high - low), 0), 1);
    return t * (t * (3 - 2 * t));
  }

  @Override
  public float sin(float x) {
    return wave(x, 0, Float.floatToRawIntBits(x));
  }

  @Override
  public float cos(float x) {
    return wave(x, 2, 0);
  }

  /**
   * The sine of {@code |x|} and some more eighths of a turn, negated by the sign of {@code flip}.
   */
  private float wave(float x, int moreOctants, int flip) {
    if (!Float.isFinite(x)) {
      return Float.NaN;
    }
    float a = Math.abs(x);
    float octants = a * 1.27323954473516f;
    // x86 converts what does not fit to the least integer, where Java would saturate.
    int even = ((octants < 0x1p31f ? (int) octants : Integer.MIN_VALUE) + 1) & ~1;
    a = fma((float) even, -0.78515625f, a);
    a = fma((float) even, -2.4187564849853515625e-4f, a);
    a = fma((float) even, -3.77489497744594108e-8f, a);
    even += moreOctants;
    float value = (even & 2) != 0 ? cosineNearZero(a) : sineNearZero(a);
    int sign = ((even << 29) ^ flip) & Integer.MIN_VALUE; // negative from four eighths on

    value = Float.intBitsToFloat(Float.floatToRawIntBits(value) ^ sign);
    return value > -1 ? value < 1 ? value : 1 : -1;
  }

  /** A series in {@code (m - 1) / (m + 1)}, where m is the significand. */
  @Override
  public float log2(float x) {
    if (!(x > 0 && x <= Float.MAX_VALUE)) {
      return (float) StrictMath.log(x);
    }
    int exponent = Math.getExponent(x);
    float m = Math.scalb(x, -exponent);
    float ratio = (m - 1) / (m + 1);
    return fma(ratio, series(LOG2, ratio * ratio), exponent);
  }

  @Override
  public float exp2(float x) {
    float limited = Math.min(x, 128);
    float whole = floor(limited);
    return whole < -126 ? 0 : Math.scalb(series(EXP2, limited - whole), (int) whole);
  }

  @Override
  public float pow(float x, float y) {
    return x == 0 ? 0 : super.pow(x, y);
  }

  @Override
  public float inversesqrt(float x) {
    return 1 / sqrt(x);
  }

  /** The left half of the plane is first turned by a quarter. */
  @Override
  public float atan(float y, float x) {
    boolean left = x <= 0;
    float reciprocal = 1 / (left ? y : x);
    float tangent = Math.abs(x) == Math.abs(y) ? 1 : Math.abs((left ? x : y) * reciprocal);
    float angle = arctangent(tangent) + (left ? QUARTER_TURN : 0);
    return y < 0 || reciprocal < 0 ? -angle : angle;
  }

  private static float arctangent(float tangent) {
    float ratio = tangent > 1 ? 1 / tangent : tangent;
    float square = ratio * ratio;
    float power = ratio;
    float sum = power * ATAN[0];
    for (int i = 1; i < 5; i++) {
      power *= square;
      sum += power * ATAN[i];
    }
    sum += power * ATAN[5] * square; // The last power is used once, so the constant moves inside.
    return tangent > 1 ? sum * -2 + QUARTER_TURN + sum : sum;
  }

  /** Six terms, the even and the odd ones summed apart. */
  private float series(float[] c, float x) {
    float square = x * x;
    float even = fma(square, fma(square, c[4], c[2]), c[0]);
    return fma(fma(square, fma(square, c[5], c[3]), c[1]), x, even);
  }

  private float cosineNearZero(float a) {
    float z = a * a;
    float series = fma(z, 2.443315711809948e-5f, -1.388731625493765e-3f);
    return fma(series, z, 4.166664568298827e-2f) * z * z - z * 0.5f + 1;
  }

  private float sineNearZero(float a) {
    float z = a * a;
    float series = fma(z, -1.9515295891e-4f, 8.3321608736e-3f);
    return fma(fma(series, z, -1.6666654611e-1f) * z, a, a);
  }
}
