package io.github.doodleraster.raster.plain;

/**
 * A pixel that a triangle covers.
 *
 * @param y the pixel's row, from the top
 * @param samples a bit for each of its samples that is covered
 */
public record Hit(Triangle triangle, int x, int y, int samples) {
  /** Whether a sample of the pixel is covered. */
  public boolean covers(int sample) {
    return ((samples >> sample) & 1) == 1;
  }
}
