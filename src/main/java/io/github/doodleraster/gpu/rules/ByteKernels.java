package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;

/**
 * Vector loops for devices that filter and blend bytes in gamma space. They keep two channels in an
 * int. By default every step rounds to nearest.
 */
public abstract class ByteKernels extends Kernels {
  /** Two channels of a packed colour, each with room for a product of bytes. */
  protected static final int PAIR = 0x00ff00ff;

  protected static final int HALVES = 0x00800080;

  /** Fragments that are tested at once for lying side by side, so that they can be copied. */
  private static final int STRETCH = 16;

  private static final int ONE_BITS = 0x3f800000;
  private static final int INFINITY_BITS = 0x7f800000;

  /** {@link #HALVES} where dividing by 255 rounds to nearest; 0 where it is at times one short. */
  private final int earlyHalves;

  /** Kernels for these rules. */
  protected ByteKernels(
      Interpolator interpolator, Sampler sampler, Blender blender, boolean exactProducts) {
    super(interpolator, sampler, blender);
    earlyHalves = exactProducts ? HALVES : 0;
  }

  @Override
  public void filter(Batch b, TexelSource texture) {
    if (texture.colorSpace() == ColorSpace.LINEAR || !sampler.hasByteFractions(texture)) {
      super.filter(b, texture);
    } else if (texture.filter() == Filter.NEAREST) {
      nearest(b);
    } else {
      bilinear(b, texture);
    }
  }

  /** Fills the channels from the four texels and the fractions. */
  protected abstract void bilinear(Batch b, TexelSource texture);

  /** Fills the channels from the first texels. */
  private void nearest(Batch b) {
    for (int channel = 0; channel <= Batch.ALPHA; channel++) {
      int shift = channel == Batch.ALPHA ? 24 : 16 - 8 * channel;
      fromBytes(b.unpack(b.texels00, shift, 255, channel), b.size);
    }
  }

  /** Turns bytes, plus {@link Lanes#ROUND}, into a texel's values. */
  protected void fromBytes(float[] values, int size) {
    normalize(values, 255, size);
  }

