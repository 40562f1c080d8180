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
    if (texture.wrap(alongU) == Wrap.MIRROR) {
      mirror(values, size);
      return true;
    }
    if (!LlvmpipeSampler.repeatsByFraction(texture.size(alongU), texture.wrap(alongU))) {
      return false;
    }
    for (int i = 0; i < size; i++) {
      values[i] -= Lanes.floor(values[i]);
    }
    if (texture.filter() == Filter.NEAREST) {
      for (int i = 0; i < size; i++) {
        values[i] = Math.min(values[i], LlvmpipeSampler.BELOW_ONE);
      }
    }
    return true;
  }

  private static void mirror(float[] values, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = Math.abs(2 * (values[i] * 0.5f - Lanes.nearest(values[i] * 0.5f)));
    }
  }

  @Override
  protected void bilinear(Batch b, TexelSource texture) {
    lerp(b.texels00, b.texels10, b.fragments, 0, b);
    lerp(b.texels01, b.texels11, b.fragments, 0, b);
    lerp(b.texels00, b.texels01, b.fragments, 8, b);
    nearest(b);
  }

  /** Mixes {@code q} into {@code p}, to 8 bits a channel. */
  private void lerp(int[] p, int[] q, int[] fractions, int along, Batch b) {
    lerpPairs(p, q, 0, fractions, along, evenBits, b.low, b.size);
    lerpPairs(p, q, 8, fractions, along, evenBits, b.high, b.size);
    joinPairs(b.low, b.high, p, 0, b.size);
  }

  private static void lerpPairs(
      int[] p, int[] q, int shift, int[] fractions, int along, int evenBits, int[] out, int size) {
    int half = 0x00800080 - evenBits;
    for (int i = 0; i < size; i++) {
      int from = p[i] >>> shift & PAIR;
      int sum = (from << 8) + ((q[i] >>> shift & PAIR) - from) * (fractions[i] >>> along & 255);
      out[i] = sum + half + ((sum >>> 8 ^ from) & evenBits);
    }
  }

  @Override
  protected void fromBytes(float[] values, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = (values[i] - Lanes.ROUND) * (1f / 255);
    }
  }
}
