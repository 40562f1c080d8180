package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Offsets;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Finds each vertex's offset from the picture alone. Deterministic; not for several threads. */
public final class PoseFit {
  /** So many wrong pixels are not a few misplaced vertices, and are neither mended nor counted. */
  static final int HOPELESS = 1000;

  /** The first step as a share of the noise scale; the other steps are in pixels. */
  private static final double FIRST_SHARE = 0.4;

  private static final double LEAST_FIRST_STEP = 1.2;
  static final double LONGEST_STEP = 16;
  private static final double LAST_QUICK_STEP = 0.25;

  private static final double LAST_FINE_STEP = 0.08;

  /** Each step is this times the one before. */
  private static final double RATE = 0.7;

  /** An offset whose standard error is this or more, as a legal hash's own is, was not seen. */
  private static final double UNSEEN = 0.3;

  private static final int PATIENCE = 8;

  private final Variables variables;
  private final Observed observed;
  private final BitSet free;

  /** The noise scale in pixels, for the larger sprites. */
  private final double size;

  private Picture picture;

  /** A fit of some draws' unknowns to a capture. It is good for one call. */
  public PoseFit(Unknowns unknowns, Observed observed) {
    this.observed = observed;
    variables = new Variables(unknowns);
    picture = new Picture(variables, observed, Range.WIDE);
    free = variables.freeVertices(picture.triangles().toArray());
    double[] sizes = free.stream().mapToDouble(variables::pixelsPerUnit).sorted().toArray();
    size = sizes.length == 0 ? 0 : sizes[sizes.length * 3 / 4];
  }

  /** The pose to a few hundredths of the noise scale, even if the pixels are somewhat wrong. */
  public Measurement quick() {
    descend(firstStep(), LAST_QUICK_STEP);
    return measurement(new BitSet(), false);
  }

  /**
   * A pose in which every pixel is within one of some tolerances. If the effort runs out, the
   * vertices near the other pixels count as unseen, so long as half are left.
   *
   * @param isPatient whether to spend up to eight times the usual effort, which is a few seconds
   */
  public Optional<Measurement> thorough(List<Tolerance> tolerances, boolean isPatient) {
    descend(firstStep(), LAST_QUICK_STEP);
    double[] errors = errors();
    Range range = Range.around(variables, errors);
    guess(errors, range);
    picture = new Picture(variables, observed, range);
    // Now that most neighbours are in place, a second descent draws in those that the first missed.
    descend(range == Range.LEGAL ? LEAST_FIRST_STEP : firstStep(), LAST_FINE_STEP);
    List<Area> wrong = new LocalSearch(picture, isPatient ? PATIENCE : 1).run(tolerances);
    BitSet lost = new BitSet();
    Vertices pose = variables.vertices();
    wrong.forEach(pixel -> lost.or(variables.freeVertices(pose.trianglesNear(pixel, 1))));

    return wrong.size() < HOPELESS && 2 * lost.cardinality() <= free.cardinality()
        ? Optional.of(measurement(lost, wrong.isEmpty()))
        : Optional.empty();
  }

  /** The pose of a fit to some bounds that starts from some offsets. It may leave pixels wrong. */
  public Vertices near(double[] offsets, Tolerance loosest) {
    System.arraycopy(offsets, 0, variables.values, 0, offsets.length);
    System.arraycopy(offsets, 0, variables.guesses, 0, offsets.length);
    picture = new Picture(variables, observed, Range.LEGAL);
    descend(firstStep(), LAST_FINE_STEP);
    new LocalSearch(picture, 1).run(List.of(loosest));
    return variables.vertices();
  }

  /**
   * Guesses each offset from its twins, which hash the same point: in a crowd, what one sprite
   * hides another often shows. Twins still keep their own offsets, as one draw may be wrong alone.
   */
  private void guess(double[] errors, Range range) {
    IntFunction<List<Number>> point = offset -> List.of(variables.keys[offset / 2], offset % 2);
    Map<List<Number>, Integer> clearest = new HashMap<>();
    IntStream.range(0, errors.length)
        .filter(offset -> errors[offset] <= Offsets.SEEN)
        .forEach(
            offset ->
                clearest.merge(
                    point.apply(offset), offset, (a, b) -> errors[b] < errors[a] ? b : a));
    for (int offset = 0; offset < errors.length; offset++) {
      Integer twin = clearest.get(point.apply(offset));
      boolean hasTwin = twin != null && twin != offset;
      variables.guesses[offset] = hasTwin ? range.clamp(variables.values[twin]) : range.centre();
      if (hasTwin && errors[offset] > Offsets.SEEN) {
        variables.values[offset] = variables.values[twin];
      }
    }
  }

  private double firstStep() {
    return Math.min(LONGEST_STEP, Math.max(LEAST_FIRST_STEP, FIRST_SHARE * size));
  }

  private void descend(double from, double to) {
    for (double pixels = from; pixels > to; pixels *= RATE) {
      new Equations(picture, picture.regions(), Step.of(pixels), free).solve();
    }
  }

  private Measurement measurement(BitSet lost, boolean isMended) {
    double[] errors = errors();
    double[] inPixels = new double[errors.length];
    for (int i = 0; i < errors.length; i++) {
      double error = errors[variables.offset(i / 2, i % 2)];
      boolean isSeen = error < UNSEEN && !lost.get(variables.offset(i / 2, 0));
      inPixels[i] = isSeen ? error * variables.pixelsPerUnit(i) : Double.POSITIVE_INFINITY;
    }
    return new Measurement(variables.vertices(), inPixels, isMended);
  }

  /** The standard error of each offset. */
  private double[] errors() {
    // Errors are judged over steps about as long as those that are to be told from none.
    Step step = Step.of(Math.min(LONGEST_STEP, Math.max(0.5, size / 12)));
    Equations equations = new Equations(picture, picture.regions(), step, free);
    double snapping = Tolerance.ANY_DEVICE.subPixelStep() / 2;
    double[] errors = new double[variables.values.length];
    Arrays.setAll(
        errors, i -> StrictMath.hypot(equations.error(i), snapping / variables.pixelsPerUnit(i)));
    return errors;
  }
}
