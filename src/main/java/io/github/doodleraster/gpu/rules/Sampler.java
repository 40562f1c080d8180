package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;

/** How a device reads a texture: where a coordinate falls, and how four texels are mixed. */
public abstract class Sampler {
  /** The floats that sampling needs: a colour from each of two levels. */
  public static final int ROOM = 8;

  /**
   * What a sample reads along one axis of a texture.
   *
   * @param first a texel's index, already wrapped
   * @param second the next texel's index, already wrapped
   * @param fraction the weight of the second, from 0 to 1; 0 for a nearest sample
   */
  public record Footprint(int first, int second, float fraction) {}

  /** The texel under a coordinate along u, or else along v, before wrapping. */
  protected abstract int nearest(TexelSource texture, boolean alongU, float coordinate);

  /** The position among texel centres in 1/256 texel, before wrapping. */
  protected abstract int bilinear(TexelSource texture, boolean alongU, float coordinate);

  /** Mixes one 8-bit channel of four texels by fractions in 1/256, to a value from 0 to 1. */
  protected float mix(int t00, int t10, int t01, int t11, int a, int b) {
    int low = t00 * (256 - a) + t10 * a;
    int high = t01 * (256 - a) + t11 * a;
    return (low * (256 - b) + high * b) / (255f * 65536);
  }

  /** A stored channel as {@link #lerp} takes it. */
  protected float widen(int stored, boolean srgb) {
    return srgb ? Srgb.decode(stored) : stored / 255f;
  }

  /** One step of a filter in floats. */
  protected float lerp(float p, float q, float fraction) {
    return (q - p) * fraction + p;
  }

  /** The first texel that a coordinate reads, before wrapping. */
  public int texel(TexelSource texture, boolean alongU, float coordinate) {
    return texture.filter() == Filter.NEAREST
        ? nearest(texture, alongU, coordinate)
        : bilinear(texture, alongU, coordinate) >> 8;
  }

  /** The weight of the texel after the first, from 0 to 1. */
  public float fraction(TexelSource texture, boolean alongU, float coordinate) {
    return texture.filter() == Filter.NEAREST
        ? 0
        : (bilinear(texture, alongU, coordinate) & 255) / 256f;
  }

  /**
   * Whether every {@link #fraction} on this texture is a whole number of 256ths. If not, or for an
   * sRGB colour, texels are mixed by {@link #lerp} and not by {@link #mix}.
   */
  public boolean hasByteFractions(TexelSource texture) {
    return true;
  }

  /** What the shader is given for a filtered channel, if that is not yet on a scale of 0 to 1. */
  public float finish(float filtered, boolean srgb) {
    return filtered;
  }

  /**
   * The level of detail, from how far u and v move across a 2 x 2 quad of pixels. The texture is
   * minified where it is above 0.
   */
  public float lod(TexelSource texture, float dudx, float dvdx, float dudy, float dvdy) {
    float alongX = square(dudx * texture.width()) + square(dvdx * texture.height());
    float alongY = square(dudy * texture.width()) + square(dvdy * texture.height());
    return log2OfRoot(alongX > alongY ? alongX : alongY);
  }

  private static float square(float x) {
    return x * x;
  }

  /** Half the logarithm of a square, taken to be straight between powers of two. */
  protected float log2OfRoot(float square) {
    int bits = Float.floatToRawIntBits(square);
    float significand = Float.intBitsToFloat((bits & 0x7fffff) | 0x3f800000);
    return (Math.getExponent(square) - 1 + significand) * 0.5f;
  }

  /** Mixes one channel of a level's sample with that of the next smaller level. */
  public float mixLevels(TexelSource texture, float first, float second, float fraction) {
    return lerp(first, second, fraction);
  }

  /** What a coordinate reads along u, or else along v. */
  public final Footprint footprint(TexelSource texture, boolean alongU, float coordinate) {
    int texel = texel(texture, alongU, coordinate);
    return new Footprint(
        wrap(texel, texture.size(alongU), texture.wrap(alongU)),
        second(texture, alongU, texel),
        fraction(texture, alongU, coordinate));
  }

