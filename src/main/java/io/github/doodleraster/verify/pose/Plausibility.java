package io.github.doodleraster.verify.pose;

import io.github.doodleraster.verify.pose.Judgement.Grade;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Judges a measured pose against the poses that the scene's own stage draws: in scale, in centre,
 * in how neighbours are correlated, and for each draw and each sprite as for the whole.
 *
 * <p>Each {@link Oddity} is a test of one form. It gives each independent offset the chance that
 * the stage would draw one so small, say, or so near its neighbour's. Under the stage those chances
 * are spread evenly from 0 to 1, so the pose is odd if too many of them are small.
 */
public final class Plausibility {

  /** How often, at most, a right pose is called impossible, and doubtful. */
  private static final double FALSE_ACCUSATION = 1e-3;

  private static final double FALSE_DOUBT = 0.01;

  /** How often, at most, a pose of a wrong scale shows no sign of it and yet is enough. */
  private static final double FALSE_PASS = 5e-4;

  /** The wrong scales nearest to 1 for which that holds. */
  private static final double LARGER = 1.5;

  private static final double SMALLER = 0.5;
  private static final double OUTER = 0.1;

  /** How often a fit that holds every pixel has yet put a seen vertex far from its place. */
  private static final double MISPLACED = 1e-3;

  /** The tests of one group of vertices: each oddity, for x, for y and for both. */
  private static final int TESTS = 3 * Oddity.values().length;

  /** One in so many values at each end is left out of a scale, in case the fit misplaced it. */
  private static final int TRIMMED = 20;

  private final Offsets offsets;
  private final Offsets listed;
  private final Geometry geometry;
  private final Neighbours neighbours;
  private final Map<List<Object>, Distribution> distributions = new HashMap<>();

  /** Prepares the tests, with the nearest pose that was listed, or null. */
  public Plausibility(Offsets offsets, Vertices listed) {
    this.offsets = offsets;
    this.listed =
        listed == null ? offsets : new Offsets(offsets.unknowns, Measurement.exactly(listed));
    geometry = offsets.rest.geometry();
    neighbours = new Neighbours(offsets);
  }

  /** That of an offset, if each of its unknowns is the mean of so many even ones. */
  private Distribution distribution(int offset, int parts) {
    List<Double> shares = offsets.unknowns.shares(geometry.drawOfVertex(offset / 2), offset % 2);
    return distributions.computeIfAbsent(
        List.of(shares, parts), key -> new Distribution(shares, parts));
  }

  /** The judgement of the whole frame, or of its worst part if that is worse. */
  public Judgement judge() {
    int[] all = IntStream.range(0, geometry.vertexCount()).toArray();
    Judgement worst = judge(all, -1, Math.min(2, geometry.sheets().size()));
    int[] independent = offsets.independent(all);
    if (!worst.isOdd() && seemsLarger(independent)) {
      worst = new Judgement(Grade.DOUBTFUL, Oddity.TOO_LARGE, -1, -1);
    } else if (!worst.isOdd() && !isEnough(independent)) {
      worst = new Judgement(Grade.TOO_FEW, null, -1, -1);
    }
    for (Judgement part : parts()) {
      worst = part.grade().compareTo(worst.grade()) > 0 ? part : worst;
    }
    return worst;
  }

  /** The judgement of each sprite, if there are several. They share half of each allowance. */
  public List<Judgement> parts() {
    List<int[]> sheets = geometry.sheets();
    return sheets.stream()
        .filter(sheet -> sheets.size() > 1)
        .map(it -> judge(geometry.verticesOf(it), geometry.drawOf(it[0]), 2 * sheets.size()))
        .toList();
  }

  private Judgement judge(int[] vertices, int draw, int groups) {
    Interrupts.check();
    boolean isInReach = IntStream.of(vertices).noneMatch(this::isOutOfReach);
    Judgement worst =
        new Judgement(isInReach ? Grade.PLAUSIBLE : Grade.DOUBTFUL, Oddity.TOO_LARGE, -1, draw);
    double least = Double.POSITIVE_INFINITY;
    int[] independent = offsets.independent(vertices);
    for (int axis : new int[] {-1, 0, 1}) {
      int[] some = IntStream.of(independent).filter(it -> axis < 0 || it % 2 == axis).toArray();
      for (Oddity oddity : Oddity.values()) {
        double chance = groups * TESTS * chanceOf(oddity, some, false);
        if (chance >= FALSE_DOUBT) {
          continue;
        }

        chance = Math.max(chance, groups * TESTS * chanceOf(oddity, some, true));

        if (chance < least) {
          least = chance;
          Grade grade = chance < FALSE_ACCUSATION ? Grade.IMPOSSIBLE : Grade.DOUBTFUL;
          worst = new Judgement(grade, oddity, axis, draw);
        }
      }
    }
    return worst;
  }

  private double chanceOf(Oddity oddity, int[] some, boolean isLenient) {
    DoubleStream each = IntStream.of(some).mapToDouble(it -> chanceOf(oddity, it, isLenient));
    return chanceOfSoManySmall(each.filter(it -> !Double.isNaN(it)).sorted().toArray());
  }

