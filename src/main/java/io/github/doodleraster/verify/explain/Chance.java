package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Levels;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.check.Suspects;
import io.github.doodleraster.verify.check.Witnesses;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Envelope;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Lazy;
import io.github.doodleraster.verify.pose.Poses;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Whether a match is more than chance. Chance is counted in independent facts, not in pixels: a
 * quad has four offsets, and a flat area one colour, however large they are. A fact that would hold
 * by chance once in 2^n times is worth n bits.
 */
public final class Chance {
  /** What is needed beyond the bits that pay for the number of tries: 1 chance in 1,000. */
  private static final int MARGIN_BITS = 10;

  /**
   * How far the sine of a device with no profile may be from a profile's. One that is near keeps
   * some of a hash's bits and not others, and so can look like a mistake that does the same.
   */
  private static final double[] SINE_ERRORS = {Envelope.ANY_SINE, 0x1p-22, 0x1p-20};

  /** A number that is measured gives luck as many tries as a hash has offsets. */
  private static final int VALUES_A_NUMBER = 64;

  /** The most poses that are tried for one point, and how many may pass before it is known well. */
  private static final int MOST_TRIALS = 1 << 13;

  private static final int ENOUGH_PASSES = 8;

  /** The pixels that are looked at come from so many random poses, with so many from each. */
  private static final int POSES = 3;

  private static final int PIXELS_A_POSE = 512;

  private final Given given;
  private final Supplier<Unknowns> unknowns;
  private final Lazy<Double> poses;
  private final Supplier<List<Change>> catalogue;
  private final Map<List<Object>, Boolean> singledOut = new HashMap<>();

  /** The chances in one comparison, with the unknowns of its scene and the poses that are tried. */
  public Chance(
      Given given, Supplier<Unknowns> unknowns, Poses tried, Supplier<List<Change>> catalogue) {
    this.given = given;
    this.unknowns = unknowns;
    this.catalogue = catalogue;
    poses = new Lazy<>(() -> (double) tried.count(given.list()));
  }

  /**
   * Whether it is more than chance that a match is tighter than its rival's, which differs from it
   * by one change.
   *
   * @param rival that hypothesis
   * @param rivalMatch its own tightest match, if it has one
   * @param set the changes of the match
   */
  boolean needsChange(
      Comparison match,
      Hypothesis rival,
      Optional<Comparison> rivalMatch,
      Change change,
      List<Change> set) {
    // Only a change of the pose gives luck a fresh try, and any other could have been in its place.
    long moves = set.stream().filter(Change::movesVertices).count();
    double tries =
        poses.get()
            * StrictMath.pow(catalogue.get().size(), Math.max(1, moves))
            * StrictMath.pow(
                VALUES_A_NUMBER, set.stream().mapToLong(Chance::measuredNumbers).sum());
    Comparison rivalOnDevice = match.with(rival.list(), rival.observed());
    if (!change.movesVertices()) { // It must predict colours, in a pose that is no fluke.
      return (rivalMatch.isEmpty() || showsOnIeee(match, rivalOnDevice))
          && predictsColors(match, rivalOnDevice, rivalMatch.isPresent(), tries)
          && (match.isMeasured()
              || given.knowsSine()
              || singlesOutPose(match, tries, Envelope.ANY_SINE));
    }
    // A change of the pose must give another one than the rival passes in, and no fluke either.
    double snapping = given.loosest().subPixelStep();
    return rivalMatch.filter(it -> it.vertices().reachTo(match.vertices(), snapping)).isEmpty()
        && predictsColors(match, rivalOnDevice, false, tries)
        && DoubleStream.of(SINE_ERRORS)
            .limit(given.knowsSine() ? 1 : SINE_ERRORS.length)
            .allMatch(error -> singlesOutPose(match, tries, error));
  }

  /**
   * A change that does not show there only sends a profile down another path, whose rounding may be
   * like that of a device with none.
   */
  private static boolean showsOnIeee(Comparison match, Comparison rival) {
    Function<Comparison, int[]> onIeee =
        it -> Reference.usual(it.reference().pose(), Gpu.IEEE).render();
    return !match.observed().equals(rival.observed())
        || !Arrays.equals(onIeee.apply(match), onIeee.apply(rival));
  }

  private static long measuredNumbers(Change change) {
    return change.value() instanceof Placement by && change.difference() == Difference.MOVED
        ? IntStream.range(0, by.numbers().length).filter(i -> by.numbers()[i] != 0).count()
        : 0;
  }

  /** Whether another profile's match is tighter than the named one's by more than chance. */
  public boolean needsOtherDevice(Comparison match, Optional<Comparison> named) {
    return named.isPresent()
        ? predictsColors(match, named.get().with(match.tolerance()), true, poses.get())
        : singlesOutPose(match);
  }

  /** Whether a pose with fresh offsets would hardly pass as the intended scene's match does. */
  boolean singlesOutPose(Comparison match) {
    return singlesOutPose(match, poses.get(), Envelope.ANY_SINE);
  }

