package io.github.doodleraster.gpu.llvmpipe;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.Fma;
import io.github.doodleraster.gpu.rules.MeasuredTable;

/** Blends in bytes, or in floats into an sRGB target, with approximations of the sRGB curve. */
final class LlvmpipeBlender extends Blender {

  private static final float END_OF_LINEAR_PART = 0.0031308f;
  private static final float POWER_WEIGHT = (float) (0.675f * 1.0622 * 255.0);
  private static final float ROOT_WEIGHT = (float) (0.325f * 1.0622 * 255.0);
  private static final float OFFSET = -0.0620f * 255f;

  /** The relative error that x86 allows its approximate reciprocal square root. */
  private static final double RSQRT_ERROR = 0x1.8p-12;

  private static final float[] LIGHTS = new float[256];

  static {
    for (int i = 0; i < LIGHTS.length; i++) {
      LIGHTS[i] = light(i);
    }
  }

  private final boolean exactProducts;

  LlvmpipeBlender(boolean exactProducts) {
    this.exactProducts = exactProducts;
  }

  @Override
  protected int times(int a, int b) {
    int product = a * b;
    return exactProducts ? super.times(a, b) : (product + (product >> 8) + 128) >> 8;
  }

  @Override
  protected float decode(int stored, boolean notSrgb) {
    return toFloat(stored, !notSrgb);
  }

  /** Where each pair of factors is one factor twice, Mesa takes it out of the sum. */
  @Override
  protected float addFloats(
      float source,
      float sourceFactor,
      float destination,
      float destinationFactor,
      BlendFactors blend) {
    return blend.srcColor() == blend.dstColor() && blend.srcAlpha() == blend.dstAlpha()
        ? (source + destination) * sourceFactor
        : super.addFloats(source, sourceFactor, destination, destinationFactor, blend);
  }

  @Override
  protected int encode(float light, int roundingBias) {
    return roundingBias == 0 ? EncodingTable.lookUp(light) : encodeBound(light, roundingBias);
  }

  /** A stored channel as a shader or the blender sees it. */
  static float toFloat(int channel, boolean srgb) {
    return srgb ? LIGHTS[channel] : channel * (1f / 255);
  }

  /** The light that a byte stands for: a line, and then a cubic. */
  private static float light(int encoded) {
    float x = encoded;
    if (encoded <= 15) {
      return x * (1f / (12.6f * 255f));
    }
    float even = Fma.of(x * x, 0.6935f / (255f * 255f), 0.0023f);
    float odd = Fma.of(x * x, 0.3012f / (255f * 255f * 255f), 0.0030f / 255f);
    return Fma.of(odd, x, even);
  }

  /** The byte for a light from 0 to 1, on the processor that was measured. */
  static int encode(float light) {
    float root = light * Zen3.rsqrt(light);
    return combine(light, root, Zen3.rsqrt(Zen3.rsqrt(root * light)));
  }

  /** The least byte that any x86 processor can give, or with a positive bias the greatest. */
  static int encodeBound(float light, int roundingBias) {
    double error = roundingBias * RSQRT_ERROR;
    float root = light * rsqrt(light, error);
    return combine(light, root, rsqrt(rsqrt(root * light, -error), error));
  }

  /** A weighted sum of the light to the powers 1/2 and 3/8. */
  private static int combine(float light, float root, float power) {
    return (int)
        Math.rint(
            light <= END_OF_LINEAR_PART
                ? light * (12.92f * 255f)
                : Math.min(255, POWER_WEIGHT * power + Fma.of(ROOT_WEIGHT, root, OFFSET)));
  }

  private static float rsqrt(float x, double error) {
    return (float) ((1 + error) / Math.sqrt(x));
  }

  /**
   * {@link #encode(float)} as a table, made on first use. The reciprocal square root reads only 12
   * bits of a mantissa, and among lights that share those the byte can only rise.
   */
  private static final class EncodingTable {
    private static final int SHIFT = 11;

    /** Any less light encodes to 0. */
    private static final int FIRST = Float.floatToRawIntBits(0x1p-13f) >> SHIFT;

    private static final int LAST = Float.floatToRawIntBits(1) >> SHIFT;

    /** The byte of each step, or 0 where its ends differ. */
    private static final byte[] BYTES = new byte[LAST - FIRST + 1];

    static {
      for (int step = FIRST; step <= LAST; step++) {
        int least = encode(Float.intBitsToFloat(step << SHIFT));
        int most = encode(Float.intBitsToFloat(((step + 1) << SHIFT) - 1));
        BYTES[step - FIRST] = (byte) (least == most ? least : 0);
      }
    }

    static int lookUp(float light) {
      int step = Float.floatToRawIntBits(light) >> SHIFT;
      if (step < FIRST) {
        return 0;
      }
      int known = BYTES[step - FIRST] & 255;
      return known != 0 ? known : encode(light);
    }
  }

  /** The {@code rsqrtps} instruction of AMD's Zen 3. Its table is read on first use. */
  private static final class Zen3 {
    /** In units of 2^-13: 4,096 steps from 1 to 2, and as many from 2 to 4. */
    private static final int[] TABLE = MeasuredTable.read(Zen3.class, "zen3-rsqrtps.tsv");

    static float rsqrt(float x) {
      int fromOne = Float.floatToRawIntBits(x) - (127 << 23);
      // The exponent's last bit and 12 of the fraction pick the step. The rest of it is halved.
      int exponent = -13 - (fromOne >> 24);
      return TABLE[(fromOne >> 11) & 8191] * Float.intBitsToFloat((127 + exponent) << 23);
    }
  }
}
