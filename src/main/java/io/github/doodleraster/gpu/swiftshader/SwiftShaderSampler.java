package io.github.doodleraster.gpu.swiftshader;

import static io.github.doodleraster.gpu.swiftshader.SwiftShaderArithmetic.belowOne;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.TexelSource;

/** A texture with a bilinear filter is addressed and mixed in float, and any other in 16 bits. */
final class SwiftShaderSampler extends Sampler {
  /** A channel of 1: a byte is widened by a shift. */
  private static final int ONE = 0xff00;

  @Override
  protected int nearest(TexelSource texture, boolean alongU, float coordinate) {
    if (texture.mixesFilters()) {
      return (int) texels(texture, alongU, coordinate);
    }
    Wrap wrap = texture.wrap(alongU);
    float scaled = coordinate * 0x10000;
    int fixed;
    if (wrap == Wrap.CLAMP) {
      fixed = Math.max(0, Math.min(0xffff, (int) scaled));
    } else {
      // x86 converts what does not fit to the least integer, whose low bits are 0.
      fixed = Math.abs(scaled) < 0x1p31f ? (int) scaled : 0;
      fixed = wrap == Wrap.MIRROR && (fixed & 0x10000) != 0 ? ~fixed : fixed;
    }
    return ((fixed & 0xffff) * texture.size(alongU)) >> 16;
  }

  @Override
  protected int bilinear(TexelSource texture, boolean alongU, float coordinate) {
    return (int) Math.floor(position(texture, alongU, coordinate) * 256);
  }

  @Override
  public float fraction(TexelSource texture, boolean alongU, float coordinate) {
    if (texture.filter() == Filter.NEAREST) {
      return 0;
    }
    float position = position(texture, alongU, coordinate);
    return position - (float) Math.floor(position);
  }

  @Override
  public boolean hasByteFractions(TexelSource texture) {
    return texture.filter() == Filter.NEAREST;
  }

  /** Among texel centres. */
  private static float position(TexelSource texture, boolean alongU, float u) {
    return texels(texture, alongU, u) - 0.5f;
  }

  /** From the texture's edge, after the coordinate has been wrapped into 0..1. */
  private static float texels(TexelSource texture, boolean alongU, float u) {
    float wrapped =
        switch (texture.wrap(alongU)) {
          case CLAMP -> u > 0 ? u : 0;
          case REPEAT -> u - (float) Math.floor(u);
          case MIRROR -> 2 * Math.abs(u * 0.5f - (float) Math.rint(u * 0.5f));
        };
    return belowOne(wrapped) * texture.size(alongU);
  }

  /** Only a nearest sample comes here, and its four texels are one. */
  @Override
  protected float mix(int t00, int t10, int t01, int t11, int a, int b) {
    return widen(t00, false);
  }

  @Override
  public float finish(float filtered, boolean srgb) {
    return filtered * (1f / ONE);
  }

  /** The bits of the fourth power, read as an integer. */
  @Override
  protected float log2OfRoot(float square) {
    return ((float) Float.floatToRawIntBits(square * square) - 0x3f800000) * 0x1p-25f;
  }

  @Override
  protected float widen(int stored, boolean srgb) {
    return srgb ? Decoded.LIGHT[stored] : stored << 8;
  }

  /** The light of each sRGB byte in 16 bits, which only a linear scene pays for. */
  private static final class Decoded {
    static final int[] LIGHT = new int[256];

    static {
      for (int i = 0; i < LIGHT.length; i++) {
        float c = i / 255f;
        float light =
            c <= 0.04045f ? c / 12.92f : (float) StrictMath.pow((c + 0.055f) / 1.055f, 2.4f);
        LIGHT[i] = (int) (light * ONE + 0.5f);
      }
    }
  }
}
