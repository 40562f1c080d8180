package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.differences.PoseChanges;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pose.DeadWobble;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Could this test have failed? Tries the tolerance that passed a frame on a blank frame, a still
 * one and other poses, as an experiment has its controls.
 */
final class Controls {
  private final Trial trial;

  Controls(Trial trial) {
    this.trial = trial;
  }

  /** Why a fit of the right shader is no match, if it is none. */
  Optional<Finding> objection(Comparison fit) {
    boolean exact = fit.tolerance().isExact();
    Finding objection = null;
    if (DeadWobble.in(trial.right.list(), fit.reference().pose().evaluation())) {
      objection = Finding.DEAD_WOBBLE;
    } else if (!fit.tolerance().canPass()) {
      objection = Bounds.cover(trial.right.list()) ? Finding.ONLY_LOOSE_BOUNDS : Finding.NO_BOUNDS;
    } else if (passesBlank(fit)) {
      objection = Finding.BLANK_PASSES;
    } else if ((!exact || mayBeAnotherDevices()) && passesStill(fit)) {
      objection = Finding.STILL_PASSES;
    } else if (!exact
        && trial.randomPoses().exist
        && !new Evidence(trial).singlesOutPose(fit, trial.poseCount())) {
      objection = Finding.OTHER_POSE_PASSES;
    } else if (!exact && passesWith(fit, boil -> boil.withScale(0, 0))) {
      objection = Finding.STILL_PASSES;
    } else if (!exact && passesWith(fit, boil -> boil.withSeed(boil.seed() + 1))) {
      objection = Finding.OTHER_POSE_PASSES;
    } else if (trial.positions != null
        && fit.reference().vertices().firstDifference(trial.positions) >= 0) {
      objection = Finding.OTHER_LAST_BITS;
    }
    return Optional.ofNullable(objection);
  }

  /**
   * An unnamed device may equal a profile by luck, so then even an exact fit must show a wobble.
   */
  private boolean mayBeAnotherDevices() {
    return !trial.sineIsKnown() && trial.positions == null && trial.rulesOutAPose();
  }

  /** Whether the scene draws something, and yet the capture is blank or a blank one would pass. */
  private boolean passesBlank(Comparison fit) {
    DrawList list = trial.right.list();
    Comparison nothingDrawn = fit.with(trial.right.with(list.withDraws(List.of())));
    Observed blank = fit.observed().showing(nothingDrawn.reference().render());
    boolean passes =
        nothingDrawn.fits() || new Comparison(fit.reference(), blank, fit.tolerance()).fits();
    // Over a transparent frame, even ink of the background's own colour leaves its alpha.
    Comparison alone =
        fit.with(
            trial.right.with(list.withClear(Rgba.TRANSPARENT)).withEachDraw(Controls::addingAlpha));
    return passes && Arrays.stream(alone.reference().render()).anyMatch(pixel -> pixel != 0);
  }

  private static Draw addingAlpha(Draw draw) {
    BlendFactors its = draw.blendFactors();
    return draw.withBlendFactors(
        new BlendFactors(its.srcColor(), its.dstColor(), BlendFactor.ONE, BlendFactor.ONE));
  }

  /** Whether the scene wobbles, and yet the capture fits it standing still. */
  private boolean passesStill(Comparison fit) {
    Comparison still = fit.with(PoseChanges.still().applyTo(trial.right));
    return still.reference().vertices().digest() != fit.reference().vertices().digest()
        && trial.samples.fits(still);
  }

  /** Whether the scene boils, and yet the capture fits another boil. */
  private boolean passesWith(Comparison fit, UnaryOperator<Boil> change) {
    Predicate<Draw> boils =
        draw -> draw.fragmentStage() instanceof Boil boil && boil.scaleU() + boil.scaleV() > 0;
    Hypothesis other =
        trial.right.withEachDraw(
            draw ->
                boils.test(draw)
                    ? draw.withFragmentStage(change.apply((Boil) draw.fragmentStage()))
                    : draw);
    return trial.right.list().draws().stream().anyMatch(boils)
        && trial.samples.fits(fit.with(other));
  }
}
