package io.github.doodleraster.verify;

import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.FitSearch;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pixels.Tolerance;
import io.github.doodleraster.verify.pixels.Tolerance.Level;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.PoseSearch;
import io.github.doodleraster.verify.search.Lead;
import io.github.doodleraster.verify.search.ScaleSearch;
import io.github.doodleraster.verify.search.Search;
import io.github.doodleraster.verify.search.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the smallest sets of changes that explain a capture: first each change alone, and then
 * those that a {@link Search} proposes. An exact explanation beats one within bounds, and tight
 * bounds beat loose ones, unless it could be {@link Chance}.
 */
final class Diagnosis {
  /**
   * Given vertices single out a change only if this many are far from the right pose. A far vertex
   * lies within a rounding error of the change's by chance once in 64 times, so four do once in
   * 2^24.
   */
  static final int FAR_VERTICES = 4;

  /** How many rounding errors away is far. */
  private static final int FAR_ROUNDINGS = 16;

  private final Trial trial;
  private final Chance chance;
  private final Window window;
  private final PoseSearch posesInWindow;
  private final Search search;

  /** The tightest fit of each set that was tried, by its {@link Change#key}. */
  private final Map<List<String>, Optional<Comparison>> fits = new HashMap<>();

  /** Those that an explanation may have: all that are tighter than the right shader's. */
  private final List<Tolerance> tolerances;

  /**
   * A diagnosis of a capture that is not exactly right.
   *
   * @param right the tightest fit of the right shader
   */
  Diagnosis(Trial trial, Optional<Comparison> right) {
    this.trial = trial;
    chance = new Chance(trial);
    fits.put(List.of(), right);
    tolerances =
        trial.tolerances.stream()
            .takeWhile(t -> right.filter(fit -> fit.tolerance().equals(t)).isEmpty())
            .toList();
    window =
        Window.around(
            right.orElseGet(() -> trial.closest(Level.EXACT)).reference(), trial.right.observed());
    posesInWindow = trial.poses.copy();
    search = new Search(trial.right, trial.changes(), trial.poses.copy(), trial.positions);
  }

  /** The explanations that do best, if any does better than the right shader. */
  List<Explanation> explanations() {
    List<Explanation> found = best(trial.changes().stream().map(List::of));
    if (found.isEmpty()) {
      boolean rightPasses = fit(List.of()).filter(right -> right.tolerance().canPass()).isPresent();
      return rightPasses
          ? List.of()
          : searched().map(set -> improved(best(neighbours(set)))).orElseGet(this::inGivenVertices);
    }
    if (found.get(0).fit().tolerance().isExact()) {
      return found;
    }
    // A usual factor may be within bounds of the true one, which only a search measures.
    Optional<List<Change>> measured =
        found.get(0).differences().contains(Difference.NOISE_SCALE) ? searched() : Optional.empty();
    return improved(
        best(Stream.concat(measured.stream(), found.stream().map(Explanation::changes))));
  }

  /** The first set that a search proposes and that explains the capture. */
  private Optional<List<Change>> searched() {
    Predicate<List<Change>> explains =
        set -> fit(set).isPresent() && !best(neighbours(set)).isEmpty();
    return search.find(window, explains).or(() -> atLargeScales().filter(explains).findFirst());
  }

  /** These cost hundreds of frames, so they are tried only if no pose within reach will do. */
  private Stream<List<Change>> atLargeScales() {
    boolean mayBeFarOff =
        FittedJudge.canFit(trial.right.list())
            && !search.lead().showsRightPose()
            && !trial.samples.allow(trial.closest(Level.ENVELOPE));
    return mayBeFarOff
        ? new ScaleSearch(trial.right, window).propose(trial.poses.copy(), trial.changes())
        : Stream.empty();
  }

  /**
   * How near the search came, if nothing explains the capture and the right shader does not pass.
   */
  Lead lead() {
    return search.lead();
  }

  private List<Explanation> improved(List<Explanation> found) {
    return best(
        Stream.concat(
            found.stream().map(Explanation::changes), neighbours(found.get(0).changes())));
  }

  /** Of some sets, those that fit most tightly and are then smallest, each beyond chance. */
  private List<Explanation> best(Stream<List<Change>> sets) {
    Comparator<Explanation> order =
        Comparator.comparingInt((Explanation e) -> rank(e.fit()))
            .thenComparingInt(e -> e.changes().size());
    List<Explanation> fitting =
        sets.flatMap(
                set ->
                    fit(set)
                        .filter(fit -> tolerances.contains(fit.tolerance()))
                        .map(fit -> new Explanation(set, fit))
                        .stream())
            .sorted(
                order.thenComparing(
                    e -> e.differences().toArray(Difference[]::new), Arrays::compare))
            .toList();
    Map<List<Difference>, Explanation> best = new LinkedHashMap<>();
    for (Explanation next : fitting) {
      if (best.values().stream().allMatch(kept -> order.compare(kept, next) == 0)
          && !best.containsKey(next.differences())
          && next.changes().stream().allMatch(change -> isNeeded(change, next))) {
        best.put(next.differences(), next);
      }
    }
    // Of those that fit within the same bounds, the likeliest leaves the fewest pixels inexact.
    return best.values().stream().sorted(Comparator.comparingInt(e -> inexact(e.fit()))).toList();
  }

