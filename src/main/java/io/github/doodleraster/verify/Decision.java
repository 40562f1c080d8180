package io.github.doodleraster.verify;

import io.github.doodleraster.verify.bounds.Envelope;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.Tolerance.Level;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether a capture is right. {@code docs/verifying.md} shows the same steps as a table.
 */
final class Decision {
  /**
   * A profile that gives all but 1 in so many of the pixels that the wobble changes has the
   * device's pose. Another sine changes nearly all of them.
   */
  static final int STRAY_RATIO = 100;

  /**
   * What was decided.
   *
   * @param finding why
   * @param comparison the capture against the right frame, as it was judged
   * @param mistakes the unseen ones of a match, or else the causes
   */
  record Conclusion(Finding finding, Comparison comparison, List<Mistake> mistakes) {}

  private final Trial trial;
  private final Diagnosis diagnosis;
  private final Controls controls;

  Decision(Trial trial) {
    this.trial = trial;
    diagnosis = new Diagnosis(trial);
    controls = new Controls(trial);
  }

  Conclusion decide() {
    Optional<Comparison> fit = trial.tightestFit();
    if (fit.isPresent() && fit.get().tolerance().isExact()) {
      return confirm(Finding.EXACT, fit.get());
    }
    Optional<Conclusion> mistake = diagnosis.betterThan(fit);
    if (mistake.isPresent()) {
      return mistake.get();
    }
    if (trial.mustBeExact()) {
      return reject(Finding.NOT_THIS_DEVICE, trial.closest(Level.EXACT));
    }
    if (fit.isPresent()) {
      return confirm(Finding.WITHIN_BOUNDS, fit.get());
    }
    if (trial.poseIsKnown()) {
      return reject(Finding.NOT_THIS_POSE, trial.closest(Level.SPECIFICATION));
    }
    return trial.positions == null ? forAnyPose() : forGivenVertices();
  }

  /** A fit is a match only if the same test would have failed a wrong frame. */
  private Conclusion confirm(Finding match, Comparison fit) {
    return controls
        .objection(fit)
        .map(doubt -> new Conclusion(doubt, fit, List.of()))
        .orElseGet(() -> new Conclusion(match, fit, diagnosis.unseen(fit)));
  }

  /** The device may have a sine of its own, so only what no sine explains is a mismatch. */
  private Conclusion forAnyPose() {
    Comparison anyPose = trial.closest(Level.ANY_POSE);
    if (!trial.samples.fits(anyPose)) {
      return diagnosis
          .inPixels(anyPose)
          .orElse(new Conclusion(Finding.NO_POSE, anyPose, List.of()));
    }
    if (isProfilesPose() && !trial.closest(Level.NEAR_POSE).fits()) {
      return reject(Finding.STRAY_PIXELS, trial.closest(Level.NEAR_POSE));
    }
    return new Conclusion(Finding.UNKNOWN_POSE, trial.closest(Level.EXACT), List.of());
  }

  private Conclusion forGivenVertices() {
    Comparison closest = trial.closest(Level.EXACT);
    if (new Envelope(trial.geometry, closest.reference().vertices().api())
            .firstOutside(trial.positions)
        >= 0) {
      return new Conclusion(Finding.VERTEX_OUT_OF_REACH, closest, List.of());
    }
    Comparison given = trial.atGivenVertices();
    if (!trial.samples.fits(given)) {
      return diagnosis
          .inPixels(given)
          .orElse(new Conclusion(Finding.NOT_THESE_VERTICES, given, List.of()));
    }
    return new Conclusion(Finding.UNKNOWN_POSE, closest, List.of());
  }

  /** A mismatch that rests on having tried every legal evaluation. */
  private Conclusion reject(Finding mismatch, Comparison comparison) {
    return new Conclusion(
        trial.triedEveryOrder() ? mismatch : Finding.TOO_MANY_ORDERS, comparison, List.of());
  }

  private boolean isProfilesPose() {
    Comparison closest = trial.closest(Level.EXACT);
    Comparison still = closest.with(new Envelope(trial.geometry).middle());
    return areStray(closest.wrong().cardinality(), still.wrong().cardinality());
  }

  static boolean areStray(long wrongPixels, long changedByWobble) {
    return wrongPixels * STRAY_RATIO <= changedByWobble;
  }
}
