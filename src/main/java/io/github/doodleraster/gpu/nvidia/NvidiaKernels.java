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
    cornerWeights(b.fragments, b.high, b.size);
    // Blue and red, and then green and alpha.
    for (int pair = 0; pair < 2; pair++) {
      filterPair(b, 8 * pair, 2 - pair, Batch.ALPHA * pair);
    }
  }

  private static void filterPair(Batch b, int shift, int lower, int upper) {
    firstRow(b.texels00, b.texels10, shift, b.high, b.fragments, b.low, b.size);
    addSecondRow(b.texels01, b.texels11, shift, b.high, b.fragments, b.low, b.size);
    normalize(b.unpack(b.low, 0, 0xffff, lower), 65535, b.size);
    normalize(b.unpack(b.low, 16, 0xffff, upper), 65535, b.size);
  }

  /** The weight of the texel that is next along both axes. The other three follow from it. */
  private static void cornerWeights(int[] fractions, int[] out, int size) {
    for (int i = 0; i < size; i++) {
      out[i] = (fractions[i] & 255) * (fractions[i] >>> 8 & 255) + 128 >>> 8;
    }
  }

  private static void firstRow(
      int[] p, int[] q, int shift, int[] corner, int[] fractions, int[] sums, int size) {
    for (int i = 0; i < size; i++) {
      int first = p[i] >>> shift & PAIR;
      int row = (~fractions[i] >>> 8 & 255) + 1;
      sums[i] =
          first * row + ((q[i] >>> shift & PAIR) - first) * ((fractions[i] & 255) - corner[i]);
    }
  }

  /** Also stretches each channel's sum from 255 * 256 to 65535. */
  private static void addSecondRow(
      int[] p, int[] q, int shift, int[] corner, int[] fractions, int[] sums, int size) {
    for (int i = 0; i < size; i++) {
      int first = (fractions[i] >>> 8 & 255) - corner[i];
      int sum = sums[i] + (p[i] >>> shift & PAIR) * first + (q[i] >>> shift & PAIR) * corner[i];
      sums[i] = sum + (sum + 0x00800080 >>> 8 & PAIR);
    }
  }

  /** The sampler's weighted sums, two channels at a time. */
  @Override
  public void filterLevel(Batch b, TexelSource texture, float[] shares) {
    if (texture.colorSpace() == ColorSpace.LINEAR || texture.filter() == Filter.NEAREST) {
      super.filterLevel(b, texture, shares);
      return;
    }
    for (int i = 0; i < b.size; i++) {
      int whole = (int) (shares[i] * 256);
      int alongV = b.fragments[i] >> 8 & 255;
      int right = whole * (b.fragments[i] & 255) + 128 >> 8;
      int w11 = right * alongV + 128 >> 8;
      int w01 = (whole - right) * alongV + 127 >> 8;
      b.low[i] = weigh(b, i, 0, whole - right - w01, right - w11, w01, w11);
      b.high[i] = weigh(b, i, 8, whole - right - w01, right - w11, w01, w11);
    }
    normalize(b.unpack(b.low, 16, 0xffff, 0), 1, b.size);
    normalize(b.unpack(b.high, 0, 0xffff, 1), 1, b.size);
    normalize(b.unpack(b.low, 0, 0xffff, 2), 1, b.size);
    normalize(b.unpack(b.high, 16, 0xffff, Batch.ALPHA), 1, b.size);
  }

  private static int weigh(Batch b, int i, int shift, int w00, int w10, int w01, int w11) {
    return (b.texels00[i] >>> shift & PAIR) * w00
        + (b.texels10[i] >>> shift & PAIR) * w10
        + (b.texels01[i] >>> shift & PAIR) * w01
        + (b.texels11[i] >>> shift & PAIR) * w11;
  }

  /** The two products are added first, and rounded once. */
  @Override
  protected void straight(int[] sources, int[] under, Batch b, int from, int to) {
    mixPairs(sources, under, 0, b.low, from, to);
    mixPairs(sources, under, 8, b.high, from, to);
    joinPairs(b.low, b.high, under, from, to);
  }

  private static void mixPairs(
      int[] sources, int[] pixels, int shift, int[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      int over = (sources[i] >>> shift & PAIR) * (sources[i] >>> 24);
      out[i] = over255(over + (pixels[i] >>> shift & PAIR) * (~sources[i] >>> 24), HALVES);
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
