package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;

/**
 * Vector loops for devices that filter and blend bytes in gamma space. They keep two channels in an
 * int. As it stands, every step rounds to nearest.
 */
public abstract class ByteKernels extends Kernels {
  /** Two channels of a packed colour, each with room for a product of bytes. */
  protected static final int PAIR = 0x00ff00ff;

  protected static final int HALVES = 0x00800080;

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
    if (texture.colorSpace() == ColorSpace.LINEAR) {
      super.filter(b, texture);
    } else if (texture.filter() == Filter.NEAREST) {
      nearest(b);
    } else {
      bilinear(b);
    }
  }

  /** Fills the channels from the four texels and the fractions. */
  protected abstract void bilinear(Batch b);

  /** Fills the channels from the first texels. */
  protected final void nearest(Batch b) {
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

  @Override
  public final void blend(Batch b, Blend blend, ColorSpace space, int[] pixels) {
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
      load(pixels, b.fragments, under, from, to);
      if (blend == Blend.STRAIGHT) {
        straight(sources, under, b, from, to);
      } else if (b.normalized) {
        premultiplied(sources, under, b.low, earlyHalves, from, to);
      } else {
        saturating(sources, under, earlyHalves, from, to);
      }
      store(pixels, b.fragments, under, from, to);
    }
  }

  private static void load(int[] pixels, int[] fragments, int[] under, int from, int to) {
    for (int i = from; i < to; i++) {
      under[i] = pixels[fragments[i] >>> Fragments.PIXEL_BITS];
    }
  }

  private static void store(int[] pixels, int[] fragments, int[] under, int from, int to) {
    for (int i = from; i < to; i++) {
      pixels[fragments[i] >>> Fragments.PIXEL_BITS] = under[i];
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
      int excess = (bits[i] & (~bits[i] & bits[i] - (INFINITY_BITS + 1)) >> 31) - ONE_BITS;
      bits[i] = (excess & excess >> 31) + ONE_BITS;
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
      low[i] = high[i] << 16 | low[i] & 0xffff;
    }
  }

  /** Two small loops, since the JIT gives up on a long one once it is inlined. */
  private static void premultiplied(
      int[] sources, int[] under, int[] low, int early, int from, int to) {
    for (int i = from; i < to; i++) {
      low[i] = over255((under[i] & PAIR) * (~sources[i] >>> 24), early) >>> 8 & PAIR;
    }
    for (int i = from; i < to; i++) {
      under[i] =
          (over255((under[i] >>> 8 & PAIR) * (~sources[i] >>> 24), early) & ~PAIR | low[i])
              + sources[i];
    }
  }

  /** The same for colours that may exceed their alpha, so that a sum may pass 255. */
  private static void saturating(int[] sources, int[] under, int early, int from, int to) {
    attenuate(sources, under, early, from, to);
    for (int i = from; i < to; i++) {
      under[i] = cappedSum(under[i], sources[i]) | cappedSum(under[i] >>> 8, sources[i] >>> 8) << 8;
    }
  }

  /** Blends a range of sources, which have straight alpha, into the pixels under them. */
  protected void straight(int[] sources, int[] under, Batch b, int from, int to) {
    int early = earlyHalves;
    attenuate(sources, under, early, from, to);
    for (int i = from; i < to; i++) {
      under[i] += times(sources[i], sources[i] >>> 24, early);
    }
  }

  private static void attenuate(int[] sources, int[] under, int early, int from, int to) {
    for (int i = from; i < to; i++) {
      under[i] = times(under[i], ~sources[i] >>> 24, early);
    }
  }

  /** Each channel of a colour times a byte, over 255. */
  private static int times(int color, int factor, int early) {
    return over255((color & PAIR) * factor, early) >>> 8 & PAIR
        | over255((color >>> 8 & PAIR) * factor, early) & ~PAIR;
  }

  /** Divides a pair of products by 255, and leaves each quotient in its upper byte. */
  protected static int over255(int products, int early) {
    int rounded = products + early;
    return rounded + (rounded >>> 8 & PAIR) + (HALVES - early);
  }

  private static int cappedSum(int a, int b) {
    int sums = (a & PAIR) + (b & PAIR);
    return (sums | (sums >>> 8 & 0x00010001) * 255) & PAIR;
  }

  /** Packs the upper bytes of two pairs into colours. */
  protected static void joinPairs(int[] low, int[] high, int[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = low[i] >>> 8 & PAIR | high[i] & ~PAIR;
    }
  }
}
