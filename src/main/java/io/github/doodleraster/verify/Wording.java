package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.verify.fit.PoseShape;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pixels.Tolerance;
import io.github.doodleraster.verify.pose.Orders;
import io.github.doodleraster.verify.search.Lead;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Puts a conclusion into words. It decides nothing. */
final class Wording {
  private static final String SHOW_MORE =
      "raise the scene's noiseScale until vertices move by a few pixels (it is in the mesh's units),"
          + " and use art with detail in it";

  private static final String GIVE_SINES =
      "give the device's own sines (probe, then --sines, or Verifier.withSines)";

  private final Trial trial;
  private final Conclusion conclusion;
  private final Reference reference;
  private final Tolerance tolerance;
  private final FrameDiff diff;
  private final Causes causes;

  private Wording(Trial trial, Conclusion conclusion) {
    this.trial = trial;
    this.conclusion = conclusion;
    Comparison comparison = conclusion.comparison();
    reference = comparison.reference();
    tolerance = comparison.tolerance();
    BitSet wrong = conclusion.finding().isFit() ? new BitSet() : comparison.wrong();
    causes = new Causes(trial);
    diff = new FrameDiff(reference, comparison.observed(), reference.render(), wrong);
  }

  static Verdict verdict(Trial trial, Conclusion conclusion) {
    Wording wording = new Wording(trial, conclusion);
    return new Verdict(
        trial.scene, conclusion, wording.gpu(), wording.reason(), wording.details(), wording.diff);
  }

  /** A clause as a sentence. */
  static String sentence(String clause) {
    return (clause.startsWith("sRGB")
            ? clause
            : Character.toUpperCase(clause.charAt(0)) + clause.substring(1))
        + ".";
  }

  /** The device that was named, or else the profile that gives every pixel, or null. */
  private Gpu gpu() {
    Comparison fit =
        conclusion.finding() == Finding.EXPLAINED
            ? conclusion.explanations().get(0).fit()
            : conclusion.comparison();
    boolean fits = conclusion.finding().isFit() || conclusion.finding() == Finding.EXPLAINED;
    return fits && fit.tolerance().isExact() && !trial.isOtherDevice(fit)
        ? fit.reference().gpu()
        : trial.gpu;
  }

  private String reason() {
    return switch (conclusion.finding()) {
      case EXACT ->
          reference.gpu()
              + (trial.sines == null ? "" : ", with the given sines,")
              + " gives every pixel";
      case WITHIN_BOUNDS -> "the pose is right, and every pixel is within bounds";
      case ANY_POSE, HASH_UNCHECKED ->
          "all is right, except that the hash's bits "
              + (trial.sineIsKnown()
                  ? "are not those of any order that was tried"
                  : "were not checked");
      case EXPLAINED, BLANK, LOSSY -> causes.clause(conclusion.explanations().get(0).changes());
      case OTHER_HASH ->
          "the pixels are right, but for another pose than this hash gives"
              + (trial.gpu == null ? "" : " on " + trial.gpu);
      case POSE_NOT_JUDGED ->
          "the pixels are right for some pose, but "
              + (PoseShape.of(conclusion.fitted()).kind() == PoseShape.Kind.TOO_FEW
                  ? "too few vertices show to judge it"
                  : "it is not plainly a doodle's");
      case NOT_THIS_DEVICE ->
          trial.gpu
              + " does not draw this frame"
              + (trial.positions == null ? "" : " with these vertices")
              + " in any order that was tried";
      case NOT_THIS_POSE ->
          "the frame is out of bounds for this hash, in every order that was tried";
      case VERTEX_OUT_OF_REACH -> "a vertex is further off than half the noise scale";
      case NOT_THESE_VERTICES -> "the frame is out of bounds for the given vertices";
      case NO_POSE ->
          "no movement of the vertices by up to half the noise scale explains the frame";
      case WRONG_PIXELS -> "the pose is right, but pixels are out of bounds";
      case UNKNOWN_POSE ->
          trial.sines == null
              ? "no profile's pose fits; the device may have a sine of its own, or the port another hash"
              : "the frame does not fit the pose that these sines give";
      case ONLY_LOOSE_BOUNDS ->
          "the frame fits only within allowances that would pass wrong frames too";
      case TOO_MANY_ORDERS ->
          "the vertex stage has more than "
              + Orders.LIMIT
              + " legal orders, and none that was tried fits";
      case OTHER_LAST_BITS ->
          "every pixel is within bounds, but no order that was tried gives the vertices' last bits";
      case NO_BOUNDS ->
          "no profile gives the fragment stage's pixels, even within bounds; this device may compute it in another way";
      case DEAD_WOBBLE -> "the wobble is dead: the sine gives nearly every vertex the same offset";
      case BLANK_PASSES -> "a blank frame would pass this test too";
      case STILL_PASSES -> "a frame with no wobble would pass this test too";
      case OTHER_POSE_PASSES ->
          "the frame shows so little of the wobble that another pose might pass too";
    };
  }

