package io.github.doodleraster.io;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Doodle.Motion;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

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
  private static final int MAX_DEFAULT_POSES = 120;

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
        scene.sprites().stream().flatMap(s -> holds(s).stream()).distinct().toList();
    float rate = snaps.size() == 1 ? 1 / snaps.get(0) : 0;
    if (rate < MIN_RATE || rate > DEFAULT_RATE) {
      return from(scene.time());
    }
    double halfSteps = Math.floor(2.0 * scene.time() * rate);
    return new Timeline((halfSteps + 0.5) / 2 / rate, rate, poses(scene) / (double) rate);
  }

  /** How long a pose lasts in each part of a sprite that moves; 0 where there is no telling. */
  private static List<Float> holds(Sprite sprite) {
    List<Float> holds = new ArrayList<>();
    Doodle doodle = sprite.doodle();
    float snap = doodle.noiseSnap() / doodle.clock().factor();
    if (sprite.vertexStage().isPresent()) {
      holds.add(0f);
    } else if (moves(doodle)) {
      holds.add(doodle.motion() == Motion.SNAPPED ? snap : 0);
    }
    if (sprite.drawings().size() > 1) {
      holds.add(snap);
    }
    FragmentStage stage = sprite.fragmentStage().orElse(Shading.PREMULTIPLIED);
    if (!PoseTracker.isBuiltIn(stage)) {
      holds.add(0f);
    } else if (stage instanceof Boil boil) {
      holds.add(boil.hold());
    }
    return holds;
  }

  /** Enough poses that drawings and boils which loop end where they began, if that is not many. */
  private static int poses(Scene scene) {
    int[] loops =
        scene.sprites().stream()
            .flatMapToInt(
                s ->
                    IntStream.of(
                        s.drawings().size(),
                        s.fragmentStage().orElse(null) instanceof Boil boil ? boil.loop() : 0))
            .filter(loop -> loop > 1)
            .toArray();
    return IntStream.rangeClosed(DEFAULT_POSES, MAX_DEFAULT_POSES)
        .filter(poses -> Arrays.stream(loops).allMatch(loop -> poses % loop == 0))
        .findFirst()
        .orElse(DEFAULT_POSES);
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
