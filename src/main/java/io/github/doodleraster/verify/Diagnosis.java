package io.github.doodleraster.verify;

import io.github.doodleraster.verify.Decision.Conclusion;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.FitSearch;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pixels.Tolerance;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.PoseSearch;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Puts each known mistake into the reference, to see whether it explains a capture. An exact
 * explanation beats one within bounds, and tight bounds beat loose ones, unless it could be chance.
 */
final class Diagnosis {
  /**
   * Given vertices single out a mistake if so many are so many roundings from the right ones. Each
   * then lies within a rounding of the mistake's once in 64 times by chance, and all in 2^24.
   */
  static final int FAR_VERTICES = 4;

  private static final int FAR_ROUNDINGS = 16;

  /**
   * One way of making a mistake.
   *
   * @param poses those of its poses that may fit
   * @param isLegal whether it can give the very vertices of the right shader
   */
  private record Suspect(
      Mistake mistake, Hypothesis hypothesis, List<Pose> poses, boolean isLegal) {}

  private final Trial trial;
  private final Evidence evidence;
  private final Map<Mistake, List<Hypothesis>> variants = new LinkedHashMap<>();

  /** How many chances there are for some mistake to fit. */
  private final int tries;

  Diagnosis(Trial trial) {
    this.trial = trial;
    evidence = new Evidence(trial);
    Mistake.all().forEach(m -> variants.put(m, m.variants.of(trial.right, trial.scene)));
    tries = trial.poseCount() * variants.values().stream().mapToInt(List::size).sum();
  }

  /** The mistakes that fit more tightly than the right shader does, if it does. */
  Optional<Conclusion> betterThan(Optional<Comparison> right) {
    if (trial.samples.isBlank()) {
      return Optional.empty(); // Too many things would explain it.
    }
    List<Suspect> suspects = suspects(trial.poses);
    // A named device is held to its profile, so there a fit within bounds excuses nothing.
    Optional<Vertices> excuse =
        right.filter(fit -> !trial.mustBeExact()).map(fit -> fit.reference().vertices());
    for (Tolerance tolerance : trial.tolerances) {
      if (right.isPresent() && right.get().tolerance().equals(tolerance)) {
        break;
      }
      Map<Mistake, Comparison> causes = new LinkedHashMap<>();
      for (Iterator<Suspect> each = suspects.iterator(); each.hasNext(); ) {
        Suspect suspect = each.next();
        Mistake mistake = suspect.mistake();
        Optional<Comparison> fit =
            causes.containsKey(mistake) ? Optional.empty() : fit(suspect, tolerance);
        if (fit.isPresent()) {
          each.remove(); // If this fit could be chance, so could a looser one.
          fit.filter(f -> beats(f, trial.right, excuse, mistake))
              .ifPresent(f -> causes.put(mistake, f));
        }
      }
      if (!causes.isEmpty()) {
        return blame(causes);
      }
    }
    return trial.positions == null ? Optional.empty() : inGivenVertices();
  }

  /** The mistakes, of those that move no vertex, with which a failed comparison would fit. */
  Optional<Conclusion> inPixels(Comparison failed) {
    Map<Mistake, Comparison> causes = new LinkedHashMap<>();
    variants.forEach(
        (mistake, hypotheses) ->
            hypotheses.stream()
                .filter(hypothesis -> !mistake.movesVertices && !trial.samples.isBlank())
                .map(failed::with)
                .filter(
                    fit ->
                        trial.samples.fits(fit)
                            && evidence.predictsColors(fit, trial.right, false, tries))
                .findFirst()
                .ifPresent(fit -> causes.put(mistake, fit)));
    return blame(causes);
  }

  /**
   * The mistakes that a match does not rule out: it fits them as well, or better only by chance.
   */
  List<Mistake> unseen(Comparison match) {
    Set<Mistake> unseen = new LinkedHashSet<>();
    for (Suspect suspect : suspects(trial.poses.on(match.reference().pose().gpus()))) {
      if (!unseen.contains(suspect.mistake()) && isUnseen(suspect, match)) {
        unseen.add(suspect.mistake());
      }
    }
    return List.copyOf(unseen);
  }

