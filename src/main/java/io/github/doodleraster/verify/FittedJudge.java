package io.github.doodleraster.verify;

import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.differences.PoseChanges;
import io.github.doodleraster.verify.fit.FittedPose;
import io.github.doodleraster.verify.fit.PoseFit;
import io.github.doodleraster.verify.fit.PoseShape;
import io.github.doodleraster.verify.model.Doodles;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.Tolerance;
import io.github.doodleraster.verify.search.Lead;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Judges a capture in whatever pose it shows: fits the vertices to the picture, checks every pixel
 * within bounds for that pose, and asks whether a doodle can have it.
 */
final class FittedJudge {
  /** Up to here a fit takes seconds, and so is made unasked. */
  static final int MOST_PIXELS = 640 * 480;

  static final int MOST_VERTICES = 1000;

  private final Trial trial;

  FittedJudge(Trial trial) {
    this.trial = trial;
  }

  /** Whether a scene is small enough to be fitted unasked. */
  static boolean isSmall(Geometry geometry) {
    return (long) geometry.list().width() * geometry.list().height() <= MOST_PIXELS
        && geometry.vertexCount() <= MOST_VERTICES;
  }

  /** Whether a scene has a doodle to fit, and bounds to hold the fit to. */
  static boolean canFit(DrawList list) {
    return list.draws().stream().allMatch(draw -> draw.fragmentStage() instanceof Shading)
        && list.draws().stream()
            .anyMatch(
                draw -> Doodles.of(draw).filter(doodle -> doodle.noiseScale() != 0).isPresent());
  }

  /** A conclusion if the fit converges: as the scene is, or else with the changes of a lead. */
  Optional<Conclusion> judge(Lead lead) {
    if (!canFit(trial.right.list()) || !trial.anyPose && !isSmall(trial.geometry)) {
      return Optional.empty();
    }

    return Stream.of(List.<Change>of(), lead.changesOfPixels())
        .distinct()
        .flatMap(changes -> judgeWith(changes).stream())
        .findFirst();
  }

  private Optional<Conclusion> judgeWith(List<Change> changes) {
    FittedPose fitted = PoseFit.of(Change.applyAll(changes, trial.right)).thorough();
    List<Explanation> ofPixels =
        fitted.withinBounds()
            ? new FixedPose(trial, fitted.vertices().positions()).explanations(changes)
            : List.of();
    return ofPixels.isEmpty()
        ? Optional.empty()
        : Optional.of(conclude(ofPixels, PoseShape.of(fitted)).with(fitted));
  }

  private Conclusion conclude(List<Explanation> ofPixels, PoseShape shape) {
    Comparison fit = ofPixels.get(0).fit();
    List<Change> ofPose = changesOf(shape);
    List<Explanation> all =
        ofPixels.stream()
            .map(it -> new Explanation(Change.join(it.changes(), ofPose), it.fit()))
            .toList();
    if (!all.get(0).changes().isEmpty()) {
      return new Conclusion(
          all, ofPose.isEmpty() ? fit.with(trial.right) : trial.closest(Tolerance.Level.EXACT));
    }
    boolean isDoodle = shape.kind() == PoseShape.Kind.LEGAL;
    if (isDoodle && trial.anyPose) {
      return new Conclusion(Finding.ANY_POSE, fit)
          .withUnseen(() -> Unseen.inFittedPose(trial, fit));
    }
    if (!trial.anyPose && trial.poseIsKnown() && trial.triedEveryOrder()) {
      return new Conclusion(Finding.OTHER_HASH, trial.closestToBlame());
    }
    return new Conclusion(isDoodle ? Finding.HASH_UNCHECKED : Finding.POSE_NOT_JUDGED, fit);
  }

  private static List<Change> changesOf(PoseShape shape) {
    Change change =
        switch (shape.kind()) {
          case NO_WOBBLE -> PoseChanges.still();
          case OTHER_SCALE ->
              PoseChanges.scale(
                  new BigDecimal(shape.scale()).round(new MathContext(2)).floatValue());
          case UNCENTRED -> PoseChanges.uncentred();
          case COLLAPSED -> Change.named(Difference.HASH_COLLAPSED);
          default -> null;
        };
    return change == null
        ? List.of()
        : List.of(change.on(shape.draw() < 0 ? null : Set.of(shape.draw())));
  }
}
