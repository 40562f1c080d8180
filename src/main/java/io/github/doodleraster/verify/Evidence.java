package io.github.doodleraster.verify;

import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.SamplePixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Whether a fit is more than chance. Chance is counted in independent facts, not in pixels: a quad
 * has four offsets, and a flat area one colour, however large they are. A fact that would hold by
 * chance once in 2^n times is worth n bits.
 */
final class Evidence {
  /** What is needed beyond the bits that pay for the number of tries: 1 chance in 1,000. */
  static final int MARGIN_BITS = 10;

  /** Random offsets tried for a point, which make it worth at most 8 bits. */
  private static final int TRIALS = 256;

  /**
   * The last point gets more trials, to supply the bits that are still missing, as in a close-up of
   * one vertex. The points that have no pixel of their own move with it.
   */
  private static final int LAST_TRIALS = 1 << 14;

  /** Once so many of them have fitted, the point's chance is known well enough. */
  private static final int ENOUGH_FITS = 8;

  /** The effort spent on {@link #sensitivePixels}. More could only turn a doubt into a verdict. */
  private static final int WHOLE_POSES = 4;

  private static final int MOST_PIXELS = 768;

  private final Trial trial;
  private final Map<Comparison, Boolean> singledOut = new HashMap<>();

  Evidence(Trial trial) {
    this.trial = trial;
  }

  /**
   * Whether a pose with random offsets would hardly fit as this one does. It moves one point of the
   * mesh at a time to where another hash puts it, and counts how often the pixels fail to notice.
   *
   * @param tries how many poses were tried before this one fitted
   */
  boolean singlesOutPose(Comparison fit, double tries) {
    double needed = MARGIN_BITS + log2(tries);
    return singledOut.computeIfAbsent(
        fit,
        k ->
            reaches(needed, fit, trial.samples.sharp(fit.observed()))
                || reaches(needed, fit, sensitivePixels(fit)));
  }

  /**
   * Some of the pixels that are wrong in a few random poses. They cost whole frames to find, but
   * the sharpest pixels may be those with the widest bounds, as in minified art.
   */
  private int[] sensitivePixels(Comparison fit) {
    int[] all = IntStream.range(0, trial.geometry.vertexCount()).toArray();
    BitSet wrong = new BitSet();
    for (int pose = 0; pose < WHOLE_POSES && wrong.cardinality() < MOST_PIXELS; pose++) {
      BitSet more = fit.with(trial.randomPoses().move(fit.reference().vertices(), all)).wrong();
      if (more.isEmpty()) {
        return new int[0]; // A random pose fits, so there is nothing to prove.
      }
      wrong.or(more);
    }
    int[] pixels = wrong.stream().toArray();
    int count = Math.min(MOST_PIXELS, pixels.length);
    return IntStream.range(0, count)
        .map(i -> pixels[(int) ((long) i * pixels.length / count)])
        .toArray();
  }

  /** Whether some of the pixels alone are worth so many bits. */
  private boolean reaches(double needed, Comparison fit, int[] pixels) {
    RandomPoses random = trial.randomPoses();
    double bits = 0;
    Map<Integer, List<Integer>> facts = byPoint(fit, pixels);
    int left = facts.size();
    for (Map.Entry<Integer, List<Integer>> fact : facts.entrySet()) {
      boolean isLast = --left == 0;
      IntPredicate moves = point -> point == fact.getKey() || isLast && !facts.containsKey(point);
      int[] vertices =
          IntStream.range(0, trial.geometry.vertexCount())
              .filter(vertex -> moves.test(trial.geometry.point(vertex)))
              .toArray();
      int tried = 0;
      int fitted = 0;
      int most = isLast ? LAST_TRIALS : TRIALS;
      double worth = 0;
      while (tried < most && fitted < ENOUGH_FITS && bits + worth < needed) {
        Comparison moved = fit.with(random.move(fit.reference().vertices(), vertices));
        fitted += SamplePixels.allMatch(fact.getValue(), moved.pixelTest()) ? 1 : 0;
        worth = log2((++tried + 1.0) / (fitted + 1));
      }
      bits += worth;
      if (bits >= needed) {
        return true;
      }
    }
    return false;
  }

  /** Gives each pixel to the nearest corner of a triangle over it, so that none counts twice. */
  private Map<Integer, List<Integer>> byPoint(Comparison fit, int[] pixels) {
    Vertices vertices = fit.reference().vertices();
    Geometry geometry = vertices.geometry();
    int width = fit.observed().width();
    Map<Integer, List<Integer>> samples = new LinkedHashMap<>();
    for (int at : pixels) {
      Arrays.stream(vertices.trianglesNear(at % width, at / width, 1))
          .flatMap(triangle -> IntStream.range(0, 3).map(i -> geometry.corner(triangle, i)))
          .boxed()
          .min(
              Comparator.comparingDouble(
                  vertex -> vertices.distance(vertex, at % width, at / width)))
          .map(trial.geometry::point)
          .ifPresent(point -> samples.computeIfAbsent(point, k -> new ArrayList<>()).add(at));
    }
    return samples;
  }

  /**
   * Whether a fit predicts the colours that its rival gets wrong, and does not merely have wider
   * bounds. Each pair of an expected and a captured colour is one fact, worth a bit for each
   * halving of a channel's error.
   *
   * @param rivalIsLegal whether the rival fits within looser bounds. Some device may then round
   *     each fact that way, so none is worth more than one bit
   * @param tries how many other explanations were tried
   */
  boolean predictsColors(Comparison fit, Hypothesis rival, boolean rivalIsLegal, double tries) {
    Comparison other = fit.with(rival);
    int[] predicted = fit.reference().render();
    int[] expected = other.reference().render();
    int width = rival.observed().width();
    Map<Long, Double> facts = new HashMap<>();
    other.wrong().stream()
        .forEach(
            at -> {
              int x = at % width;
              int y = at / width;
              facts.computeIfAbsent(
                  (long) expected[at] << 32 ^ rival.observed().pixel(x, y),
                  k ->
                      errorBits(rival.observed(), x, y, expected[at])
                          - errorBits(fit.observed(), x, y, predicted[at]));
            });
    double bits = facts.values().stream().mapToDouble(Double::doubleValue).sum();
    return bits >= Math.max(MARGIN_BITS, facts.size())
        && (!rivalIsLegal || facts.size() >= MARGIN_BITS + log2(tries));
  }

  private static double errorBits(Observed observed, int x, int y, int expected) {
    int found = observed.nearest(x, y, expected);
    double product = 1;
    for (int shift = 0; shift < 32; shift += 8) {
      product *= 1 + Math.abs((found >>> shift & 255) - (expected >>> shift & 255));
    }
    return log2(product);
  }

  private static double log2(double x) {
    return StrictMath.log(x) / StrictMath.log(2);
  }
}
