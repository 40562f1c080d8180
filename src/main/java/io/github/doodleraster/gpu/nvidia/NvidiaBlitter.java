package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Blitter;
import io.github.doodleraster.gpu.rules.Fma;
import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.TexelSource;
import io.github.doodleraster.gpu.rules.Viewport;

/** Resolves through the texture filter, and makes a mipmap from an odd size with a box filter. */
final class NvidiaBlitter extends Blitter {
  private final Interpolator interpolator = new NvidiaInterpolator();
  private final NvidiaSampler sampler;
  private final NvidiaBlender blender;

  NvidiaBlitter(NvidiaSampler sampler, NvidiaBlender blender) {
    super(sampler, blender);
    this.sampler = sampler;
    this.blender = blender;
  }

  /**
   * The driver's shader rounds its coordinate down to a texel's corner. Along an even side that
   * coordinate should be whole, but interpolation can leave it just short, and then the level is
   * shifted by one texel.
   */
  @Override
  public int[] downsample(TexelSource level, int width, int height) {
    if (!isOdd(level.width()) && !isOdd(level.height())) {
      return super.downsample(level, width, height);
    }
    float[] planes = planes(level, width, height);
    int[] texels = new int[width * height];
    for (int i = 0; i < texels.length; i++) {
      int x = i % width;
      int y = i / width;
      Taps across = Taps.at((int) interpolator.evaluate(planes, 0, Slots.U, x, y), level.width());
      Taps up = Taps.at((int) interpolator.evaluate(planes, 0, Slots.V, x, y), level.height());
      texels[i] = store(box(level, across, up), level.colorSpace());
    }
    return texels;
  }

  /** The driver's shader encodes sRGB itself, and writes to the level as if it were plain. */
  @Override
  protected int store(Rgba c, ColorSpace space) {
    Rgba encoded =
        space == ColorSpace.GAMMA
            ? c
            : new Rgba(encode(c.r()), encode(c.g()), encode(c.b()), c.a());
    return super.store(encoded, ColorSpace.GAMMA);
  }

  private static float encode(float light) {
    return light < 0.0031308f
        ? light * 12.92f
        : (float) (1.055 * StrictMath.pow(light, 1 / 2.4) - 0.055);
  }

  private static boolean isOdd(int size) {
    return size > 1 && size % 2 == 1;
  }

  /** The planes of coordinates in the level's texels, over the next level. */
  private float[] planes(TexelSource level, int width, int height) {
    float[] v = new float[3 * Slots.STRIDE];
    for (int corner = 0, at = 0; corner < 3; corner++, at += Slots.STRIDE) {
      v[at + Slots.U] = corner / 2 * level.width();
      v[at + Slots.V] = corner % 2 * level.height();
      v[at + Slots.WINDOW_X] = corner / 2 * width;
      v[at + Slots.WINDOW_Y] = corner % 2 * height;
      v[at + Slots.SNAPPED_X] = v[at + Slots.WINDOW_X] * Viewport.PIXEL;
      v[at + Slots.SNAPPED_Y] = v[at + Slots.WINDOW_Y] * Viewport.PIXEL;
      v[at + Slots.INVERSE_W] = 1;
    }
    float[] planes = new float[PlaneSetup.floats(0)];
    interpolator
        .newSetup(new Target(width, height, level.colorSpace(), 1))
        .fit(v, 0, Slots.STRIDE, 2 * Slots.STRIDE, false, planes, 0);
    return planes;
  }

  private Rgba box(TexelSource level, Taps across, Taps up) {
    return mix(row(level, across, up.first), row(level, across, up.second), up);
  }

  private Rgba row(TexelSource level, Taps across, float v) {
    return mix(
        sampler.sample(level, across.first, v), sampler.sample(level, across.second, v), across);
  }

  private static Rgba mix(Rgba p, Rgba q, Taps taps) {
    return new Rgba(
        taps.mix(p.r(), q.r()),
        taps.mix(p.g(), q.g()),
        taps.mix(p.b(), q.b()),
        taps.mix(p.a(), q.a()));
  }

  @Override
  protected int mean(int a, int b, int c, int d, ColorSpace space, boolean isAlpha) {
    boolean srgb = space == ColorSpace.LINEAR && !isAlpha;
    float mean = sampler.finish(sampler.channel(null, srgb, a, b, c, d, 0.5f, 0.5f, 1), srgb);
    return space == ColorSpace.LINEAR ? NvidiaSrgb.encode(mean, isAlpha) : blender.toByte(mean);
  }

  /**
   * Two bilinear samples that cover three texels along an axis.
   *
   * @param first the coordinate of the one between the first two texels
   * @param second the coordinate of the third texel
   * @param weight the part of the box that lies over the third
   */
  private record Taps(float first, float second, float weight) {
    static Taps at(int corner, int size) {
      if (!isOdd(size)) {
        return new Taps((float) corner / size, 0, 0);
      }
      int half = size / 2;
      int texel = corner / 2;
      float step = 1f / size;
      return new Taps(
          (corner - 0.5f) * step + (float) half / (2 * half - texel) * step,
          (corner + 1.5f) / size,
          (texel + 1f) / size);
    }

    float mix(float p, float q) {
      return Fma.of(weight, q - p, p);
    }
  }
}
