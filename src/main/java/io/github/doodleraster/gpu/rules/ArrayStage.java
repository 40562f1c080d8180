package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Arithmetic;

/**
 * A fragment stage that samples once, at its own uv, reads nothing else but the colour, and has
 * loops that shade a whole batch. The renderer can then sample ahead of it, and skip what will not
 * show. Equal ones give equal results.
 */
public interface ArrayStage {
  /**
   * Shades the filtered texels in a batch's channels, under one tint or else each fragment's
   * colour.
   */
  void shadeAll(Batch batch, float[] tint, boolean oneColor, Arithmetic gpu);

  /** Whether a texel of alpha 0 gives black, if all such texels are black or if they are not. */
  boolean blackensTransparent(boolean texelsAreBlack);

  /** Whether an opaque texel under a white colour comes out as it is. */
  boolean keepsTexels();

  /**
   * Whether inputs within 0..1 give a colour within 0..1, and if premultiplied within its alpha.
   */
  boolean staysInRange();
}