  /** What the user can do about it, if there is anything to say. */
  private Optional<String> next() {
    return Optional.ofNullable(
        switch (conclusion.finding()) {
          case EXACT, WITHIN_BOUNDS, ANY_POSE, EXPLAINED, BLANK, LOSSY, DEAD_WOBBLE -> null;
          case OTHER_HASH ->
              "check the hash's constants and inputs, and the time" + otherCompiler();
          case NOT_THIS_DEVICE, NOT_THIS_POSE ->
              noKnownDifference() + (showsRightPose() ? "" : otherCompiler());
          case VERTEX_OUT_OF_REACH, NOT_THESE_VERTICES, NO_POSE, WRONG_PIXELS ->
              noKnownDifference();
          case HASH_UNCHECKED ->
              "accept any pose (--any-pose, Verifier.withAnyPose); or to check the bits too, "
                  + (trial.sines == null ? GIVE_SINES : "check its constants" + otherCompiler());
          case POSE_NOT_JUDGED ->
              "use a finer mesh on art with detail in it, and move its vertices by a few pixels"
                  + (trial.sines == null ? "; or " + GIVE_SINES : "");
          case UNKNOWN_POSE ->
              (mayFitIfAsked()
                      ? "fit the pose to this large frame (--any-pose, Verifier.withAnyPose); or "
                      : "")
                  + (trial.sines == null
                      ? GIVE_SINES + "; if it has a profile, name it (--gpu, Verifier.withGpu)"
                      : "check the constants, the uniforms and the texture" + otherCompiler());
          case ONLY_LOOSE_BOUNDS ->
              "use a scene whose art is magnified at most 4 times, with at most two translucent"
                  + " layers on a pixel";
          case TOO_MANY_ORDERS -> "verify a shorter stage";
          case OTHER_LAST_BITS ->
              "if the port rearranges its algebra after the hash, compare without the vertices";
          case NO_BOUNDS ->
              "name the device if it has a profile; a stage that hashes with a sine needs one, and the portable hash does not";
          case BLANK_PASSES ->
              "make the sprites stand out from the scene's clear colour"
                  + (diff.observed().hasAlpha() ? "" : ", or capture alpha too");
          case STILL_PASSES, OTHER_POSE_PASSES -> SHOW_MORE;
        });
  }

  private boolean mayFitIfAsked() {
    return !trial.anyPose
        && trial.positions == null
        && !FittedJudge.isSmall(trial.geometry)
        && FittedJudge.canFit(trial.right.list());
  }

  private boolean showsRightPose() {
    return conclusion.lead() != null && conclusion.lead().showsRightPose();
  }

  private String noKnownDifference() {
    return "no known difference explains it; check "
        + (showsRightPose()
            ? "the texture, the tint, the fragment shader and the blending"
            : "the constants, the uniforms and the texture");
  }

  /** The orders are those of each operation as written. A compiler may rewrite more than that. */
  private String otherCompiler() {
    return trial.takesSine
        ? ". A right port also has another pose if its compiler folds constants into the hash or"
            + " moves terms across it; the portable hash is immune to that"
        : "";
  }

