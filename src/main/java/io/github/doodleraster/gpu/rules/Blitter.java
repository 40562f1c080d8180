package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;

/** How a device makes mipmaps and resolves samples. By default as a draw would. */
public class Blitter {
  private static final BlendFactors REPLACE = BlendFactors.of(BlendFactor.ONE, BlendFactor.ZERO);

  private final Sampler sampler;
  private final Blender blender;

  public Blitter(Sampler sampler, Blender blender) {
    this.sampler = sampler;
    this.blender = blender;
  }

  /** The next mipmap of a clamped, bilinear level. Its first row is at v = 0. */
  public int[] downsample(TexelSource level, int width, int height) {
    int[] texels = new int[width * height];
    for (int i = 0; i < texels.length; i++) {
      texels[i] = copy(level, (i % width + 0.5f) / width, (i / width + 0.5f) / height);
    }
    return texels;
  }

  /** A sample of a level, stored in the level's format. */
  protected final int copy(TexelSource level, float u, float v) {
    return store(sampler.sample(level, u, v), level.colorSpace());
  }

  /** A colour as a draw with no blending stores it. */
  protected int store(Rgba color, ColorSpace space) {
    return blender.blend(color, 0, REPLACE, space);
  }

  /** The pixel that four samples resolve to. Four that are equal must give their own value. */
  public final int resolve(int s0, int s1, int s2, int s3, ColorSpace space) {
    if (s0 == s1 && s0 == s2 && s0 == s3) {
      return s0;
    }
    int pixel = 0;
    for (int at = 0; at <= 24; at += 8) {
      int channel =
          mean(
              (s0 >> at) & 255,
              (s1 >> at) & 255,
              (s2 >> at) & 255,
              (s3 >> at) & 255,
              space,
              at == 24);
      pixel |= channel << at;
    }
    return pixel;
  }

  /** Resolves one channel. */
  protected int mean(int a, int b, int c, int d, ColorSpace space, boolean isAlpha) {
    boolean notSrgb = isAlpha || space == ColorSpace.GAMMA;
    float sum =
        blender.decode(a, notSrgb)
            + blender.decode(b, notSrgb)
            + blender.decode(c, notSrgb)
            + blender.decode(d, notSrgb);
    return blender.store(sum * 0.25f, notSrgb, 0);
  }
}
