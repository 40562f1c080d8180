package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.verify.Decision.Conclusion;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pixels.Tolerance;
import io.github.doodleraster.verify.pose.Orders;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Puts a conclusion into words. It decides nothing. */
final class Wording {
  private static final String SHOW_MORE =
      "raise the scene's noiseScale until vertices move by a few pixels (it is in the mesh's units),"
          + " and use art with detail in it";

  private final Trial trial;
  private final Conclusion conclusion;
  private final Reference reference;
  private final Tolerance tolerance;
  private final FrameDiff diff;

  private Wording(Trial trial, Conclusion conclusion) {
    this.trial = trial;
    this.conclusion = conclusion;
    Comparison comparison = conclusion.comparison();
    reference = comparison.reference();
    tolerance = comparison.tolerance();
    BitSet wrong = conclusion.finding().isFit() ? new BitSet() : comparison.wrong();
    diff = new FrameDiff(reference, comparison.observed(), reference.render(), wrong);
  }

  static Verdict verdict(Trial trial, Conclusion conclusion) {
    Wording wording = new Wording(trial, conclusion);
    Finding finding = conclusion.finding();
    boolean exact = wording.tolerance.isExact() && (finding.isFit() || finding == Finding.MISTAKE);
    return new Verdict(
        finding.outcome,
        wording.reason(),
        exact,
        exact ? wording.reference.gpu() : trial.gpu,
        conclusion.mistakes(),
        wording.details(),
        wording.diff);
  }

  private String reason() {
    return switch (conclusion.finding()) {
      case EXACT ->
          reference.gpu()
              + (trial.sines == null ? "" : ", with the given sines,")
              + " gives every pixel";
      case WITHIN_BOUNDS -> "the pose is right, and every pixel is within bounds";
      case MISTAKE ->
          tolerance.isExact()
              ? reference.gpu() + " gives every pixel, but only with a mistake in the port"
              : "the frame is that of a port with a mistake";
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
      case STRAY_PIXELS ->
          reference.gpu() + " gives nearly every pixel, and the rest are out of bounds";
      case UNKNOWN_POSE ->
          "no profile's pose fits; the device may have a sine of its own, or the port another hash";
      case ONLY_LOOSE_BOUNDS ->
          "the frame fits only within allowances that would pass wrong frames too";
      case TOO_MANY_ORDERS ->
          "the vertex stage has more than "
              + Orders.LIMIT
              + " legal orders, and none that was tried fits";
      case OTHER_LAST_BITS ->
          "every pixel is within bounds, but no order that was tried gives the vertices' last bits";
      case NO_BOUNDS ->
          "no profile gives every pixel, and a fragment stage of your own has no bounds";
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
          case EXACT, WITHIN_BOUNDS, MISTAKE -> null;
          case NOT_THIS_DEVICE, NOT_THIS_POSE -> noKnownMistake() + otherCompiler();
          case VERTEX_OUT_OF_REACH, NOT_THESE_VERTICES, NO_POSE, STRAY_PIXELS -> noKnownMistake();
          case UNKNOWN_POSE ->
              "give the device's own sines (probe, then --sines, or Verifier.withSines); if it has a"
                  + " profile, name it (--gpu, Verifier.withGpu)";
          case ONLY_LOOSE_BOUNDS ->
              "use a scene whose art is magnified at most 4 times, with at most two translucent"
                  + " layers on a pixel";
          case TOO_MANY_ORDERS -> "verify a shorter stage";
          case OTHER_LAST_BITS ->
              "if the port rearranges its algebra after the hash, compare without the vertices";
          case NO_BOUNDS -> "use the built-in Shading to check the rest, or name the device";
          case DEAD_WOBBLE ->
              "the device's sine is too coarse for this hash, or the time too large; use the portable"
                  + " hash (\"hash\": \"portable\", PortableHash), which takes no sine";
          case BLANK_PASSES ->
              "make the sprites stand out from the scene's clear colour"
                  + (diff.observed().hasAlpha() ? "" : ", or capture alpha too");
          case STILL_PASSES, OTHER_POSE_PASSES -> SHOW_MORE;
        });
  }

  private String noKnownMistake() {
    return trial.samples.isBlank()
        ? "check that the sprites are drawn and not culled, and that the frame is read back before it"
            + " is presented or cleared"
        : "no known mistake explains it; check the constants, the uniforms and the texture";
  }

  /** The orders are those of each operation as written. A compiler may rewrite more than that. */
  private String otherCompiler() {
    return trial.takesSine && !trial.samples.isBlank()
        ? ". A right port also has another pose if its compiler folds constants into the hash or"
            + " moves terms across it; the portable hash is immune to that"
        : "";
  }

  private List<String> details() {
    Finding finding = conclusion.finding();
    List<String> lines = new ArrayList<>();
    if (trial.samples.isBlank()) {
      lines.add(
          "capture: blank; every pixel is RGBA "
              + Verdict.Pixel.levels(diff.observed().pixel(0, 0)));
    }
    if (finding == Finding.EXACT) {
      lines.add("order: " + reference.spelling());
      alike().ifPresent(lines::add);
    } else if (finding == Finding.WITHIN_BOUNDS) {
      lines.add("order: " + reference.pose().spelling());
      lines.add("pose: " + poseSource());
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

  private String poseSource() {
    if (!trial.takesSine) {
      return "the same on every device, since the hash takes no sine";
    }
    return trial.sines != null
        ? "from the device's own sines"
        : "one that " + reference.gpu() + "'s sine gives";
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
    return conclusion.finding() == Finding.MISTAKE
        ? count + " differ from " + reference.gpu() + "'s right frame"
        : count + " differ from the closest profile, " + reference.gpu();
  }
}
