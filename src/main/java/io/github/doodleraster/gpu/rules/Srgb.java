package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Arithmetic;
import java.util.Arrays;

/** The sRGB transfer function between bytes and linear light, as the standard defines it. */
public final class Srgb {
  private static final float[] LINEAR = new float[256];

  /** Entry i is the bits of the least light that encodes to more than i. */
  private static final int[] THRESHOLDS = new int[256];

  /** The least byte of each step of light. No step holds two thresholds. */
  private static final int STEPS = 4096;

  private static final short[] LEAST = new short[STEPS];

  static {
    for (int i = 0; i < 256; i++) {
      LINEAR[i] = toLinear(i / 255.0);
      float threshold = toLinear((i + 0.5) / 255.0);
      THRESHOLDS[i] = Float.floatToRawIntBits(threshold);
      Arrays.fill(LEAST, Math.min(STEPS, (int) (threshold * STEPS) + 1), STEPS, (short) (i + 1));
    }
  }

  private Srgb() {}

  /** The light that a byte stands for. */
  public static float decode(int encoded) {
    return LINEAR[encoded];
  }

  /** The byte that is nearest, on the encoded scale, to this light. NaN gives 0. */
  public static int encode(float linear) {
    if (!(linear > 0 && linear < 1)) {
      return linear >= 1 ? 255 : 0;
    }
    int least = LEAST[(int) (linear * STEPS)];
    // Positive floats order as their bits do, and a branch here could not be predicted.
    return least + ((THRESHOLDS[least] - 1 - Float.floatToRawIntBits(linear)) >>> 31);
  }

  /** A light as a shader encodes it. The exponent is the one that three.js has for 1/2.4. */
  public static float encodeInShader(float linear, Arithmetic gpu) {
    return linear <= 0.0031308f
        ? linear * 12.92f
        : gpu.mad(gpu.pow(linear, 0.41666f), 1.055f, -0.055f);
  }

  /** The light that any value from 0 to 1 stands for. */
  public static float toLinear(double encoded) {
    return (float)
        (encoded <= 0.04045 ? encoded / 12.92 : StrictMath.pow((encoded + 0.055) / 1.055, 2.4));
  }
}
