package io.github.doodleraster.verify;

import io.github.doodleraster.verify.bounds.Envelope;
import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.Suspects;
import io.github.doodleraster.verify.pixels.Tolerance.Level;
import io.github.doodleraster.verify.search.Lead;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Decides whether a capture is right. {@code docs/verifying.md} shows the same steps as a table.
 */
final class Decision {
  private final Trial trial;

  Decision(Trial trial) {
    this.trial = trial;
  }

  Conclusion decide() {
    Optional<Comparison> fit = trial.tightestFit();
    if (fit.isPresent() && fit.get().tolerance().isExact()) {
      return confirm(Finding.EXACT, fit.get());
    }
    // This may be a fit that is too loose to pass, which the controls then object to.
    Optional<Comparison> withinBounds = fit.filter(any -> !trial.mustBeExact());
    if (trial.samples.isBlank()) {
      return withinBounds.map(it -> confirm(Finding.WITHIN_BOUNDS, it)).orElseGet(this::blank);
    }
    Trial anyDevice = trial.onAnyDevice();
    Optional<Comparison> fitOnAnyDevice = anyDevice == trial ? fit : anyDevice.tightestFit();
    Diagnosis diagnosis = new Diagnosis(anyDevice, fitOnAnyDevice);
    List<Explanation> explanations = diagnosis.explanations();
    if (!explanations.isEmpty()) {
      return blame(explanations);
    }
    if (withinBounds.isPresent()) {
      return confirm(Finding.WITHIN_BOUNDS, withinBounds.get());
    }
    if (fitOnAnyDevice.isPresent() && fitOnAnyDevice.get().tolerance().canPass()) {
      return notTheNamedDevice(anyDevice, fitOnAnyDevice.get());
    }
    return unexplained(diagnosis.lead());
  }

  /** A fit is a match only if the same test would have failed a wrong frame. */
  private Conclusion confirm(Finding match, Comparison fit) {
    Finding finding = new Controls(trial).objection(fit).orElse(match);
    Conclusion conclusion = new Conclusion(finding, fit);
    if (finding == Finding.DEAD_WOBBLE) {
      return conclusion.naming(Difference.HASH_COLLAPSED);
    }
    return finding == match ? conclusion.withUnseen(() -> Unseen.in(trial, fit)) : conclusion;
  }

  /** Too many things would explain a blank capture, so none is tried. */
  private Conclusion blank() {
    boolean mayBeRight = !trial.poseIsKnown() && mayBeSomePose();
    return mayBeRight
        ? new Conclusion(Finding.UNKNOWN_POSE, trial.closest(Level.EXACT))
        : new Conclusion(Finding.BLANK, trial.closest(Level.EXACT)).naming(Difference.BLANK);
  }

  /** Where an explanation needs another device than the named one, that is a difference too. */
  private Conclusion blame(List<Explanation> explanations) {
    List<Explanation> named = new ArrayList<>();
    for (Explanation it : explanations) {
      List<Change> device =
          trial.isOtherDevice(it.fit())
              ? List.of(Change.named(Difference.OTHER_DEVICE))
              : List.of();
      named.add(new Explanation(Change.join(it.changes(), device), it.fit()));
    }
    Comparison first = named.get(0).fit();
    return new Conclusion(
        named, trial.isOtherDevice(first) ? trial.closest(Level.EXACT) : first.with(trial.right));
  }

  /** The right shader passes, but not on the named device's own terms. */
  private Conclusion notTheNamedDevice(Trial anyDevice, Comparison fit) {
    if (!trial.isOtherDevice(fit)) {
      return notThisPose().with(new Lead(List.of(), fit.reference().pose().gpus(), false));
    }
    return new Controls(anyDevice).objection(fit).isEmpty()
        ? blame(List.of(new Explanation(List.of(), fit)))
        : notThisPose();
  }

  /** No legal pose fits, whatever is changed. The picture may yet show a pose of its own. */
  private Conclusion unexplained(Lead lead) {
    boolean mayShowAnotherPose = trial.positions == null && !isRightPoseWithWrongPixels(lead);
    Optional<Conclusion> fitted =
        mayShowAnotherPose ? new FittedJudge(trial).judge(lead) : Optional.empty();
    if (fitted.isPresent()) {
      return fitted.get();
    }
    Conclusion plain = trial.positions == null ? fromTheFrameAlone(lead) : forGivenVertices(lead);
    if (lead.isLossy() && plain.finding().outcome == Verdict.Outcome.MISMATCH) {
      return new Conclusion(Finding.LOSSY, plain.comparison())
          .naming(Difference.LOSSY_CAPTURE)
          .with(lead);
    }
    return plain.with(lead);
  }

  private boolean isRightPoseWithWrongPixels(Lead lead) {
    return lead.showsRightPose() && !trial.samples.fits(trial.closest(Level.NEAR_POSE));
  }

  /** If the device may have a sine of its own, only what no sine explains is a mismatch. */
  private Conclusion fromTheFrameAlone(Lead lead) {
    if (trial.poseIsKnown() && !trial.anyPose) {
      return notThisPose();
    }
    if (isRightPoseWithWrongPixels(lead)) {
      return new Conclusion(Finding.WRONG_PIXELS, trial.closest(Level.NEAR_POSE));
    }
    return mayBeSomePose()
        ? new Conclusion(Finding.UNKNOWN_POSE, trial.closest(Level.EXACT))
        : new Conclusion(Finding.NO_POSE, trial.closest(Level.ENVELOPE));
  }

  /** False only if a pixel is wrong wherever the wobble may have put the vertices. */
  private boolean mayBeSomePose() {
    Comparison envelope = trial.closest(Level.ENVELOPE);
    return FittedJudge.isSmall(trial.geometry)
        ? trial.samples.fits(envelope)
        : trial.samples.allow(envelope) && Suspects.allow(envelope);
  }

  private Conclusion forGivenVertices(Lead lead) {
    if (trial.poseIsKnown()) {
      return notThisPose();
    }
    Comparison closest = trial.closest(Level.EXACT);
    if (new Envelope(trial.geometry, closest.reference().vertices().api())
            .firstOutside(trial.positions)
        >= 0) {
      return new Conclusion(Finding.VERTEX_OUT_OF_REACH, closest);
    }
    if (trial.samples.fits(trial.atGivenVertices())) {
      return new Conclusion(Finding.UNKNOWN_POSE, closest);
    }
    List<Explanation> ofPixels =
        new FixedPose(trial, trial.positions).explanations(lead.changesOfPixels());
    return ofPixels.isEmpty()
        ? new Conclusion(Finding.NOT_THESE_VERTICES, trial.atGivenVertices())
        : new Conclusion(ofPixels, trial.atGivenVertices());
  }

  /** A mismatch that rests on having tried every legal evaluation. */
  private Conclusion notThisPose() {
    Finding mismatch = trial.mustBeExact() ? Finding.NOT_THIS_DEVICE : Finding.NOT_THIS_POSE;
    return new Conclusion(
        trial.triedEveryOrder() ? mismatch : Finding.TOO_MANY_ORDERS, trial.closestToBlame());
  }
}