  private boolean singlesOutPose(Comparison match, double tries, double sineError) {
    return given.positions() != null
        || !unknowns.get().exist()
        || singledOut.computeIfAbsent(
            List.of(match, tries, sineError),
            key -> isWorth(MARGIN_BITS + log2(tries), match, sineError));
  }

  /**
   * Moves one point of the mesh at a time to where the right shader puts it on made-up devices, and
   * counts how often the pixels near it fail to notice.
   */
  private boolean isWorth(double needed, Comparison match, double sineError) {
    Evaluation evaluation = match.reference().pose().evaluation();
    Map<Float, List<Integer>> facts = tellingPixels(match);
    double bits = 0;
    int left = facts.size();
    for (Float point : facts.keySet()) {
      if (bits + left * log2(MOST_TRIALS + 1) < needed) {
        return false;
      }
      boolean isLast = --left == 0; // The points that have no pixel of their own move with it.
      Predicate<Float> moves = it -> it.equals(point) || isLast && !facts.containsKey(it);
      IntStream near = facts.get(point).stream().flatMapToInt(at -> cornersNear(match, at));
      int[] vertices = near.distinct().filter(v -> moves.test(unknowns.get().point(v))).toArray();
      Witnesses witnesses = new Witnesses(facts.get(point));
      // A point is tried until it pays twice its share of what is missing.
      double enough = Math.min(needed - bits, Math.max(4, 2 * (needed - bits) / (left + 1)));
      double worth = 0;
      int passed = 0;
      for (int tried = 1;
          tried <= MOST_TRIALS && passed < ENOUGH_PASSES && worth < enough;
          tried++) {
        Evaluation device = evaluation.withSineError(sineError, tried);
        Vertices moved = device.move(match.vertices(), vertices, unknowns.get().geometry());
        passed += witnesses.allow(match.with(moved).pixelTest(), Integer.MAX_VALUE) ? 1 : 0;
        worth = log2((tried + 1.0) / (passed + 1));
      }
      bits += worth;
      if (bits >= needed) {
        return true;
      }
    }
    return false;
  }

  /** Pixels that random poses get wrong, each with the nearest point, so that none counts twice. */
  private Map<Float, List<Integer>> tellingPixels(Comparison match) {
    Vertices pose = match.vertices();
    int width = match.observed().width();
    Map<Float, List<Integer>> byPoint = new LinkedHashMap<>();
    for (int seed = -POSES; seed < 0; seed++) {
      Vertices random = pose.at(unknowns.get().atRandom(seed).positions());
      for (int at :
          Suspects.of(match.with(random).reference().render(), match.observed(), PIXELS_A_POSE)) {
        ToDoubleFunction<Integer> distance =
            v ->
                Math.abs(pose.picture(v, 0) - at % width)
                    + Math.abs(pose.picture(v, 1) - at / width);
        Optional<Integer> nearest =
            cornersNear(match, at).boxed().min(Comparator.comparingDouble(distance));
        nearest
            .map(unknowns.get()::point)
            .ifPresent(point -> byPoint.computeIfAbsent(point, key -> new ArrayList<>()).add(at));
      }
    }
    return byPoint;
  }

  private static IntStream cornersNear(Comparison match, int at) {
    Geometry geometry = match.vertices().geometry();
    Area pixel = Area.of(geometry.list()).pixel(at);
    return IntStream.of(geometry.verticesOf(match.vertices().trianglesNear(pixel, 1)));
  }

  /**
   * Whether a match predicts the colours that its rival gets wrong, and does not merely have wider
   * bounds. Each pair of an expected and a captured colour is one fact, worth a bit for each
   * halving of a channel's error.
   *
   * @param rivalIsLegal whether the rival passes looser bounds. Some device may then round each
   *     fact that way, so none is worth more than one bit
   * @param tries how many other explanations were tried
   */
  static boolean predictsColors(
      Comparison match, Comparison rival, boolean rivalIsLegal, double tries) {
    Map<List<Integer>, Double> facts = new HashMap<>();
    for (int at : rival.worst(Comparison.SUSPECTS)) {
      List<Integer> colors = List.of(rival.reference().render()[at], rival.observed().pixel(at));
      facts.putIfAbsent(colors, errorBits(rival, at) - errorBits(match, at));
    }
    double bits = facts.values().stream().mapToDouble(Double::doubleValue).sum();
    return bits >= Math.max(MARGIN_BITS, facts.size())
        && (!rivalIsLegal || facts.size() >= MARGIN_BITS + log2(tries));
  }

  private static double errorBits(Comparison comparison, int at) {
    int expected = comparison.reference().render()[at];
    int found = comparison.observed().nearest(at, expected);
    return IntStream.range(0, 4)
        .mapToDouble(c -> log2(1 + Math.abs(Levels.difference(found, expected, c))))
        .sum();
  }

  static double log2(double x) {
    return StrictMath.log(x) / StrictMath.log(2);
  }
}
