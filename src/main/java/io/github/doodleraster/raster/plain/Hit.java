package io.github.doodleraster.raster.plain;

import io.github.doodleraster.gpu.Rgba;

/**
 * A triangle's attributes at a pixel that it covers.
 *
 * @param triangle the triangle
 * @param x the pixel's column
 * @param y the pixel's row, from the top
 * @param samples a bit for each of its samples that is covered
 * @param u the interpolated u
 * @param v the interpolated v
 * @param lod the level of detail, or 0 where the texture has no use for one
 * @param color the interpolated vertex colour
 */
public record Hit(
    Triangle triangle, int x, int y, int samples, float u, float v, float lod, Rgba color) {
  /** Whether a sample of the pixel is covered. */
  public boolean covers(int sample) {
    return (samples >> sample & 1) == 1;
  }
}
