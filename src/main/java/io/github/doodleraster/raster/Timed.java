package io.github.doodleraster.raster;

/**
 * A fragment stage that changes in steps. An animation of a scene then shows each step once, and
 * comes round with the loop.
 */
public interface Timed {
  /** How long a step lasts, in seconds. */
  float hold();

  /** After how many steps it starts again, or 0 for never. */
  default int loop() {
    return 0;
  }
}
