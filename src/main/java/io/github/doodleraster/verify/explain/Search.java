package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Poses;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A best-first search over sets of changes, in one window. Each step tries one more change of a
 * guess. If the guess is not in the picture's pose, the step first measures that pose, and looks
 * for the changes that give it; and it tries changes of the pixels in the measured pose. So poses
 * and pixels are searched one after the other, and never as a product.
 */
final class Search {
  /** Enough for three differences and as many false starts. */
  private static final int STEPS = 7;

  /**
   * In a pose that is recognised it ends sooner: after so many steps in a row that have made no
   * {@link Guess#PROGRESS}.
   */
  private static final int MOST_IDLE_STEPS = 3;

  /**
   * In the bits of {@link Window#errors}: what a quick fit leaves at each pixel of a right frame,
   * as a rule.
   */
  private static final double NOISE_BITS = 1.0 / 128;

  /** A change is tried on some draws only if the pixels that gain by it gain this share of all. */
  private static final double LEAST_PARTIAL_GAIN = 0.15;

  /** With so few draws in view, a change is tried on each alone, since their boxes may overlap. */
  private static final int FEW_DRAWS = 5;

  /**
   * In pixels: the side of the part on which a change is tried first, and of one in which any
   * placement is a shift.
   */
  private static final int PART = 48;

  private static final int SPOT = 16;

  /** In pixels: a shift that shows whether the picture lies a little to that side. */
  private static final float NUDGE = 0.1f;

  /** A wobble that is many times too large turns triangles over, and cannot be fitted. */
  private static final float LEAST_LARGE_FACTOR = 2;

  private static final float GREATEST_FACTOR = 150;
  private static final float RUNG = 1.2f;

  private final Window window;
  private final List<Change> catalogue;
  private final Poses poses;
  private final Supplier<Optional<Measurement>> known;
  private final Supplier<Boolean> isRecognised;
  private final Set<List<Object>> visited = new HashSet<>();

  private final Set<List<Object>> expanded = new HashSet<>();
  private final Queue<Guess> queue = new PriorityQueue<>(Guess.NEAREST);
  private final Map<List<Change>, Measurement> fits = new HashMap<>();
  private Guess nearest;

  /** By draw, the error of the measured pose for which its recipes were last tried. */
  private final Map<Integer, Double> leastFitted = new HashMap<>();

  /** A search of some poses, which may be told the whole frame's vertices when it needs them. */
  Search(
      Window window,
      List<Change> catalogue,
      Poses poses,
      Supplier<Optional<Measurement>> known,
      Supplier<Boolean> isRecognised) {
    this.isRecognised = isRecognised;
    this.window = window;
    this.catalogue = catalogue;
    this.poses = poses;
    this.known = known;
  }

  /**
   * The first explanations that a set leads to. If there are none, see {@link #nearest}.
   *
   * @param layout changes that mend much of the whole frame, which give a second start
   */
  List<Explanation> find(
      Guess start, List<Change> layout, Function<List<Change>, List<Explanation>> explain) {
    nearest = start;
    queue.add(start);
    offerIfBetter(layout.isEmpty() ? start : start.with(layout), start);
    List<Explanation> found = follow(STEPS, explain);
    if (found.isEmpty() && nearest.error() > start.error() / 2 && !isRecognised.get()) {
      queue.clear();
      offerIfBetter(atLargeScale(), nearest);
      found = follow(STEPS / 2, explain);
    }
    return found;
  }

  private List<Explanation> follow(int steps, Function<List<Change>, List<Explanation>> explain) {
    double goal = Double.POSITIVE_INFINITY;
    int idle = 0;
    for (int step = 0; step < steps && !queue.isEmpty(); step++) {
      Guess guess = queue.poll();
      idle = guess.error() <= goal ? 0 : idle + 1;
      goal = idle == 0 ? guess.error() * (1 - Guess.PROGRESS) : goal;

      List<Explanation> found = explain.apply(guess.changes());
      if (!found.isEmpty() || idle >= MOST_IDLE_STEPS && isRecognised.get()) {
        return found;
      }
      if (!guess.isMeasured() && seemsInPose(guess)) {
        expand(guess);
      } else if (!isClean(nearest)) {
        expandInOtherPose(guess);
      }
    }
    return List.of();
  }

  /** The guess that came nearest. */
  Guess nearest() {
    return nearest;
  }