  /**
   * The chance of an offset that is as odd as this one, or NaN if nothing can be said.
   *
   * @param isLenient as for an accusation. A port's own hash may then be the mean of two even ones,
   *     errors count twice, and a device's sine may be a listed one with a bias
   */
  private double chanceOf(Oddity oddity, int offset, boolean isLenient) {
    Distribution usual = distribution(offset, isLenient ? 2 : 1);
    double value = offsets.values[offset];
    double error = offsets.errors[offset];
    double above = isLenient ? 0 : value - listed.values[offset];
    return switch (oddity) {
      case TOO_SMALL -> asNear(usual, value, 0);
      case TOO_LARGE -> 2 * asFar(usual, Math.abs(value) - (isLenient ? 2 : 1) * error);
      case ABOVE_CENTRE -> asFar(usual, value - error);
      case BELOW_CENTRE -> asFar(usual, -value - error);
      case ABOVE_LISTED -> above > error ? 0.5 : -above > error ? 1 : Double.NaN;
      case BELOW_LISTED -> -above > error ? 0.5 : above > error ? 1 : Double.NaN;
      default -> asNear(usual, value, neighbours.guess(oddity, offset));
    };
  }

  /** The chance of an offset as near to a guess as this one is. */
  private static double asNear(Distribution usual, double value, double guess) {
    double distance = Math.abs(value - guess) + Distribution.GRAIN / 2;
    // Beyond the range a guess says nothing, and an offset is odd in another way.
    return Math.abs(guess) <= 0.5 ? Math.max(MISPLACED, usual.within(guess, distance)) : Double.NaN;
  }

  /** The chance of an offset that is at least some value. */
  private static double asFar(Distribution usual, double value) {
    return Math.max(MISPLACED, value > 0.5 ? 0 : 1 - usual.below(value - Distribution.GRAIN));
  }

  /** Hidden vertices count too: a fit may not explain pixels by a place that no hash gives. */
  private boolean isOutOfReach(int vertex) {
    boolean isOut = offsets.strays.get(vertex);
    for (int offset = 2 * vertex; offset < 2 * vertex + 2; offset++) {
      double slack = Offsets.SURE * Math.min(Offsets.SEEN, offsets.errors[offset]);
      isOut |= Math.abs(offsets.values[offset]) > 0.5 + Math.max(Distribution.GRAIN, slack);
    }
    return isOut;
  }

  /**
   * About how often chances that are even from 0 to 1 have as many small ones as these have: the
   * statistic of Berk and Jones. For each k, Chernoff's bound limits how often k of them are at
   * most the kth. Those tries overlap so much that they count as a logarithm's worth.
   */
  private static double chanceOfSoManySmall(double[] sorted) {
    int n = sorted.length;
    double most = 0;
    for (int k = 1; k <= n; k++) {
      double share = (double) k / n;
      double chance = sorted[k - 1];
      if (chance < share) {
        double rest = k == n ? 0 : (n - k) * StrictMath.log((1 - share) / (1 - chance));
        most = Math.max(most, k * StrictMath.log(share / chance) + rest);
      }
    }
    return (1 + StrictMath.log(Math.max(1, n))) * StrictMath.exp(-most);
  }

  /**
   * Whether too many offsets are in the outer tenth of their range, by three standard deviations
   * and by more than a hash's grain. A scale that is a little large shows there first.
   */
  private boolean seemsLarger(int[] independent) {
    IntPredicate isOuter =
        it -> distribution(it, 1).within(0, Math.abs(offsets.values[it])) > 1 - OUTER;
    int count = independent.length;
    double slack =
        Math.max(3 * Math.sqrt(count * OUTER * (1 - OUTER)), 2 * Distribution.GRAIN * count);
    return IntStream.of(independent).filter(isOuter).count() > count * OUTER + slack;
  }

  /** Whether a larger pose would seldom stay within reach, and a smaller one never get so far. */
  private boolean isEnough(int[] independent) {
    double ifLarger = 1;
    boolean isFar = false;
    for (int offset : independent) {
      Distribution usual = distribution(offset, 1);
      ifLarger *= usual.within(0, usual.quantile(1 - MISPLACED) / LARGER);
      isFar |= Math.abs(offsets.values[offset]) - 2 * offsets.errors[offset] > SMALLER / 2;
    }
    return ifLarger < FALSE_PASS && isFar;
  }

  /** The spread of some draws' offsets over the spread that their stages give; NaN if unseen. */
  public double scale(IntPredicate draws) {
    int[] independent = offsets.independent(draws);
    double[] sorted =
        IntStream.of(independent).mapToDouble(it -> offsets.values[it]).sorted().toArray();
    if (sorted.length < 2) {
      return Double.NaN;
    }
    int trimmed = sorted.length / TRIMMED;
    double share = (trimmed + 1.0) / (sorted.length + 1);
    Distribution usual = distribution(independent[0], 1);
    return (sorted[sorted.length - 1 - trimmed] - sorted[trimmed])
        / (usual.quantile(1 - share) - usual.quantile(share));
  }
}
