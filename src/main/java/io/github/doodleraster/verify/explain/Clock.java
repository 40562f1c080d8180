package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Painter;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Interrupts;
import io.github.doodleraster.verify.pose.Offsets;
import io.github.doodleraster.verify.pose.Stages;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Holds the frames of an animation against the scene's clock. It asks only which frames are the
 * same picture, so it needs neither the device's sine nor its hash.
 */
public final class Clock {
  /** Relative: a time this near to a step may fall on either side of it. */
  private static final float NEAR = 0x1p-18f;

  /**
   * Two pictures plainly differ if so many pixels are off by more levels than two devices' rounding
   * gives.
   */
  private static final int PLAINLY = 16;

  private static final int ROUNDING_LEVELS = 4;

  /**
   * The rates of wrong clocks: twice and half, others that are near, and Unity's {@code _Time.x}.
   */
  private static final float[] RATES = {2, 0.5f, 3, 4, 1 / 3f, 0.25f, 1.5f, 0.05f};

  /** At how many moments a wrong clock is started, over the length of the animation. */
  private static final int STARTS = 23;

  /** Seconds after the first frame, at one of which any scene that moves has done so. */
  private static final double[] LATER = {0, 0.13, 0.7, 3.1, 17, 130};

  /** So many offsets that are the same in two poses are no accident. */
  private static final int LEAST_OFFSETS = 6;

  /** How two captures compare. */
  private enum Likeness {
    EQUAL,
    NEAR,
    DIFFERENT
  }

  private final Given given;
  private final List<Observed> frames;
  private final double rate;
  private final Map<List<Integer>, Likeness> likenesses = new HashMap<>();

  /**
   * A picture of the scene goes by the first time at which it was drawn. These are those times, by
   * all that decides a picture.
   */
  private final Map<List<Object>, Float> pictures = new HashMap<>();

  private final Map<List<Float>, Boolean> plainlyDifferent = new HashMap<>();

  /** The clock of some frames, at so many a second. */
  public Clock(Given given, List<Observed> frames, float rate) {
    this.given = given;
    this.frames = frames;
    this.rate = rate;
  }

  public int count() {
    return frames.size();
  }

  /** The time of a frame, in seconds. */
  public float time(int frame) {
    return (float) (given.list().time() + frame / rate);
  }

  /**
   * Whether a frame has the bytes of the one before, as the scene has, so that one verdict serves
   * both.
   */
  public boolean repeats(int frame) {
    return frame > 0
        && frames.get(frame - 1).hasAlpha() == frames.get(frame).hasAlpha()
        && frames.get(frame - 1).coding() == frames.get(frame).coding()
        && likeness(frame - 1, frame) == Likeness.EQUAL
        && pictureAt(time(frame - 1)) == pictureAt(time(frame));
  }

  private Likeness likeness(int one, int other) {
    return likenesses.computeIfAbsent(
        List.of(one, other),
        key -> {
          // What either lacks, such as alpha, is taken from the other.
          int[] blank = new int[frames.get(one).pixels().length];
          int[] picture = frames.get(other).nearest(frames.get(one).nearest(blank));
          return differPlainly(frames.get(one), picture)
              ? Likeness.DIFFERENT
              : frames.get(one).differing(picture) == 0 ? Likeness.EQUAL : Likeness.NEAR;
        });
  }

  private static boolean differPlainly(Observed observed, int[] frame) {
    Interrupts.check();
    IntPredicate differs = at -> observed.levelsOff(at, frame) > ROUNDING_LEVELS;
    return IntStream.range(0, frame.length).filter(differs).limit(PLAINLY).count() == PLAINLY;
  }

  /** The first frame that the scene's clock cannot give, or the {@link #count}. */
  public int firstWrong() {
    return firstWrong(this::time, count(), this::likeness);
  }

  /** Whether frames that are all the same would be right too, although the scene moves later. */
  public boolean passesFrozen() {
    BiFunction<Integer, Integer, Likeness> frozen = (one, other) -> Likeness.EQUAL;
    return firstWrong(this::time, count(), frozen) == count()
        && firstWrong(n -> time(0) + LATER[n], LATER.length, frozen) < LATER.length;
  }

