package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.TexelSource;

/** A fixed-point coordinate, four weights of 8 bits that sum to 256, and a 16-bit result. */
final class NvidiaSampler extends Sampler {
  /** Fraction bits of a coordinate. Only a texture with a side over 8,192 keeps the last. */
  private static final int BITS = 22;

  private static final long ONE = 1L << BITS;

  @Override
  protected int nearest(TexelSource texture, boolean alongU, float coordinate) {
    return (int) (texels(texture, alongU, coordinate) >> BITS);
  }

  @Override
  protected int bilinear(TexelSource texture, boolean alongU, float coordinate) {
    // Rounded from 9 fraction bits to 8, and counted from the first texel's centre.
    int position = (int) (((texels(texture, alongU, coordinate) >> (BITS - 9)) + 1) >> 1) - 128;
    // Past the outer centres the fraction is 0, which changes how trilinear weights round.
    return texture.wrap(alongU) == Wrap.CLAMP
        ? Math.max(0, Math.min((texture.size(alongU) - 1) << 8, position))
        : position;
  }

  /**
   * The position in texels, with {@link #BITS} of fraction, brought near the texture. NaN and
   * denormals count as 0, and infinity as a large even number.
   */
  private static long texels(TexelSource texture, boolean alongU, float coordinate) {
    float tame =
        Chopped.of(
            Math.abs(coordinate) > 0x1p24f ? Math.copySign(0x1p24f, coordinate) : coordinate);
    long fixed = (long) Math.floor(tame * (double) ONE);
    fixed &= Math.max(texture.width(), texture.height()) > 8192 ? ~0 : ~1;
    Wrap wrap = texture.wrap(alongU);
    long period = wrap == Wrap.MIRROR ? 2 * ONE : ONE;
    return texture.size(alongU)
        * (wrap == Wrap.CLAMP ? Math.max(-ONE, Math.min(2 * ONE, fixed)) : fixed & (period - 1));
  }

  @Override
  public float lod(TexelSource texture, float dudx, float dvdx, float dudy, float dvdy) {
    return NvidiaLod.of(texture.width(), texture.height(), dudx, dvdx, dudy, dvdy);
  }

  /** A level's share is split along u, and each part along v. This gives the weighted sum. */
  @Override
  protected float channel(
      TexelSource texture,
      boolean srgb,
      int t00,
      int t10,
      int t01,
      int t11,
      float a,
      float b,
      float share) {
    int whole = (int) (share * 256);
    int right = (whole * (int) (a * 256) + 128) >> 8;
    int w11 = (right * (int) (b * 256) + 128) >> 8;
    int w01 = ((whole - right) * (int) (b * 256) + 127) >> 8;
    int w10 = right - w11;
    int w00 = whole - right - w01;
    if (!srgb) {
      return t00 * w00 + t10 * w10 + t01 * w01 + t11 * w11;
    }
    // The texels share the exponent of the brightest that has any weight.
    int low = Math.max(w00 == 0 ? 0 : t00, w10 == 0 ? 0 : t10);
    int high = Math.max(w01 == 0 ? 0 : t01, w11 == 0 ? 0 : t11);
    int kept = -1 << NvidiaSrgb.droppedBits(Math.max(low, high));
    return (NvidiaSrgb.decode(t00) & kept) * w00
        + (NvidiaSrgb.decode(t10) & kept) * w10
        + (NvidiaSrgb.decode(t01) & kept) * w01
        + (NvidiaSrgb.decode(t11) & kept) * w11;
  }

  @Override
  public float mixLevels(TexelSource texture, float first, float second, float fraction) {
    return first + second;
  }

  /** A sum is rounded to 16 bits, or if it is light to 11 significant ones. */
  @Override
  public float finish(float filtered, boolean srgb) {
    int sum = (int) filtered;
    if (!srgb) {
      return ((sum * 257 + 128) >> 8) / 65535f;
    }
    int unit = Math.max(1, Integer.highestOneBit(sum) >> 10);
    return ((sum + unit / 2) & -unit) * 0x1p-22f;
  }
}
