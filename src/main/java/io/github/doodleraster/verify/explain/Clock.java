package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.check.Levels;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Painter;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Interrupts;
import io.github.doodleraster.verify.pose.Stages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Holds the frames of an animation against the scene's clock. It asks only which frames are the
 * same picture, so it needs neither the device's sine nor its hash.
 */
public final class Clock {
  /** Relative: a time this near to a step may fall on either side of it. */
  private static final float NEAR = 0x1p-18f;

  /** Two pictures plainly differ if so many pixels are off by more than rounding gives. */
  private static final int PLAINLY = 16;

  private static final int ROUNDING = 2;

  /**
   * The rates of wrong clocks: twice and half, others that are near, and Unity's {@code _Time.x}.
   */
  private static final float[] RATES = {2, 0.5f, 3, 4, 1 / 3f, 0.25f, 1.5f, 0.05f};

  /** Each picture that the scene draws goes by the first time at which it was seen. */
  private final Map<List<Object>, Float> byInputs = new HashMap<>();

  private final Map<List<Float>, Boolean> plainlyDifferent = new HashMap<>();

  /** At how many moments a wrong clock is started, over the length of the animation. */
  private static final int MOMENTS = 23;

  private final Given given;
  private final List<Observed> frames;
  private final double rate;

  /** For each frame, the first that is the same picture. */
  private final int[] firsts;

  /** The clock of some frames, at so many a second. */
  public Clock(Given given, List<Observed> frames, float rate) {
    this.given = given;
    this.frames = frames;
    this.rate = rate;
    firsts = new int[frames.size()];
    for (int n = 0; n < firsts.length; n++) {
      int[] picture = frames.get(n).nearest(new int[frames.get(n).pixels().length]);
      firsts[n] =
          IntStream.range(0, n)
              .filter(i -> firsts[i] == i && differing(frames.get(i), picture) == 0)
              .findFirst()
              .orElse(n);
    }
  }

  public int count() {
    return frames.size();
  }

  /** The time of a frame, in seconds. */
  public float time(int frame) {
    return (float) (given.list().time() + frame / rate);
  }

  /** The first frame that is the same picture as this one. */
  public int firstLike(int frame) {
    return firsts[frame];
  }

  private static long differing(Observed observed, int[] frame) {
    Interrupts.check();
    return IntStream.range(0, frame.length)
        .filter(at -> Levels.atWorst(observed.nearest(at, frame[at]), frame[at]) > ROUNDING)
        .limit(PLAINLY)
        .count();
  }

  /** The first frame that the scene's clock cannot give, or the {@link #count}. */
  public int firstWrong() {
    return firstWrong(this::time, firsts);
  }

  /** Whether frames that are all the same would be right too, although the scene moves later. */
  public boolean passesFrozen() {
    return firstWrong(this::time, new int[count()]) == count()
        && firstWrong(n -> time(0) + n * n * 0.13, new int[MOMENTS]) < MOMENTS;
  }

  /** The wrong clocks that give these frames, likeliest first. */
  public List<Change> faults() {
    if (IntStream.of(firsts).allMatch(first -> first == 0)) {
      return List.of(Change.of(Difference.TIME_FROZEN));
    }
    List<Change> faults = new ArrayList<>();
    if (IntStream.range(0, count()).allMatch(n -> firsts[n] == n)) {
      faults.add(Change.of(Difference.TIME_UNSNAPPED));
    }
    if (fitsFromAnyMoment(1)) {
      return List.of(Change.of(Difference.TIME_PHASE));
    }
    for (float factor : RATES) {

      if (fitsFromAnyMoment(factor)) {
        faults.add(Change.of(Difference.TIME_RATE, Key.RATE.is(factor)));
        break;
      }
    }
    return faults;
  }

  /** Whether the scene gives these frames at some rate, from one of several moments. */
  private boolean fitsFromAnyMoment(float factor) {
    return IntStream.range(0, MOMENTS)
        .anyMatch(
            late ->
                firstWrong(
                        n -> time(0) + (n + (double) late * count() / MOMENTS) * factor / rate,
                        firsts)
                    == count());
  }

  /**
   * The first frame that the scene cannot give at some times, or the number of frames.
   *
   * @param like for each frame, the first that is the same picture
   */
  private int firstWrong(IntToDoubleFunction time, int[] like) {
    List<Set<Float>> possible = new ArrayList<>();
    for (int n = 0; n < like.length; n++) {
      float seconds = (float) time.applyAsDouble(n);
      Set<Float> its =
          new TreeSet<>(List.of(pictureAt(seconds * (1 - NEAR)), pictureAt(seconds * (1 + NEAR))));
      for (int before = 0; before < n; before++) {
        boolean isSame = like[before] == like[n];
        Set<Float> others = possible.get(before);
        its.removeIf(
            one ->
                others.stream()
                    .noneMatch(other -> isSame ? !differPlainly(one, other) : !one.equals(other)));
      }
      if (its.isEmpty()) {
        return n;
      }
      possible.add(its);
    }
    return like.length;
  }

  private boolean differPlainly(float one, float other) {
    Function<Float, int[]> frame =
        seconds -> Painter.draw(given.list().withTime(seconds), Gpu.IEEE);
    return one != other
        && plainlyDifferent.computeIfAbsent(
            List.of(one, other),
            key ->
                differing(frames.get(0).showing(frame.apply(one)), frame.apply(other)) >= PLAINLY);
  }

  /**
   * The picture at a time. Two times share one if they give the same vertices and textures, and the
   * same frame.
   */
  private Float pictureAt(float seconds) {
    DrawList list = given.list().withTime(seconds);
    boolean mayReadTime = !Stages.onlySample(list);
    List<Object> inputs =
        List.of(
            Evaluation.IEEE.run(new Geometry(list)).digest(),
            list.draws().stream().map(Draw::texture).toList(),
            mayReadTime ? Arrays.hashCode(Painter.draw(list, Gpu.IEEE)) : 0);
    return byInputs.computeIfAbsent(inputs, key -> seconds);
  }
}
