package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.ByteKernels;
import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.Lanes;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.TexelSource;
import java.util.Arrays;

/** NVIDIA's rules over arrays. */
final class NvidiaKernels extends ByteKernels {
  NvidiaKernels(Interpolator interpolator, Sampler sampler, Blender blender) {
    super(interpolator, sampler, blender, true);
  }

  /** The rule, with all that does not depend on the column worked out once a row. */
  @Override
  protected void evaluate(PixelList f, int slot, float[] out) {
    int at = f.at + PlaneSetup.offset(slot);
    float dx = f.planes[at];
    float dy = f.planes[at + 1];
    float atOrigin = f.planes[at + 2];
    if (dx == 0 && dy == 0) {
      Arrays.fill(out, 0, f.size, atOrigin);
      return;
    }
    int scale = NvidiaInterpolator.scale(dx, dy, atOrigin);
    long constant = NvidiaInterpolator.constant(atOrigin, scale);
    int originX = (int) f.planes[f.at];
    int originY = (int) f.planes[f.at + 1];
    for (int i = 0; i < f.size; ) {
      long row = constant + NvidiaInterpolator.term(dy, scale, f.y(i) - originY);
      int start = f.pixels[i] - f.x(i);
      for (int end = start + (1 << f.rowShift); i < f.size && f.pixels[i] < end; i++) {
        long column = NvidiaInterpolator.term(dx, scale, f.pixels[i] - start - originX);
        out[i] = NvidiaInterpolator.finish(row + column, scale);
      }
    }
  }

  @Override
  protected void divide(PixelList f, int firstSlot, int lastSlot) {
    float[] w = f.varying(Slots.INVERSE_W);
    for (int i = 0; i < f.size; i++) {
      w[i] = SpecialFunctionUnit.reciprocal(w[i]);
    }
    for (int slot = firstSlot; slot <= lastSlot; slot++) {
      float[] values = f.varying(slot);
      for (int i = 0; i < f.size; i++) {
        values[i] = Chopped.of((double) values[i] * w[i]);
      }
    }
  }

  /** The rule is slow but coarse, so most quads can take the level of the one before. */
  @Override
  public void findLods(TexelSource texture, float[][] steps, float[] lods, int size) {
    for (int i = 0; i < size; i++) {
      boolean alike = i > 0;
      for (float[] step : steps) {
        alike = alike && NvidiaLod.alike(step[i], step[i - 1]);
      }
      lods[i] =
          alike
              ? lods[i - 1]
              : sampler.lod(texture, steps[0][i], steps[1][i], steps[2][i], steps[3][i]);
    }
  }

  @Override
  public void locate(PixelList f, TexelSource texture) {
    boolean repeats = texture.wrapU() != Wrap.CLAMP && texture.wrapV() != Wrap.CLAMP;
    if (f.affine && (f.inside || f.bounded && repeats)) {
      NvidiaLocator.locate(interpolator, f, texture, true, f.alongU);
      NvidiaLocator.locate(interpolator, f, texture, false, f.alongV);
    } else {
      super.locate(f, texture);
    }
  }

  @Override
  protected void address(
      PixelList f, TexelSource texture, boolean alongU, float[] coordinates, int[] out) {
    if (f.bounded) {
      NvidiaLocator.address(f, texture, alongU, coordinates, out);
    } else {
      super.address(f, texture, alongU, coordinates, out);
    }
  }

  @Override
  protected void bilinear(Batch b, TexelSource texture) {
    for (int i = 0, size = b.size; i < size; i++) {
      b.high[i] = (b.fragments[i] & 255) * 0xffff + 256;
    }
    sumTexels(b);
    for (float[] channel : b.channels) {
      stretch(channel, Lanes.ROUND, b.size);
    }
  }

