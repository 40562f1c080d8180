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
    return (int) ((texels(texture, alongU, coordinate) >> BITS - 9) + 1 >> 1) - 128;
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
    fixed &= Math.max(texture.width(), texture.height()) > 8192 ? -1 : -2;
    Wrap wrap = texture.wrap(alongU);
    long period = wrap == Wrap.MIRROR ? 2 * ONE : ONE;
    return texture.size(alongU)
        * (wrap == Wrap.CLAMP ? Math.max(-ONE, Math.min(2 * ONE, fixed)) : fixed & period - 1);
  }

  @Override
  protected float mix(int t00, int t10, int t01, int t11, int a, int b) {
    return ((weigh(t00, t10, t01, t11, a, b) * 257 + 128) >> 8) / 65535f;
  }

  @Override
  protected float channel(
      TexelSource texture, boolean srgb, int t00, int t10, int t01, int t11, float a, float b) {
    if (!srgb) {
      return super.channel(texture, false, t00, t10, t01, t11, a, b);
    }
    return mixSrgb(t00, t10, t01, t11, (int) (a * 256), (int) (b * 256));
  }

  /** The texels share the exponent of the brightest that has any weight. The sum has 11 bits. */
  private static float mixSrgb(int t00, int t10, int t01, int t11, int a, int b) {
    int both = cornerWeight(a, b);
    int low = Math.max(256 - a - b + both == 0 ? 0 : t00, a == both ? 0 : t10);
    int high = Math.max(b == both ? 0 : t01, both == 0 ? 0 : t11);
    int kept = -1 << NvidiaSrgb.droppedBits(Math.max(low, high));
    int sum =
        weigh(
            NvidiaSrgb.decode(t00) & kept,
            NvidiaSrgb.decode(t10) & kept,
            NvidiaSrgb.decode(t01) & kept,
            NvidiaSrgb.decode(t11) & kept,
            a,
            b);
    int unit = Math.max(1, Integer.highestOneBit(sum) >> 10);
    return (sum + unit / 2 & -unit) * 0x1p-22f;
  }

  private static int weigh(int t00, int t10, int t01, int t11, int a, int b) {
    int both = cornerWeight(a, b);
    return t00 * (256 - a - b + both) + t10 * (a - both) + t01 * (b - both) + t11 * both;
  }

  private static int cornerWeight(int a, int b) {
    return (a * b + 128) >> 8;
  }
}
