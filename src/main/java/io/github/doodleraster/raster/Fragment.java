package io.github.doodleraster.raster;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Batch;

/** One pixel of one triangle, as a {@link FragmentStage} sees it. A stage must not keep it. */
public interface Fragment {
  /** The pixel's column, from the left. */
  int x();

  /** The pixel's row, from the top. */
  int y();

  /** The interpolated texture coordinate across the image. */
  float u();

  /** The interpolated texture coordinate along the image's height. */
  float v();

  /** The interpolated vertex colour. */
  Rgba color();

  /**
   * The draw's texture at any coordinates, filtered as the device does. The level of detail is that
   * of the fragment's own u and v.
   */
  Rgba sample(float u, float v);

  /**
   * A second texture, such as noise, with its own filter and wrap. It is read as data: with no
   * mipmaps, and not decoded from sRGB unless it asks to be.
   */
  Rgba sample(Texture texture, float u, float v);

  /** The frame's time, in seconds. */
  float time();

  /**
   * GLSL's {@code discard}. A stage that returns this very object leaves the pixel as it is,
   * whatever the blend: {@code return fragment.discard();}.
   */
  default Rgba discard() {
    return Batch.DISCARDED;
  }
}
