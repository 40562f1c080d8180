package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.Blitter;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.TexelSource;

/** Blits have a routine of their own, which works in floats from 0 to 255. */
final class SwiftShaderBlitter extends Blitter {
  SwiftShaderBlitter(Sampler sampler, Blender blender) {
    super(sampler, blender);
  }

  @Override
  public int[] downsample(TexelSource level, int width, int height) {
    float stepX = (float) level.width() / width;
    float stepY = (float) level.height() / height;
    int[] texels = new int[width * height];
    for (int i = 0; i < texels.length; i++) {
      texels[i] =
          bilinear(
              level,
              0.5f * stepX + i % width * stepX - 0.5f,
              0.5f * stepY + i / width * stepY - 0.5f);
    }
    return texels;
  }

  /** The texel at a place among the centres of a level's texels. */
  private static int bilinear(TexelSource level, float x, float y) {
    int x0 = (int) x;
    int y0 = (int) y;
    int x1 = Math.min(x0 + 1, level.width() - 1);
    int y1 = Math.min(y0 + 1, level.height() - 1);
    int texel = 0;
    for (int at = 0; at <= 24; at += 8) {
      float low = mix(read(level, x0, y0, at), read(level, x1, y0, at), x - x0);
      float high = mix(read(level, x0, y1, at), read(level, x1, y1, at), x - x0);
      texel |= store(mix(low, high, y - y0), level.colorSpace(), at == 24) << at;
    }
    return texel;
  }

  private static float read(TexelSource level, int x, int y, int shift) {
    return load((level.texel(x, y) >> shift) & 255, level.colorSpace(), shift == 24);
  }

  /** A plain target takes a shortcut: means of pairs, each rounded up. */
  @Override
  protected int mean(int a, int b, int c, int d, ColorSpace space, boolean isAlpha) {
    if (space == ColorSpace.GAMMA) {
      return ((a + b + 1) / 2 + (c + d + 1) / 2 + 1) / 2;
    }
    float sum =
        load(a, space, isAlpha)
            + load(b, space, isAlpha)
            + load(c, space, isAlpha)
            + load(d, space, isAlpha);
    return store(sum * 0.25f, space, isAlpha);
  }

  private static float mix(float p, float q, float fraction) {
    return p * (1 - fraction) + q * fraction;
  }

  /** In an sRGB image even alpha is scaled down to 1 and up again, which can change a last bit. */
  private static float load(int stored, ColorSpace space, boolean isAlpha) {
    float c = stored * (1f / 255);
    return space == ColorSpace.GAMMA
        ? stored
        : (isAlpha ? c : SwiftShaderBlender.toLinear(c)) * 255;
  }

  private static int store(float value, ColorSpace space, boolean isAlpha) {
    float c = value * (1f / 255);
    return (int)
        Math.rint(
            space == ColorSpace.GAMMA ? value : (isAlpha ? c : SwiftShaderBlender.toSrgb(c)) * 255);
  }
}