  private List<String> details() {
    Finding finding = conclusion.finding();
    List<String> lines = new ArrayList<>(causes.lines(conclusion.explanations()));
    if (trial.samples.isBlank()) {
      lines.add(
          "capture: blank; every pixel is RGBA "
              + Verdict.Pixel.levels(diff.observed().pixel(0, 0)));
    }
    if (finding == Finding.EXACT) {
      alike().ifPresent(lines::add);
    } else if (finding == Finding.EXPLAINED) {
      lines.add("right: " + allElse(conclusion.explanations().get(0).fit()));
    } else if (finding == Finding.WITHIN_BOUNDS) {
      lines.add("pose: " + poseSource(reference.pose().gpus()));
    }
    if (conclusion.fitted() != null) {
      lines.add("pose: " + measured(PoseShape.of(conclusion.fitted())));
    }
    if (conclusion.lead() != null) {
      addLead(conclusion.lead(), lines);
    }
    if (trial.positions != null) {
      Vertices evaluated = reference.pose().evaluation().run(trial.geometry);
      lines.add(Divergence.describe(evaluated, trial.positions));
    }
    lines.add("pixels: " + (finding.isFit() ? fittingPixels() : wrongPixels()));
    if (!diff.observed().hasAlpha()) {
      lines.add("alpha: not checked, since the capture has none");
    }
    next().ifPresent(next -> lines.add("next: " + next));
    return lines;
  }

  private Optional<String> alike() {
    if (trial.gpu != null || trial.sines != null) {
      return Optional.empty();
    }
    return Gpu.all().stream()
        .filter(gpu -> !gpu.name().equals(reference.gpu().name()))
        .filter(
            gpu ->
                diff.observed()
                    .differing(Renderer.of(gpu).render(trial.right.list()).rawPixels())
                    .isEmpty())
        .map(Gpu::name)
        .reduce((some, more) -> some + ", " + more)
        .map(names -> "alike: the same frame comes from " + names);
  }

  /** What holds once the differences are allowed for. */
  private String allElse(Comparison fit) {
    if (!fit.tolerance().canPass()) {
      return "allowing for that, the given vertices are right; the pixels were not explained";
    }
    return "all else; allowing for that, "
        + (fit.tolerance().isExact()
            ? fit.reference().gpu() + " gives every pixel"
            : "every pixel is within bounds");
  }

  private void addLead(Lead lead, List<String> lines) {
    if (lead.showsRightPose()) {
      lines.add(
          "right: the pose is "
              + poseSource(lead.gpus())
              + diff.whereWrong().map(where -> "; " + where).orElse(""));
    }
    // Without a pose to stand on, a change may only be making up for the wrong one.
    if (!lead.changes().isEmpty() && !lead.gpus().isEmpty() && !lead.isLossy()) {
      lines.add("partly: the frame comes nearer if " + causes.clause(lead.changes()));
    }
  }

  private static String measured(PoseShape shape) {
    String fitted = "fitted to the picture, which shows " + shape.facts() + " offsets along x or y";
    return Double.isNaN(shape.scale())
        ? fitted
        : String.format(
            Locale.ROOT,
            "%s; their scale is %.2f of the scene's, and their centre %.2f of it from 0",
            fitted,
            shape.scale(),
            Math.abs(shape.centre()));
  }

  private String poseSource(List<Gpu> gpus) {
    if (!trial.takesSine) {
      return "the one of every device, since the hash takes no sine";
    }
    return trial.sines != null ? "that of the device's own sines" : "exactly " + gpus.get(0) + "'s";
  }

  private String fittingPixels() {
    if (tolerance.isExact()) {
      int others = diff.observed().differing(diff.expected()).cardinality();
      return "all are exact"
          + (others == 0
              ? ""
              : " but " + others + ", which another processor's sRGB encoding gives");
    }
    return "all are within the bounds for "
        + tolerance.precision()
        + (tolerance.level() == Tolerance.Level.SOFTPIPE
            ? ", with the wrong texels that softpipe reads at a repeating texture's seam"
            : "");
  }

  private String wrongPixels() {
    int count = diff.wrong().cardinality();
    if (!tolerance.isExact()) {
      return count + " outside the bounds for " + tolerance.precision();
    }
    return conclusion.finding() == Finding.EXPLAINED
        ? count + " differ from " + reference.gpu() + "'s right frame"
        : count + " differ from the closest profile, " + reference.gpu();
  }
}
