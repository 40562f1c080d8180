package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Api;
import java.util.Optional;

/** How a device takes clip space to window space. */
public interface Viewport {
  /** Fraction bits of a snapped window coordinate. */
  int SUBPIXEL_BITS = 8;

  /** One pixel, in snapped units. */
  int PIXEL = 1 << SUBPIXEL_BITS;

  /** A window coordinate in 1/256 pixel, ties to even. */
  static float subpixels(float window) {
    float scaled = window * PIXEL;
    // Floats from 2^23 are whole, so the addition rounds, and sooner than rint does.
    return scaled > 0 && scaled < 0x1p23f ? scaled + 0x1p23f - 0x1p23f : (float) Math.rint(scaled);
  }

  /** How many fraction bits a snapped vertex has. */
  default int subPixelBits() {
    return 8;
  }

  /** The viewport where the target has a depth buffer, if that is another. */
  default Optional<Viewport> withDepthBuffer() {
    return Optional.empty();
  }

  /** The API whose conventions this follows. */
  Api api();

  /** A clip y, negated if window y grows the other way. */
  default float alongWindowY(float y) {
    return api() == Api.VULKAN ? -y : y;
  }

  /** The row of the picture, from its top, that has this window y; and the reverse. */
  default int pictureRow(int y, int height) {
    return api() == Api.VULKAN ? y : height - 1 - y;
  }

  /** The clip z of the near plane. */
  default float near(float w) {
    return api() == Api.VULKAN ? 0 : -w;
  }

  /**
   * Fills in the slots from {@link Slots#WINDOW_X} to {@link Slots#OUTSIDE} of the vertex that
   * starts at {@code at}.
   */
  void project(float[] vertices, int at, float halfWidth, float halfHeight);

  /** Whether a pixel centre on a horizontal edge goes to the triangle of lesser window y. */
  boolean ownsTopEdges();

  /** An assembler for one thread, and for one kind of target. */
  Assembler newAssembler(Target target);
}
