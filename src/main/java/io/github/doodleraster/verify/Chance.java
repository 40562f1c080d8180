package io.github.doodleraster.verify;

import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Comparison;
import java.util.Optional;

/** Whether each change of an explanation is needed, and earns its place by more than chance. */
final class Chance {
  private final Trial trial;
  private final Evidence evidence;

  Chance(Trial trial) {
    this.trial = trial;
    evidence = new Evidence(trial);
  }

  /**
   * Whether it is more than chance that a fit is tighter than that of a rival, which differs from
   * it by one change.
   *
   * @param looseRival the rival's vertices, if it fits within looser bounds
   * @param moves how many of the fit's changes move vertices
   */
  boolean beats(
      Comparison fit, Hypothesis rival, Optional<Vertices> looseRival, Change change, long moves) {
    long choices = trial.changes().stream().filter(Change::movesVertices).count();
    double tries = trial.poseCount() * StrictMath.pow(choices, Math.max(1, moves));
    if (change.movesVertices()) {
      double snapping = trial.precision.subPixelStep();
      boolean maySnapThere =
          looseRival.filter(v -> v.isWithin(snapping, fit.reference().vertices())).isPresent();
      return !maySnapThere
          && evidence.predictsColors(fit, rival, false, tries)
          && evidence.singlesOutPose(fit, tries);
    }
    return evidence.predictsColors(fit, rival, looseRival.isPresent(), tries)
        && (trial.sineIsKnown()
            || !trial.randomPoses().exist
            || evidence.singlesOutPose(fit, tries));
  }
}
