package io.github.doodleraster.verify;

import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.FitSearch;
import io.github.doodleraster.verify.pixels.Tolerance;
import io.github.doodleraster.verify.pose.Pose;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Diagnoses the pixels of a pose that no known hash gives: one that was fitted, or given. */
final class FixedPose {
  private final Trial trial;
  private final float[] positions;

  FixedPose(Trial trial, float[] positions) {
    this.trial = trial;
    this.positions = positions;
  }

  /**
   * If the capture is within bounds with some changes: those of them that it needs, which may be
   * none, and then each set that does as well with one replaced. Empty if that could be chance.
   */
  List<Explanation> explanations(List<Change> changes) {
    Hypothesis changed = Change.applyAll(changes, trial.right);
    Pose pose = trial.poses.usual(changed.list()).at(positions);
    List<Tolerance> withinBounds = trial.tolerances.stream().filter(t -> !t.isExact()).toList();
    return new FitSearch(null, trial.precision, trial.samples)
        .tightest(List.of(pose), changed.observed(), withinBounds, 0)
        .flatMap(fit -> smallest(new Explanation(changes, fit)))
        .map(this::withEquals)
        .orElse(List.of());
  }

  private Optional<Explanation> smallest(Explanation found) {
    for (Change change : found.changes()) {
      List<Change> rest = Change.without(found.changes(), change);
      Hypothesis rival = Change.applyAll(rest, trial.right);
      Comparison without = found.fit().with(rival);
      if (trial.samples.fits(without)) {
        return smallest(new Explanation(rest, without));
      }
      boolean rivalIsLegal =
          without.with(new Tolerance(Tolerance.Level.SPECIFICATION, trial.precision)).fits();
      if (!new Evidence(trial)
          .predictsColors(found.fit(), rival, rivalIsLegal, trial.changes().size())) {
        return Optional.empty();
      }
    }
    return Optional.of(found);
  }

  private List<Explanation> withEquals(Explanation found) {
    Map<List<Difference>, Explanation> equals = new LinkedHashMap<>();
    equals.put(found.differences(), found);
    // A fitted pose suits the set that it was fitted with, so tighter bounds do not favour that
    // set.
    Comparison loosest =
        found.fit().with(new Tolerance(found.fit().tolerance().level(), trial.precision));
    for (Change one : found.changes()) {
      for (Change other : trial.changes().stream().filter(it -> !it.movesVertices()).toList()) {
        List<Change> set = Change.join(Change.without(found.changes(), one), List.of(other));
        Explanation next = new Explanation(set, loosest.with(Change.applyAll(set, trial.right)));
        if (!equals.containsKey(next.differences()) && trial.samples.fits(next.fit())) {
          equals.put(next.differences(), next);
        }
      }
    }
    return List.copyOf(equals.values());
  }
}