  /** Takes {@link Lanes#ROUND} off each value, and divides what is left. */
  protected static void normalize(float[] values, float divisor, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = (values[i] - Lanes.ROUND) / divisor;
    }
  }

  /** Clamps values that are numbers. */
  protected static void clamp(float[] values, float least, float most, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = Math.min(Math.max(values[i], least), most);
    }
  }

  @Override
  public void blend(Batch b, BlendFactors blend, ColorSpace space, int[] pixels) {
    if (!blender.blendsBytes(space)) {
      super.blend(b, blend, space, pixels);
      return;
    }
    // The texels are spent by now, and using their arrays again keeps more in the cache.
    int[] sources = b.texels00;
    int[] under = b.texels10;
    pack(b, sources);
    for (int t = 0, from = 0; t < b.triangles; from = b.ends[t++]) {
      int to = b.ends[t];
      move(pixels, b.fragments, under, from, to, false);
      if (blend.equals(BlendFactors.STRAIGHT)) {
        straight(sources, under, b, from, to);
      } else if (!blend.equals(BlendFactors.PREMULTIPLIED)) {
        for (int i = from; i < to; i++) {
          under[i] = blender.blendBytes(sources[i], under[i], blend);
        }
      } else if (b.normalized) {
        scale(under, sources, 255, -1, b.low, from, to);
      } else {
        scale(under, sources, 255, 0, b.low, from, to);
        addCapped(sources, under, b.low, from, to);
      }
      move(pixels, b.fragments, under, from, to, true);
    }
  }

  /** Copies the pixels under a triangle's fragments out of the band, or else back into it. */
  private static void move(
      int[] pixels, int[] fragments, int[] under, int from, int to, boolean back) {
    for (int i = from; i < to; ) {
      int first = fragments[i] >>> PixelList.PIXEL_BITS;
      int run = 0;
      // The pixels' numbers rise, so the ends of a stretch tell whether it has a gap.
      while (i + run + STRETCH < to
          && (fragments[i + run + STRETCH] >>> PixelList.PIXEL_BITS) == first + run + STRETCH) {
        run += STRETCH;
      }
      if (run > 0) {
        System.arraycopy(
            back ? under : pixels, back ? i : first, back ? pixels : under, back ? first : i, run);
        i += run;
      }
      for (int end = Math.min(to, i + STRETCH); i < end; i++) {
        if (back) {
          pixels[fragments[i] >>> PixelList.PIXEL_BITS] = under[i];
        } else {
          under[i] = pixels[fragments[i] >>> PixelList.PIXEL_BITS];
        }
      }
    }
  }

  /** Turns the channels into {@code 0xAARRGGBB}. */
  private void pack(Batch b, int[] sources) {
    float[][] channels = b.channels;
    for (float[] channel : channels) {
      if (!b.normalized) {
        b.lanes.copyBits(channel, b.low, b.size);
        clampBits(b.low, b.size);
        b.lanes.copyBits(b.low, channel, b.size);
      }
      toBytes(channel, b.size);
    }
    joinBytes(channels[Batch.ALPHA], channels[0], b.size);
    joinBytes(channels[1], channels[2], b.size);
    b.lanes.copyBits(channels[0], b.high, b.size);
    b.lanes.copyBits(channels[2], sources, b.size);
    joinHalves(b.high, sources, b.size);
  }

  /** Clamps floats to 0..1 by their bits, since {@link Math#max} would let NaN through. */
  private static void clampBits(int[] bits, int size) {
    for (int i = 0; i < size; i++) {
      int excess = (bits[i] & ((~bits[i] & (bits[i] - (INFINITY_BITS + 1))) >> 31)) - ONE_BITS;
      bits[i] = (excess & (excess >> 31)) + ONE_BITS;
    }
  }

  /** Turns values from 0 to 1 into whole numbers from 0 to 255. */
  protected void toBytes(float[] values, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = Lanes.nearest(values[i] * 255);
    }
  }

  private static void joinBytes(float[] high, float[] low, int size) {
    for (int i = 0; i < size; i++) {
      low[i] = high[i] * 256 + low[i] + Lanes.ROUND;
    }
  }

  private static void joinHalves(int[] high, int[] low, int size) {
    for (int i = 0; i < size; i++) {
      low[i] = (high[i] << 16) | (low[i] & 0xffff);
    }
  }

  /** Blends a range of sources, which have straight alpha, into the pixels under them. */
  protected void straight(int[] sources, int[] under, Batch b, int from, int to) {
    scale(under, sources, 255, 0, b.low, from, to);
    scale(sources, sources, 0, 0, b.low, from, to);
    addCapped(sources, under, b.low, from, to);
  }

  /**
   * Multiplies colours by each source's alpha xor {@code flip}, and adds the source under a mask.
   * It takes two loops, since the JIT does not vectorise a long one.
   */
  private void scale(int[] colors, int[] sources, int flip, int mask, int[] low, int from, int to) {
    int early = earlyHalves;
    for (int i = from; i < to; i++) {
      low[i] =
          ((over255((colors[i] & PAIR) * ((sources[i] >>> 24) ^ flip), early) >>> 8) & PAIR)
              + (sources[i] & mask);
    }
    for (int i = from; i < to; i++) {
      colors[i] =
          (over255(((colors[i] >>> 8) & PAIR) * ((sources[i] >>> 24) ^ flip), early) & ~PAIR)
              + low[i];
    }
  }

  private static void addCapped(int[] sources, int[] under, int[] low, int from, int to) {
    for (int i = from; i < to; i++) {
      low[i] = cappedSum(under[i], sources[i]);
    }
    for (int i = from; i < to; i++) {
      under[i] = (cappedSum(under[i] >>> 8, sources[i] >>> 8) << 8) | low[i];
    }
  }

  /** Divides a pair of products by 255, and leaves each quotient in its upper byte. */
  protected static int over255(int products, int early) {
    int rounded = products + early;
    return rounded + ((rounded >>> 8) & PAIR) + (HALVES - early);
  }

  private static int cappedSum(int a, int b) {
    int sums = (a & PAIR) + (b & PAIR);
    return (sums | (0x01000100 - ((sums >>> 8) & PAIR))) & PAIR;
  }
}