  /** The wrong clocks that give these frames, likeliest first. */
  public List<Change> faults() {
    Set<Likeness> steps =
        IntStream.range(1, count()).mapToObj(n -> likeness(n - 1, n)).collect(Collectors.toSet());
    if (steps.equals(Set.of(Likeness.EQUAL))) {
      return List.of(Change.of(Difference.TIME_FROZEN));
    }
    if (fitsFromAnyMoment(1)) {
      return List.of(Change.of(Difference.TIME_PHASE));
    }
    List<Change> faults = new ArrayList<>();
    if (!steps.contains(Likeness.EQUAL)) {
      faults.add(Change.of(Difference.TIME_UNSNAPPED));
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
    return IntStream.range(0, STARTS)
        .anyMatch(
            late ->
                firstWrong(
                        n -> time(0) + (n + (double) late * count() / STARTS) * factor / rate,
                        count(),
                        this::likeness)
                    == count());
  }

  /** The first of so many frames that the scene cannot give at some times, or their number. */
  private int firstWrong(
      IntToDoubleFunction time, int count, BiFunction<Integer, Integer, Likeness> likeness) {
    List<Set<Float>> possible = new ArrayList<>();
    for (int n = 0; n < count; n++) {
      float seconds = (float) time.applyAsDouble(n);
      Set<Float> its =
          new TreeSet<>(List.of(pictureAt(seconds * (1 - NEAR)), pictureAt(seconds * (1 + NEAR))));
      for (int before = 0; before < n; before++) {
        Likeness found = likeness.apply(before, n);
        Set<Float> others = possible.get(before);
        its.removeIf(one -> others.stream().noneMatch(other -> mayGive(found, one, other)));
      }
      if (its.isEmpty()) {
        return n;
      }
      possible.add(its);
    }
    return count;
  }

  /** Whether a device may draw two of the scene's pictures with some likeness. */
  private boolean mayGive(Likeness found, float one, float other) {
    if (one == other) {
      return found != Likeness.DIFFERENT;
    }
    if (found != Likeness.EQUAL) {
      return true;
    }
    Function<Float, int[]> frame =
        seconds -> Painter.draw(given.list().withTime(seconds), Gpu.IEEE);
    return !plainlyDifferent.computeIfAbsent(
        List.of(one, other),
        key -> differPlainly(frames.get(0).showing(frame.apply(one)), frame.apply(other)));
  }

  /**
   * The picture at a time, by the first time that gave it. Two times share one if they give the
   * same vertices and textures, and the same frame.
   */
  private float pictureAt(float seconds) {
    DrawList list = given.list().withTime(seconds);
    List<Object> inputs =
        List.of(
            poseAt(seconds).digest(),
            list.draws().stream().map(Draw::texture).toList(),
            Stages.onlySample(list) ? 0 : Arrays.hashCode(Painter.draw(list, Gpu.IEEE)));
    return pictures.computeIfAbsent(inputs, key -> seconds);
  }

  private Vertices poseAt(float seconds) {
    return Evaluation.IEEE.run(new Geometry(given.list().withTime(seconds)));
  }

  /**
   * The draws that have the same measured offsets in two frames, where the scene surely gives them
   * others. Whole pictures do not show that while anything else moves.
   */
  public Set<Integer> frozenDraws(int earlier, Offsets before, int later, Offsets after) {
    Vertices from = poseAt(time(earlier) * (1 + Math.signum(time(earlier)) * NEAR));
    Vertices to = poseAt(time(later) * (1 - Math.signum(time(later)) * NEAR));
    Set<Integer> frozen = new TreeSet<>();
    for (int draw = 0; draw < given.list().draws().size(); draw++) {
      int its = draw;
      int[] seen =
          IntStream.of(before.independent(other -> other == its)).filter(after::isSeen).toArray();
      IntPredicate isSame =
          at ->
              Math.abs(before.values[at] - after.values[at])
                  <= 2 * (before.errors[at] + after.errors[at]);
      boolean moves =
          from.geometry().verticesOf(draw).anyMatch(vertex -> from.distance(vertex, to) > 1);
      if (moves
          && seen.length >= LEAST_OFFSETS
          && 10 * IntStream.of(seen).filter(isSame).count() >= 9L * seen.length) {
        frozen.add(draw);
      }
    }
    return frozen;
  }

  /** The fault of such draws. */
  public static Change frozen(Set<Integer> draws) {
    return Change.of(Difference.TIME_FROZEN).on(draws);
  }
}