  /** Whether a measured pose leaves only noise. Nothing but changes that give it can then help. */
  private boolean isClean(Guess guess) {
    return guess.isMeasured()
        && (known.get().filter(Measurement::isMended).isPresent()
            || guess.error() < NOISE_BITS * guess.errors().length);
  }

  /**
   * Whether the picture seems to have a guess's pose, where it is worst. A smaller and a larger
   * wobble are then both further off, and about equally. From another pose, a smaller one is
   * nearer.
   */
  private static boolean seemsInPose(Guess guess) {
    int draw = guess.worstDraw();
    Vertices pose = guess.reference().vertices();
    float scale = Parameters.scaleOf(guess);
    double error = guess.errorIn(draw, pose);
    double smaller = Parameters.scaled(guess, 0.75f * scale).errorIn(draw, pose) - error;
    double larger = Parameters.scaled(guess, 1.25f * scale).errorIn(draw, pose) - error;
    return Math.min(smaller, larger) >= Math.max(0, Math.max(smaller, larger) / 3);
  }

  /** Queues a guess with one change added or removed. Changes of the hash's input need recipes. */
  private void expand(Guess guess) {
    nearest = guess.error() < nearest.error() ? guess : nearest;
    if (isClean(guess) || !expanded.add(List.of(guess.changes(), guess.error()))) {
      return;
    }
    scopes(guess).forEach(scope -> offerIfBetter(Parameters.withTint(guess, scope), guess));
    Area worst = window.worstPart(guess.errors(), PART);
    for (Change listed : guess.isMeasured() ? Change.ofPixels(catalogue) : catalogue) {
      Change change = listed.inPlaceOfItsKind(guess.changes());
      if (!queue.isEmpty() && queue.peek().error() < guess.error() * Guess.LEAST_GAIN) {
        return; // What is left is for the next step.
      }
      if (change.difference().scope() != Difference.Scope.HASH && guess.gainsIn(worst, change)) {
        children(guess, guess.changes(), List.of(change), guess.reference())
            .forEach(child -> offerIfBetter(child, guess));
      }
    }
    for (Change change : guess.changes()) {
      offer(guess.with(Change.without(guess.changes(), change)), guess.error());
    }
    if (!guess.isMeasured()) {
      offerIfBetter(Parameters.withScale(guess), guess);

      Area spot = window.worstPart(guess.errors(), SPOT);
      Stream<Change> nudges =
          Stream.of(-NUDGE, NUDGE, -1f, 1f)
              .flatMap(it -> Stream.of(Change.shift(it, 0), Change.shift(0, it)));
      if (guess.changes().stream().anyMatch(it -> it.value() instanceof Placement)
          || nudges.anyMatch(it -> guess.gainsIn(spot, it))) {
        place(guess);
      }
    }
  }

  private void place(Guess guess) {
    for (Set<Integer> scope : scopes(guess)) {
      new PlacementFit(guess, scope).run().ifPresent(placed -> offerIfBetter(placed, guess));
    }
  }

  /**
   * The draws for which a number is measured: all, and then each that has error, or only the worst
   * of many.
   */
  private List<Set<Integer>> scopes(Guess guess) {
    int[] draws = window.near.draws();
    int worst = guess.worstDraw();
    List<Set<Integer>> scopes = new ArrayList<>(Collections.singleton(null));
    IntStream.range(0, draws.length)
        .filter(it -> draws.length > 1 && (draws.length <= FEW_DRAWS || it == worst))
        .filter(
            it ->
                guess.errorIn(it, guess.reference().vertices()) > Guess.LEAST_GAIN * guess.error())
        .forEach(it -> scopes.add(Set.of(draws[it])));
    return scopes;
  }

