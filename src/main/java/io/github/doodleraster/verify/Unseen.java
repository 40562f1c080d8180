package io.github.doodleraster.verify;

import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.FitSearch;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pixels.Tolerance;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.PoseSearch;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Lists the differences that a match does not rule out: it fits them too, or better only by chance.
 */
final class Unseen {
  /** What the shape of a fitted pose tells. Of the other changes of a pose it tells nothing. */
  private static final Set<Difference> IN_THE_SHAPE =
      Set.of(Difference.NO_WOBBLE, Difference.HASH_UNCENTRED, Difference.HASH_COLLAPSED);

  private final Trial trial;
  private final Comparison match;
  private final PoseSearch poses;
  private final Chance chance;

  private Unseen(Trial trial, Comparison match) {
    this.trial = trial;
    this.match = match;
    poses = trial.poses.on(match.reference().pose().gpus());
    chance = new Chance(trial);
  }

  /** For a match in a legal pose. */
  static List<Difference> in(Trial trial, Comparison match) {
    return where(trial, new Unseen(trial, match)::isUnseen);
  }

  /** For a match in a pose that was fitted to the picture. */
  static List<Difference> inFittedPose(Trial trial, Comparison match) {
    return where(
        trial,
        change ->
            change.movesVertices()
                ? !IN_THE_SHAPE.contains(change.difference())
                : trial.samples.fits(match.with(change.applyTo(trial.right))));
  }

  private static List<Difference> where(Trial trial, Predicate<Change> isUnseen) {
    Set<Difference> unseen = EnumSet.noneOf(Difference.class);
    for (Change change : trial.changes()) {
      if (change.usual() && !unseen.contains(change.difference()) && isUnseen.test(change)) {
        unseen.add(change.difference());
      }
    }
    return List.copyOf(unseen);
  }

  private boolean isUnseen(Change change) {
    Hypothesis changed = change.applyTo(trial.right);
    List<Pose> plausible = new ArrayList<>();
    poses.forEach(
        changed.list(),
        pose -> {
          if (change.movesVertices() && trial.isLegal(pose)
              || trial.fits.mayFit(pose, changed.observed())) {
            plausible.add(pose);
          }
        });
    return change.movesVertices() && plausible.stream().anyMatch(trial::isLegal)
        || trial
            .fits
            .tightest(
                plausible, changed.observed(), List.of(match.tolerance()), FitSearch.FEW_LAST_BITS)
            .isPresent()
        || !trial.mustBeExact()
            && plausible.stream().anyMatch(pose -> isRival(pose, changed, change));
  }

  /** Whether a changed pose fits within bounds, and the match is tighter only by chance. */
  private boolean isRival(Pose pose, Hypothesis changed, Change change) {
    Tolerance loosest = new Tolerance(Tolerance.Level.TIGHT, trial.precision);
    Comparison rival = new Comparison(Reference.usual(pose), changed.observed(), loosest);
    return trial.samples.allow(rival)
        && !chance.beats(match, changed, Optional.of(pose.vertices()), change, 1)
        && trial.samples.fits(rival);
  }
}
