package io.github.doodleraster.gpu.ieee;

import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.FloatPlaneKernels;
import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.TexelSource;

/** The portable reference's bilinear filter, in vector loops. */
final class IeeeKernels extends FloatPlaneKernels {
  IeeeKernels(Interpolator interpolator, Sampler sampler, Blender blender) {
    super(interpolator, sampler, blender, true, false);
  }

  @Override
  protected void bilinear(Batch b, TexelSource texture) {
    // Blue and red, and then green and alpha.
    for (int pair = 0; pair < 2; pair++) {
      filterPair(b, 8 * pair, 2 - pair, Batch.ALPHA * pair);
    }
  }

  private static void filterPair(Batch b, int shift, int lower, int upper) {
    alongU(b.texels00, b.texels10, shift, b.fragments, b.low, b.size);
    alongU(b.texels01, b.texels11, shift, b.fragments, b.high, b.size);
    alongV(b.low, b.high, b.fragments, b.size);
    fromSums(b.lanes.copyBits(b.low, b.channels[lower], b.size), b.size);
    fromSums(b.lanes.copyBits(b.high, b.channels[upper], b.size), b.size);
  }

  private static void alongU(int[] p, int[] q, int shift, int[] fractions, int[] out, int size) {
    for (int i = 0; i < size; i++) {
      int from = (p[i] >>> shift) & PAIR;
      out[i] = (from << 8) + (((q[i] >>> shift) & PAIR) - from) * (fractions[i] & 255);
    }
  }

  /**
   * Leaves the lower channel's sum in {@code low} and the upper's in {@code high}, plus 2^23's
   * bits.
   */
  private static void alongV(int[] low, int[] high, int[] fractions, int size) {
    for (int i = 0; i < size; i++) {
      int weight = (fractions[i] >>> 8) & 255;
      int p = low[i];
      int q = high[i];
      low[i] = (p & 0xffff) * (256 - weight) + (q & 0xffff) * weight + 0x4b000000;
      high[i] = (p >>> 16) * (256 - weight) + (q >>> 16) * weight + 0x4b000000;
    }
  }

  /**
   * A sum has 24 bits. Read as a float it has become 2^23 more, or twice as much if that is more.
   */
  private static void fromSums(float[] values, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = Math.min(values[i] - 0x1p23f, values[i] * 0.5f) / (255f * 65536);
    }
  }
}