  /** The filtered colour at (u, v), with straight alpha. */
  public final Rgba sample(TexelSource texture, float u, float v) {
    float[] rgba = new float[ROOM];
    read(texture, u, v, 1, rgba, 0);
    finish(texture, rgba);
    return new Rgba(rgba[0], rgba[1], rgba[2], rgba[3]);
  }

  /**
   * The same at a level of detail, into the start of an array of {@link #ROOM}, with nothing
   * allocated.
   */
  public final void sample(MipChain texture, float u, float v, float lod, float[] rgba) {
    int level = texture.level(lod);
    float fraction = texture.fraction(lod);
    TexelSource first = texture.get(level);
    read(first, u, v, 1 - fraction, rgba, 0);
    if (fraction > 0) {
      read(texture.get(level + 1), u, v, fraction, rgba, 4);
      for (int c = 0; c < 4; c++) {
        rgba[c] = mixLevels(first, rgba[c], rgba[4 + c], fraction);
      }
    }
    finish(first, rgba);
  }

  /** The same with no level of detail, from the four texels that (u, v) reads. */
  public final void sample(
      TexelSource texture, int t00, int t10, int t01, int t11, float u, float v, float[] rgba) {
    filter(
        texture,
        t00,
        t10,
        t01,
        t11,
        fraction(texture, true, u),
        fraction(texture, false, v),
        1,
        rgba,
        0);
    finish(texture, rgba);
  }

  final void finish(TexelSource texture, float[] rgba) {
    boolean srgb = texture.colorSpace() == ColorSpace.LINEAR;
    for (int c = 0; c < 4; c++) {
      rgba[c] = finish(rgba[c], srgb && c < 3);
    }
  }

  private void read(TexelSource texture, float u, float v, float share, float[] rgba, int at) {
    int column = texel(texture, true, u);
    int row = texel(texture, false, v);
    int x0 = wrap(column, texture.width(), texture.wrapU());
    int y0 = wrap(row, texture.height(), texture.wrapV());
    int x1 = second(texture, true, column);
    int y1 = second(texture, false, row);
    filter(
        texture,
        texture.texel(x0, y0),
        texture.texel(x1, y0),
        texture.texel(x0, y1),
        texture.texel(x1, y1),
        fraction(texture, true, u),
        fraction(texture, false, v),
        share,
        rgba,
        at);
  }

  /** Filters four packed texels by fractions along u and v. */
  final void filter(
      TexelSource texture,
      int t00,
      int t10,
      int t01,
      int t11,
      float a,
      float b,
      float share,
      float[] rgba,
      int at) {
    boolean srgb = texture.colorSpace() == ColorSpace.LINEAR;
    for (int c = 0, s = 16; c < 3; c++, s -= 8) {
      rgba[at + c] =
          channel(
              texture,
              srgb,
              (t00 >> s) & 255,
              (t10 >> s) & 255,
              (t01 >> s) & 255,
              (t11 >> s) & 255,
              a,
              b,
              share);
    }
    rgba[at + 3] =
        channel(texture, false, t00 >>> 24, t10 >>> 24, t01 >>> 24, t11 >>> 24, a, b, share);
  }

  /**
   * Filters one channel, decoding it first if it is an sRGB colour. The share is this level's part
   * of the sample, for a device that applies it here and not in {@link #mixLevels}.
   */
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
    if (!srgb && hasByteFractions(texture)) {
      return mix(t00, t10, t01, t11, (int) (a * 256), (int) (b * 256));
    }
    float low = lerp(widen(t00, srgb), widen(t10, srgb), a);
    return lerp(low, lerp(widen(t01, srgb), widen(t11, srgb), a), b);
  }

  private static int second(TexelSource texture, boolean alongU, int first) {
    int next = texture.filter() == Filter.NEAREST ? first : first + 1;
    return wrap(next, texture.size(alongU), texture.wrap(alongU));
  }

  /** Brings a texel's index into {@code 0..size-1}. */
  public static int wrap(int index, int size, Wrap wrap) {
    if (wrap == Wrap.CLAMP) {
      return Math.max(0, Math.min(size - 1, index));
    }
    if (wrap == Wrap.REPEAT) {
      return Math.floorMod(index, size);
    }
    int folded = Math.floorMod(index, 2 * size);
    return folded < size ? folded : 2 * size - 1 - folded;
  }
}
