package io.github.doodleraster.io;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Doodle.Motion;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.List;

/**
 * When an animation's frames are.
 *
 * @param start the time of the first frame, in seconds
 * @param rate frames a second
 * @param seconds the length, before it is rounded to whole frames
 */
record Timeline(double start, double rate, double seconds) {
  static final float MIN_RATE = 0.01f;
  static final float MAX_RATE = 1000;

  private static final int MAX_FRAMES = 1_000_000;
  private static final double DEFAULT_RATE = 25;
  private static final double DEFAULT_SECONDS = 2;
  private static final int DEFAULT_POSES = 10;

  /** The timeline for draws about which nothing is known. */
  static Timeline from(float start) {
    return new Timeline(start, DEFAULT_RATE, DEFAULT_SECONDS);
  }

  /**
   * One frame a pose if all that moves has one noise snap, so that each pose lasts as long.
   * Rounding changes the pose at half steps and flooring at whole ones, so frames lie a quarter of
   * a step from both, where no float error can repeat or skip a pose.
   */
  static Timeline of(Scene scene) {
    List<Float> snaps =
        scene.sprites().stream()
            .map(Sprite::doodle)
            .filter(Timeline::moves)
            .map(
                doodle ->
                    doodle.motion() == Motion.SNAPPED
                        ? doodle.noiseSnap() / doodle.clock().factor()
                        : 0)
            .distinct()
            .toList();
    float rate = snaps.size() == 1 ? 1 / snaps.get(0) : 0;
    if (rate < MIN_RATE || rate > DEFAULT_RATE) {
      return from(scene.time());
    }
    double halfSteps = Math.floor(2.0 * scene.time() * rate);
    return new Timeline((halfSteps + 0.5) / 2 / rate, rate, DEFAULT_POSES / (double) rate);
  }

  private static boolean moves(Doodle doodle) {
    return doodle.noiseScale() != 0
        && (doodle.motion() == Motion.SNAPPED || doodle.motion() == Motion.JITTER);
  }

  /** The number of frames, which is at least 1. */
  int frames() {
    double frames = Math.rint(seconds * rate);
    if (frames > MAX_FRAMES) {
      throw Require.refusal(
          "an animation",
          "at most " + MAX_FRAMES + " frames",
          (float) seconds + " s at " + (float) rate + " frames a second");
    }
    return Math.max(1, (int) frames);
  }

  /** The time that a frame's stages see. */
  float time(int frame) {
    return (float) (start + frame / rate);
  }

  /** When a frame appears, in ticks. Rounding this time, and not each delay, prevents drift. */
  long tick(int frame, int ticksPerSecond) {
    return Math.round(frame / rate * ticksPerSecond);
  }
}