  private boolean isUnseen(Suspect suspect, Comparison match) {
    if (suspect.isLegal() || fit(suspect, match.tolerance()).isPresent()) {
      return true;
    }
    Tolerance loosest = new Tolerance(Tolerance.Level.TIGHT, trial.precision);
    return !trial.mustBeExact()
        && suspect.poses().stream()
            .map(
                pose ->
                    new Comparison(Reference.usual(pose), suspect.hypothesis().observed(), loosest))
            .filter(trial.samples::allow)
            .anyMatch(
                rival ->
                    !beats(
                            match,
                            suspect.hypothesis(),
                            Optional.of(rival.reference().vertices()),
                            suspect.mistake())
                        && trial.samples.fits(rival));
  }

  private List<Suspect> suspects(PoseSearch search) {
    List<Suspect> suspects = new ArrayList<>();
    variants.forEach(
        (mistake, hypotheses) ->
            hypotheses.forEach(h -> suspects.add(suspect(mistake, h, search))));
    return suspects;
  }

  private Suspect suspect(Mistake mistake, Hypothesis hypothesis, PoseSearch search) {
    List<Pose> legal = new ArrayList<>();
    List<Pose> poses = new ArrayList<>();
    search.forEach(
        hypothesis.list(),
        pose -> {
          if (mistake.movesVertices && trial.isLegal(pose)) {
            legal.add(pose);
          } else if (trial.fits.mayFit(pose, hypothesis.observed())) {
            poses.add(pose);
          }
        });
    return new Suspect(
        mistake,
        hypothesis,
        trial.fits.preferGiven(poses, FitSearch.FEW_LAST_BITS),
        !legal.isEmpty());
  }

  private Optional<Comparison> fit(Suspect suspect, Tolerance tolerance) {
    return trial.fits.fit(
        suspect.poses(), suspect.hypothesis().observed(), tolerance, FitSearch.FEW_LAST_BITS);
  }

  /**
   * Whether it is more than chance that a fit is tighter than that of a rival, which differs from
   * it by a mistake.
   *
   * @param excuse the rival's vertices, if it fits within looser bounds
   */
  private boolean beats(
      Comparison fit, Hypothesis rival, Optional<Vertices> excuse, Mistake mistake) {
    if (mistake.movesVertices) {
      double snapping = trial.precision.subPixelStep();
      boolean maySnapThere =
          excuse.filter(v -> v.isWithin(snapping, fit.reference().vertices())).isPresent();
      return !maySnapThere
          && evidence.predictsColors(fit, rival, false, tries)
          && evidence.singlesOutPose(fit, tries);
    }
    return evidence.predictsColors(fit, rival, excuse.isPresent(), tries)
        && (trial.poseIsKnown()
            || !trial.randomPoses().exist
            || evidence.singlesOutPose(fit, tries));
  }

  /** The mistakes that give the given vertices, where the right shader is far from them. */
  private Optional<Conclusion> inGivenVertices() {
    Comparison closest = trial.closest(Tolerance.Level.SPECIFICATION);
    Vertices right = closest.reference().vertices();
    long far =
        IntStream.range(0, right.count())
            .filter(vertex -> right.roundingsFrom(vertex, trial.positions) > FAR_ROUNDINGS)
            .count();
    Map<Mistake, Comparison> causes = new LinkedHashMap<>();
    for (Mistake mistake : far < FAR_VERTICES ? List.<Mistake>of() : variants.keySet()) {
      for (Hypothesis hypothesis : variants.get(mistake)) {
        trial.poses.forEach(
            hypothesis.list(),
            pose -> {
              if (pose.vertices().isNear(trial.positions)) {
                causes.putIfAbsent(
                    mistake,
                    new Comparison(Reference.usual(pose), closest.observed(), closest.tolerance()));
              }
            });
      }
    }
    return blame(causes);
  }

  /**
   * Names the causes, and compares the right shader on the device and in the order of the first.
   */
  private Optional<Conclusion> blame(Map<Mistake, Comparison> causes) {
    return causes.values().stream()
        .findFirst()
        .map(
            first ->
                new Conclusion(
                    Finding.MISTAKE, first.with(trial.right), List.copyOf(causes.keySet())));
  }
}
