package io.github.doodleraster.io;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Timed;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.raster.stage.ForwardingStage;
import io.github.doodleraster.raster.stage.StagePair;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Doodle.Motion;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.PoseClock;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  /** For its loops to come round, an animation may grow to this many times its usual length. */
  private static final int MAX_GROWTH = 100;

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
      return from(scene.time()).looping(scene);
    }
    double halfSteps = Math.floor(2.0 * scene.time() * rate);
    return new Timeline((halfSteps + 0.5) / 2 / rate, rate, DEFAULT_POSES / (double) rate)
        .looping(scene);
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
    sprite.fragmentStage().ifPresent(stage -> addHolds(stage, holds));
    return holds;
  }

  private static void addHolds(FragmentStage stage, List<Float> holds) {
    if (!(stage instanceof ArrayStage)) {
      holds.add(stage instanceof Timed timed ? timed.hold() : 0f);
    }
    if (stage instanceof ForwardingStage outer) {
      addHolds(outer.shading(), holds);
    }
  }

  /** This timeline, made longer if that lets all that loops in a scene end where it began. */
  private Timeline looping(Scene scene) {
    double[] cycles =
        scene.sprites().stream()
            .flatMapToDouble(this::cycles)
            .filter(cycle -> cycle > 0)
            .distinct()
            .toArray();
    int length =
        IntStream.rangeClosed(frames(), MAX_GROWTH * frames())
            .filter(n -> Arrays.stream(cycles).allMatch(cycle -> isWhole(n / rate / cycle)))
            .findFirst()
            .orElse(frames());
    return new Timeline(start, rate, length / rate);
  }

  /** The seconds after which each part of a sprite starts again; 0 for one that never does. */
  private DoubleStream cycles(Sprite sprite) {
    DoubleStream.Builder cycles = DoubleStream.builder();
    Doodle own = sprite.doodle();
    doodles(sprite.vertexStage().orElse(own))
        .filter(Timeline::moves)
        .forEach(it -> addCycles(it, cycles));
    if (sprite.drawings().size() > 1) {
      addCycles(own, cycles);
      cycles.add(hold(own) * sprite.drawings().size());
    }
    if (sprite.fragmentStage().orElse(null) instanceof Timed timed) {
      cycles.add((double) timed.hold() * timed.loop());
    }
    return cycles.build();
  }

  private static double hold(Doodle doodle) {
    return (double) doodle.noiseSnap() / doodle.clock().factor();
  }

  private static Stream<Doodle> doodles(VertexStage stage) {
    if (stage instanceof StagePair pair) {
      return Stream.concat(doodles(pair.first()), doodles(pair.second()));
    }
    return stage instanceof Doodle doodle ? Stream.of(doodle) : Stream.empty();
  }

  private void addCycles(Doodle doodle, DoubleStream.Builder cycles) {
    PoseClock clock = doodle.clock();
    double hold = hold(doodle);
    cycles.add(hold * clock.loop());
    cycles.add(doodle.hash() instanceof PortableHash hash ? hold * hash.loop() : 0);
    // A long wrap only keeps an engine's time precise, and is no loop that anyone would see.
    double wrap = (double) clock.wrap() / clock.factor();
    cycles.add(wrap <= seconds ? wrap : 0);
  }

  /** Whole but for the rounding of a few floats. */
  private static boolean isWhole(double count) {
    return Math.abs(count - Math.rint(count)) <= 1e-6 * count;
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