  @Override
  public void filterLevel(Batch b, TexelSource texture, float[] shares) {
    if (texture.colorSpace() == ColorSpace.LINEAR || texture.filter() == Filter.NEAREST) {
      super.filterLevel(b, texture, shares);
      return;
    }
    float[] wholes = b.floats[0];
    for (int i = 0, size = b.size; i < size; i++) {
      wholes[i] = shares[i] * 256 + Lanes.ROUND;
    }
    b.lanes.copyBits(wholes, b.high, b.size);
    for (int i = 0, size = b.size; i < size; i++) {
      int whole = b.high[i] & 0xffff;
      b.high[i] = ((whole * (b.fragments[i] & 255) + 128) >>> 8) * 0xffff + whole;
    }
    sumTexels(b);
    for (float[] channel : b.channels) {
      normalize(channel, 1, b.size);
    }
  }

  /**
   * Leaves the weighted sums in the channels, given each column's weight in a half of {@code high}.
   */
  private static void sumTexels(Batch b) {
    splitWeights(b.fragments, b.high, b.spare, b.size);
    // Blue and red, and then green and alpha.
    for (int pair = 0; pair < 2; pair++) {
      addRow(b.texels00, b.texels10, 8 * pair, b.high, 0, b.low, b.size);
      addRow(b.texels01, b.texels11, 8 * pair, b.spare, -1, b.low, b.size);
      b.unpack(b.low, 0, 0xffff, 2 - pair);
      b.unpack(b.low, 16, 0xffff, Batch.ALPHA * pair);
    }
  }

  /** Splits the weights of both columns between the two rows. */
  private static void splitWeights(int[] fractions, int[] lower, int[] upper, int size) {
    for (int i = 0; i < size; i++) {
      upper[i] = ((lower[i] * ((fractions[i] >>> 8) & 255) + 0x0080007f) >>> 8) & PAIR;
      lower[i] -= upper[i];
    }
  }

  /** Adds a row's two texels to what a mask keeps of the sums. */
  private static void addRow(
      int[] p, int[] q, int shift, int[] weights, int mask, int[] sums, int size) {
    for (int i = 0; i < size; i++) {
      int first = ((p[i] >>> shift) & PAIR) * (weights[i] & 0xffff);
      sums[i] = (sums[i] & mask) + first + ((q[i] >>> shift) & PAIR) * (weights[i] >>> 16);
    }
  }

  @Override
  public void finish(Batch b, TexelSource texture) {
    if (texture.colorSpace() == ColorSpace.LINEAR) {
      super.finish(b, texture);
      return;
    }
    for (float[] channel : b.channels) {
      stretch(channel, 0, b.size);
    }
  }

  /** Takes a bias off each sum, and rounds it from a scale of 255 * 256 to one of 65535. */
  private static void stretch(float[] sums, float bias, int size) {
    for (int i = 0; i < size; i++) {
      float sum = sums[i] - bias;
      sums[i] = (sum + Lanes.nearest(sum * 0x1p-8f + 0x1p-9f)) / 65535;
    }
  }

  /** The two products are added first, and rounded once. */
  @Override
  protected void straight(int[] sources, int[] under, Batch b, int from, int to) {
    mixPairs(sources, under, 0, b.low, from, to);
    mixPairs(sources, under, 8, b.high, from, to);
    for (int i = from; i < to; i++) {
      under[i] = ((b.low[i] >>> 8) & PAIR) | (b.high[i] & ~PAIR);
    }
  }

  private static void mixPairs(
      int[] sources, int[] pixels, int shift, int[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      int over = ((sources[i] >>> shift) & PAIR) * (sources[i] >>> 24);
      out[i] = over255(over + ((pixels[i] >>> shift) & PAIR) * (~sources[i] >>> 24), HALVES);
    }
  }

  /** {@code (floor(c * 4096) * 255 + 2047) >> 12}, in floats. */
  @Override
  protected void toBytes(float[] values, int size) {
    for (int i = 0; i < size; i++) {
      float scaled = values[i] * 4096;
      float nearest = Lanes.nearest(scaled);
      // For what is not negative, this floor is exact and quicker than the general one.
      float floor = nearest + Lanes.nearest((scaled - nearest) * 1.5f - (0.5f - 0x1p-25f));
      values[i] = Lanes.nearest(floor * (255f / 4096) - 0x1p-13f);
    }
  }
}
