package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.ColorSpace;

/**
 * What a frame is drawn into. It is sRGB if it is {@code LINEAR}, and has 1 or 4 samples a pixel.
 */
public record Target(int width, int height, ColorSpace colorSpace, int samples) {
  /** The standard pattern of Direct3D and Vulkan. Its samples are in order of window y. */
  private static final int[] EIGHTHS_ALONG_X = {3, 7, 1, 5};

  /** Where a sample is along window x, in 1/256 pixel from its pixel's corner. */
  public int sampleX(int sample) {
    return samples == 1 ? Viewport.PIXEL / 2 : EIGHTHS_ALONG_X[sample] * Viewport.PIXEL / 8;
  }

  /** The same along window y. Rows of samples are evenly spaced. */
  public int sampleY(int sample) {
    return (2 * sample + 1) * Viewport.PIXEL / (2 * samples);
  }

  public float halfWidth() {
    return width / 2f;
  }

  public float halfHeight() {
    return height / 2f;
  }
}