  private static int inexact(Comparison fit) {
    return fit.tolerance().isExact()
        ? 0
        : fit.observed().differing(fit.reference().render()).cardinality();
  }

  private int rank(Comparison fit) {
    return fit.tolerance().canPass()
        ? trial.tolerances.indexOf(fit.tolerance())
        : Integer.MAX_VALUE;
  }

  private boolean isNeeded(Change change, Explanation explanation) {
    List<Change> rest = Change.without(explanation.changes(), change);
    Optional<Comparison> rival = fit(rest);
    // A named device is held to its profile, so there a fit within bounds excuses nothing.
    Optional<Vertices> looseRival =
        rival.filter(fit -> !trial.mustBeExact()).map(fit -> fit.reference().vertices());
    long moves = explanation.changes().stream().filter(Change::movesVertices).count();
    return rival.filter(fit -> rank(fit) <= rank(explanation.fit())).isEmpty()
        && chance.beats(
            explanation.fit(), Change.applyAll(rest, trial.right), looseRival, change, moves);
  }

  /**
   * A set that fits, and those that might do as well or better: with fewer changes, with one
   * replaced, and unless it is exact with one more.
   */
  private Stream<List<Change>> neighbours(List<Change> set) {
    List<List<Change>> near = new ArrayList<>(List.of(set));
    for (Change one : set) {
      List<Change> rest = Change.without(set, one);
      if (!rest.isEmpty()
          && fit(rest).filter(fit -> rank(fit) <= rank(fit(set).orElseThrow())).isPresent()) {
        return neighbours(rest);
      }
      near.add(rest);
      trial.changes().stream()
          .filter(other -> other.movesVertices() == one.movesVertices())
          .forEach(
              other ->
                  near.add(
                      Change.join(
                          rest, List.of(other.on(other.isOfDraws() ? one.draws() : null)))));
    }
    if (!fit(set).orElseThrow().tolerance().isExact()) {
      trial.changes().stream()
          .filter(more -> !more.movesVertices())
          .forEach(more -> near.add(Change.join(set, List.of(more))));
    }
    return near.stream();
  }

  private Optional<Comparison> fit(List<Change> set) {
    return fits.computeIfAbsent(Change.key(set), key -> tightestFit(set));
  }

  private Optional<Comparison> tightestFit(List<Change> set) {
    Hypothesis changed = Change.applyAll(set, trial.right);
    if (!window.isWhole() && !mayFitInWindow(changed)) {
      return Optional.empty();
    }
    boolean moves = set.stream().anyMatch(Change::movesVertices);
    List<Pose> poses = new ArrayList<>();
    trial.poses.forEach(
        changed.list(),
        pose -> {
          if (!(moves && trial.isLegal(pose)) && trial.fits.mayFit(pose, changed.observed())) {
            poses.add(pose);
          }
        });
    return trial.fits.tightest(poses, changed.observed(), tolerances, FitSearch.FEW_LAST_BITS);
  }

  private boolean mayFitInWindow(Hypothesis changed) {
    List<Pose> poses = new ArrayList<>();
    posesInWindow.forEach(window.cut(changed.list()), poses::add);
    return poses.stream()
        .anyMatch(pose -> window.allows(pose, changed.observed(), trial.precision));
  }

  /** The changes that give the given vertices, where the right shader is far from them. */
  private List<Explanation> inGivenVertices() {
    Comparison closest = trial.closest(Level.SPECIFICATION);
    Vertices right = closest.reference().vertices();
    if (trial.positions == null
        || IntStream.range(0, right.count())
                .filter(vertex -> right.roundingsFrom(vertex, trial.positions) > FAR_ROUNDINGS)
                .count()
            < FAR_VERTICES) {
      return List.of();
    }
    Map<Difference, Explanation> found = new LinkedHashMap<>();
    for (Change change : trial.changes()) {
      trial.poses.forEach(
          change.applyTo(trial.right).list(),
          pose -> {
            if (pose.vertices().isNear(trial.positions)) {
              Comparison near =
                  new Comparison(Reference.usual(pose), closest.observed(), closest.tolerance());
              found.putIfAbsent(change.difference(), new Explanation(List.of(change), near));
            }
          });
    }
    return List.copyOf(found.values());
  }
}
