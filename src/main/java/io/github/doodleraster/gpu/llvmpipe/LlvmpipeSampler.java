package io.github.doodleraster.gpu.llvmpipe;

import static io.github.doodleraster.gpu.llvmpipe.LlvmpipeBlender.toFloat;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Fma;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.TexelSource;

/**
 * llvmpipe's two bilinear filters: in bytes, or in floats if the texture is sRGB or either axis is
 * mirrored.
 */
final class LlvmpipeSampler extends Sampler {
  static final float BELOW_ONE = 0x1.fffffep-1f;

  private final boolean tiesToEven;

  LlvmpipeSampler(boolean tiesToEven) {
    this.tiesToEven = tiesToEven;
  }

  /** Whether a bilinear sample of this texture takes the float filter. */
  static boolean filtersInFloat(TexelSource texture) {
    return texture.colorSpace() == ColorSpace.LINEAR
        || texture.wrapU() == Wrap.MIRROR
        || texture.wrapV() == Wrap.MIRROR;
  }

  @Override
  protected int nearest(TexelSource texture, boolean alongU, float u) {
    int size = texture.size(alongU);
    Wrap wrap = texture.wrap(alongU);
    if (wrap == Wrap.MIRROR) {
      return Math.min(toInt(mirror(u) * size), size - 1);
    }
    if (repeatsByFraction(size, wrap)) {
      float fraction = fract(u);
      return toInt((fraction < BELOW_ONE ? fraction : BELOW_ONE) * size);
    }
    return toInt(Math.floor(u * size));
  }

  @Override
  protected int bilinear(TexelSource texture, boolean alongU, float u) {
    int size = texture.size(alongU);
    Wrap wrap = texture.wrap(alongU);
    if (!repeatsByFraction(size, wrap)) {
      return toInt(Math.rint(u * size * 256f)) - 128;
    }
    int position = toInt(Math.rint(fract(u) * size * 256f)) - 128;
    return (Math.min(position >> 8, size - 1) << 8) | (position & 255);
  }

  @Override
  public boolean hasByteFractions(TexelSource texture) {
    return texture.filter() == Filter.NEAREST || !filtersInFloat(texture);
  }

  @Override
  public int texel(TexelSource texture, boolean alongU, float u) {
    if (hasByteFractions(texture)) {
      return super.texel(texture, alongU, u);
    }
    float position = floatPosition(texture, alongU, u);
    boolean byFraction = repeatsByFraction(texture.size(alongU), texture.wrap(alongU));
    return byFraction && !(position >= 0) ? -1 : toInt(Math.floor(position));
  }

  @Override
  public float fraction(TexelSource texture, boolean alongU, float u) {
    return hasByteFractions(texture)
        ? super.fraction(texture, alongU, u)
        : fract(floatPosition(texture, alongU, u));
  }

  private static float floatPosition(TexelSource texture, boolean alongU, float u) {
    int size = texture.size(alongU);
    Wrap wrap = texture.wrap(alongU);
    if (wrap == Wrap.CLAMP) {
      return Math.max((u * size < size ? u * size : size) - 0.5f, 0);
    }
    if (wrap == Wrap.MIRROR) {
      return mirror(u) * size - 0.5f;
    }
    return (repeatsByFraction(size, wrap) ? fract(u) : u) * size - 0.5f;
  }

  @Override
  protected float widen(int stored, boolean srgb) {
    return toFloat(stored, srgb);
  }

  @Override
  protected float mix(int t00, int t10, int t01, int t11, int a, int b) {
    return toFloat(lerpBytes(lerpBytes(t00, t10, a), lerpBytes(t01, t11, a), b), false);
  }

  @Override
  public float mixLevels(TexelSource texture, float first, float second, float fraction) {
    if (filtersInFloat(texture)) {
      return lerp(first, second, fraction);
    }
    int mixed =
        lerpBytes((int) (first * 255 + 0.5f), (int) (second * 255 + 0.5f), (int) (fraction * 256));
    return toFloat(mixed, false);
  }

  private int lerpBytes(int p, int q, int weight) {
    int step = (q - p) * weight;
    int half = tiesToEven ? 127 + ((step >> 8) & 1) : 128;
    return p + ((step + half) >> 8);
  }

  @Override
  protected float lerp(float p, float q, float weight) {
    return Fma.of(weight, q - p, p);
  }

  /** A size that is a power of two repeats by masking the texel's index instead. */
  static boolean repeatsByFraction(int size, Wrap wrap) {
    return wrap == Wrap.REPEAT && Integer.bitCount(size) != 1;
  }

  private static float fract(float u) {
    return u - (float) Math.floor(u);
  }

  /** Folds a coordinate into 0..1, and NaN to 0. */
  private static float mirror(float u) {
    float half = u * 0.5f;
    float folded = Math.abs(2 * (half - (float) Math.rint(half)));
    return folded > 0 ? folded : 0;
  }

  /** x86 converts NaN and what does not fit to the least integer, where Java would saturate. */
  private static int toInt(double value) {
    return Math.abs(value) < 0x1p31 ? (int) value : Integer.MIN_VALUE;
  }
}