  private void expandInOtherPose(Guess guessed) {
    Guess legal =
        guessed.changes().isEmpty() && !guessed.isMeasured()
            ? guessed
            : guessed.inNearestPose(poses);
    if (legal != guessed && seemsInPose(legal)) {
      expand(legal);
      return;
    }
    List<Change> beforeFit = Change.beforeFit(legal.changes());
    Measurement measured =
        known
            .get()
            .map(it -> it.in(window.tile))
            .orElseGet(() -> fits.computeIfAbsent(beforeFit, window::fit));
    // A fitted pose says nothing of the device, so the quickest profile draws it.
    Guess fitted = legal.at(measured, known.get().isEmpty() ? Gpu.IEEE : legal.reference().gpu());
    // Recipes are slow to try, so they are tried again only on a far better measurement.
    boolean isBetter =
        fitted.error() < leastFitted.getOrDefault(legal.worstDraw(), Double.MAX_VALUE) / 2;
    if (isBetter) {
      leastFitted.put(legal.worstDraw(), fitted.error());
    }
    for (Guess guess : isBetter ? posesOf(measured, legal) : List.<Guess>of()) {
      // A pose that is the picture's does about as well as the free one.
      if (offerIfBetter(guess, legal) && guess.error() <= fitted.error() * (1 + Guess.LEAST_GAIN)) {
        return;
      }
    }
    if (beforeFit.stream().noneMatch(Change::movesVertices) && !guessed.isMeasured()) {
      place(legal);
    }
    expand(fitted);
    // A fit that leaves most of the error may have bent the pose to suit the wrong pixels.
    if (fitted.error() > legal.error() / 2 && !isClean(fitted)) {
      expand(legal);
    }
  }

  /** Guesses that may have a measured pose, likeliest first, judged by the draw that is worst. */
  private List<Guess> posesOf(Measurement measured, Guess legal) {
    List<Change> ofPixels = Change.ofPixels(legal.changes());
    List<Guess> guesses = children(legal, ofPixels, List.of(Change.still()), legal.reference());
    Recipes recipes = new Recipes(window, legal.worstDraw(), measured, poses);
    for (Recipes.Recipe recipe : recipes.among(catalogue)) {
      Reference like = Reference.usual(recipe.pose());
      Guess guess =
          Collections.min(children(legal, ofPixels, recipe.changes(), like), Guess.NEAREST);
      if (guess.error() < legal.error() * (1 - Guess.LEAST_GAIN)) {
        guess = guess.inNearestPose(poses);
        guesses.add(Parameters.scaleOf(guess) == 1 ? guess : Parameters.withScale(guess));
      }
    }
    guesses.sort(Guess.NEAREST);
    return guesses;
  }

  /** Draws each device's pose at a ladder of scales. Its orders agree on many vertices. */
  private Guess atLargeScale() {
    Guess best = null;
    for (Pose pose : poses.usual(window.show(window.near.list())).toList()) {
      for (float factor = LEAST_LARGE_FACTOR; factor <= GREATEST_FACTOR; factor *= RUNG) {
        Guess centred = Guess.of(window, List.of(Change.scale(factor)), Reference.usual(pose));
        for (Guess guess : List.of(centred, centred.and(Change.uncentred()))) {
          best = best == null || guess.error() < best.error() ? guess : best;
        }
      }
    }
    return Parameters.withScale(best.inNearestPose(poses));
  }

  /**
   * A guess with more changes: for all draws, in place of those that it does not keep; and for only
   * the draws that gain by them.
   */
  private List<Guess> children(Guess guess, List<Change> kept, List<Change> more, Reference like) {
    Guess all = Guess.of(window, Change.join(kept, more), like);
    List<Guess> children = new ArrayList<>(List.of(all));
    int[] draws = window.near.draws();
    if (more.isEmpty()
        || !more.stream().allMatch(Change::isOfSprites)
        || guess.gainIn(all) < guess.error() * LEAST_PARTIAL_GAIN) {
      return children;
    }
    Set<Set<Integer>> scopes = new LinkedHashSet<>(List.of(guess.gainers(all)));
    if (draws.length <= FEW_DRAWS) {
      IntStream.of(draws).forEach(draw -> scopes.add(Set.of(draw)));
    }
    scopes.removeIf(scope -> scope.isEmpty() || scope.size() == draws.length);
    for (Set<Integer> scope : scopes) {
      List<Change> scoped = more.stream().map(it -> it.on(scope)).toList();
      children.add(Guess.of(window, Change.join(guess.changes(), scoped), like));
    }
    return children;
  }

  private boolean offerIfBetter(Guess guess, Guess than) {
    return offer(guess, than.error() * (1 - Guess.LEAST_GAIN));
  }

  private boolean offer(Guess guess, double limit) {
    return guess.error() < limit
        && visited.add(List.of(guess.changes(), guess.isMeasured()))
        && queue.add(guess);
  }
}
