package io.github.doodleraster.raster;

import io.github.doodleraster.gpu.Rgba;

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
   * What the vertex stage left in {@link Vertex#varying}, interpolated like the uv.
   *
   * @throws IllegalArgumentException unless {@link Draw#withVaryings} asked for that many
   */
  float varying(int index);

  /**
   * GLSL's {@code dFdx}: how much a value grows from the left pixel of this 2 x 2 quad to the right
   * one. The stage is run on the quad's other pixels up to the same call. One that never gets there
   * counts as having this pixel's value.
   */
  float dFdx(float value);

  /**
   * GLSL's {@code dFdy}: the same from the lower pixel to the upper one, and through Vulkan the
   * reverse.
   */
  float dFdy(float value);

  /** GLSL's {@code fwidth}, which is {@code abs(dFdx(value)) + abs(dFdy(value))}. */
  default float fwidth(float value) {
    return Math.abs(dFdx(value)) + Math.abs(dFdy(value));
  }

  /**
   * The draw's texture at any coordinates, filtered as the device does. The level of detail comes
   * from their {@link #dFdx derivatives}.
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
   * GLSL's {@code discard}: from this call on, the fragment leaves its pixel as it is, whatever the
   * stage returns. It gives transparent black, for {@code return fragment.discard();}.
   */
  Rgba discard();
}
