package io.github.doodleraster.raster.plain;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.Texture;

/**
 * What a fragment stage is given.
 *
 * @param x the pixel's column
 * @param y the pixel's row, from the top
 * @param u the interpolated u
 * @param v the interpolated v
 * @param lod the level of detail
 * @param color the interpolated vertex colour
 * @param time the frame's time
 * @param texture the draw's texture
 * @param sampler the device's way of reading it
 */
public record PlainFragment(
    int x,
    int y,
    float u,
    float v,
    float lod,
    Rgba color,
    float time,
    MipChain texture,
    Sampler sampler)
    implements Fragment {
  @Override
  public Rgba sample(float u, float v) {
    return sampler.sample(texture, u, v, lod);
  }

  @Override
  public Rgba sample(Texture second, float u, float v) {
    return sampler.sample(new BoundTexture(second, ColorSpace.GAMMA), u, v);
  }
}
