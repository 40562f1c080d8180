package io.github.doodleraster.gpu.llvmpipe;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.FloatPlaneKernels;
import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.Lanes;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.TexelSource;

/** llvmpipe's sampler in vector loops. */
final class LlvmpipeKernels extends FloatPlaneKernels {
  /** The lowest bit of each channel of a pair if ties go to even, else 0. */
  private final int evenBits;

  LlvmpipeKernels(
      Interpolator interpolator, Sampler sampler, Blender blender, boolean roundsExactly) {
    super(interpolator, sampler, blender, roundsExactly, true);
    evenBits = roundsExactly ? 0x00010001 : 0;
  }

  @Override
  protected boolean wrapCoordinates(TexelSource texture, boolean alongU, float[] values, int size) {
    Wrap wrap = texture.wrap(alongU);
    if (wrap != Wrap.MIRROR && !LlvmpipeSampler.repeatsByFraction(texture.size(alongU), wrap)) {
      return false;
    }
    fold(wrap, values, size);
    if (wrap == Wrap.REPEAT && texture.filter() == Filter.NEAREST) {
      clamp(values, 0, LlvmpipeSampler.BELOW_ONE, size);
    }
    return true;
  }

  @Override
  protected void bilinear(Batch b, TexelSource texture) {
    // Blue and red, and then green and alpha.
    for (int pair = 0; pair < 2; pair++) {
      lerpPairs(b.texels00, b.texels10, 8 * pair, b.fragments, 0, evenBits, b.low, b.size);
      lerpPairs(b.texels01, b.texels11, 8 * pair, b.fragments, 0, evenBits, b.high, b.size);
      lerpPairs(b.low, b.high, 8, b.fragments, 8, evenBits, b.low, b.size);
      fromBytes(b.unpack(b.low, 8, 255, 2 - pair), b.size);
      fromBytes(b.unpack(b.low, 24, 255, Batch.ALPHA * pair), b.size);
    }
  }

  /** Mixes two channels to 8 bits each, and leaves them in the upper bytes of a pair. */
  private static void lerpPairs(
      int[] p, int[] q, int shift, int[] fractions, int along, int evenBits, int[] out, int size) {
    int half = 0x00800080 - evenBits;
    for (int i = 0; i < size; i++) {
      int from = (p[i] >>> shift) & PAIR;
      int sum = (from << 8) + (((q[i] >>> shift) & PAIR) - from) * ((fractions[i] >>> along) & 255);
      out[i] = sum + half + (((sum >>> 8) ^ from) & evenBits);
    }
  }

  /** The same mix of bytes, in floats that hold each step exactly. */
  @Override
  public void mixLevels(Batch b, TexelSource texture, float[][] sums, float[] fractions) {
    if (LlvmpipeSampler.filtersInFloat(texture)) {
      super.mixLevels(b, texture, sums, fractions);
      return;
    }
    for (int i = 0, size = b.size; i < size; i++) {
      fractions[i] = Lanes.floor(fractions[i] * 256) / 256;
    }
    for (int c = 0; c <= Batch.ALPHA; c++) {
      mixBytes(sums[c], b.channels[c], fractions, evenBits == 0 ? 0x1p-9f : 0, b.size);
    }
  }

  private static void mixBytes(float[] p, float[] q, float[] weights, float tieBias, int size) {
    for (int i = 0; i < size; i++) {
      q[i] = Lanes.nearest(Lanes.nearest((q[i] - p[i]) * 255) * weights[i] + tieBias);
    }
    for (int i = 0; i < size; i++) {
      q[i] = (Lanes.nearest(p[i] * 255) + q[i]) * (1f / 255);
    }
  }

  @Override
  protected void fromBytes(float[] values, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = (values[i] - Lanes.ROUND) * (1f / 255);
    }
  }
}
