package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Matcher;
import io.github.doodleraster.verify.fit.PoseFit;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Judgement;
import io.github.doodleraster.verify.pose.Judgement.Grade;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Oddity;
import io.github.doodleraster.verify.pose.Offsets;
import io.github.doodleraster.verify.pose.Plausibility;
import io.github.doodleraster.verify.pose.Poses;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A pose that no known sine gives: one that was fitted to the picture, or given.
 *
 * @param measured where its vertices are
 * @param match the capture in that pose, with whatever changes of the pixels it needs; null only if
 *     the pose is impossible and does not quite fit
 * @param offsets the pose, in the units of the scene's unknowns
 * @param judgement whether the scene's stages draw such a pose
 * @param explanations the changes of the pixels and of the pose that it needs; none for neither
 */
public record FreePose(
    Measurement measured,
    Comparison match,
    Offsets offsets,
    Judgement judgement,
    List<Explanation> explanations) {
  /** Up to here a fit takes seconds, and so is made unasked. */
  private static final int MOST_PIXELS = 640 * 480;

  private static final int MOST_VERTICES = 1000;

  public Vertices vertices() {
    return measured.vertices();
  }

  public FreePose with(Judgement other) {
    return new FreePose(measured, match, offsets, other, explanations);
  }

  /**
   * Judges several poses of one scene as one frame that has the draws of all, each at its own time.
   */
  public static Judgement together(List<FreePose> poses) {
    List<Draw> draws = new ArrayList<>();
    int count = poses.get(0).vertices().count();
    FloatBuffer positions = FloatBuffer.allocate(4 * count * poses.size());
    DoubleBuffer errors = DoubleBuffer.allocate(2 * count * poses.size());
    for (FreePose pose : poses) {
      DrawList list = pose.offsets.rest.geometry().list();
      VertexStage atItsTime = (vertex, gpu) -> vertex.time = list.time();
      list.draws()
          .forEach(draw -> draws.add(draw.withVertexStage(atItsTime.andThen(draw.vertexStage()))));
      positions.put(pose.vertices().positions());
      errors.put(pose.measured.errors());
    }
    Unknowns unknowns = new Unknowns(poses.get(0).vertices().geometry().list().withDraws(draws));
    Measurement all =
        new Measurement(unknowns.at(0, 0).at(positions.array()), errors.array(), true);
    Judgement its = judge(new Plausibility(new Offsets(unknowns, all), null), unknowns, all);
    return new Judgement(its.grade(), its.oddity(), its.axis(), -1);
  }

  /** Whether the pixels are the scene's, and its stages draw such a pose. */
  public boolean isPlausible() {
    return explanations.isEmpty() && judgement.is(Grade.PLAUSIBLE);
  }

  /** Whether some draws are few and small enough to be fitted unasked. */
  public static boolean isSmall(DrawList list) {
    return list.width() * list.height() <= MOST_PIXELS
        && new Geometry(list).vertexCount() <= MOST_VERTICES;
  }

  /**
   * Finds the pose of a capture, as the scene is or else with some changes of its pixels.
   *
   * @param measure gives the pose of the scene with some changes
   */
  public static Optional<FreePose> find(
      Hypothesis intended,
      Diagnosis diagnosis,
      List<Change> catalogue,
      Matcher matcher,
      Chance chance,
      Function<List<Change>, Optional<Measurement>> measure) {
    List<Change> lead = diagnosis.changesBeforeFit();
    Set<List<Change>> attempts =
        new LinkedHashSet<>(List.of(List.of(), Change.ofPixels(lead), lead));
    for (List<Change> changes : attempts) {
      Optional<Measurement> measured = measure.apply(changes);
      if (measured.isEmpty()) {
        continue;
      }
      Matcher fixed = matcher.fixedAt(measured.get().vertices().positions());
      Optional<Comparison> unchanged = fixed.tightest(intended.list(), intended.observed());
      List<Explanation> found =
          unchanged.filter(it -> it.tolerance().allowsMatch()).isPresent()
              ? List.of(new Explanation(List.of(), unchanged.get()))
              : new Explainer(
                      intended,
                      Change.ofPixels(catalogue),
                      fixed,
                      chance,
                      unchanged,
                      (set, tolerances) -> true)
                  .near(Change.ofPixels(changes));
      if (!found.isEmpty()) {
        return Optional.of(explained(intended, measured.get(), diagnosis, found, changes));
      }
    }
    // A fit that has missed a few pixels still shows whether the other vertices are impossible.
    return measure
        .apply(List.of())
        .map(it -> explained(intended, it, diagnosis, List.of(), List.of()))
        .filter(it -> it.judgement.is(Grade.IMPOSSIBLE));
  }

  /**
   * The device's own vertices; or else a pose that is fitted under some changes, which may leave a
   * few pixels wrong. Only a fit that may give a match is patient.
   */
  public static Optional<Measurement> measure(
      Given given, Hypothesis intended, List<Change> changes) {
    Hypothesis hypothesis = intended.with(changes);
    if (given.positions() != null) {
      Vertices any = Evaluation.IEEE.run(new Geometry(given.list()));
      return Optional.of(Measurement.exactly(any.at(given.positions())));
    }
    if (hypothesis.observed().isBlank() || !given.anyPose() && !isSmall(given.list())) {
      return Optional.empty();
    }
    Unknowns unknowns = new Unknowns(hypothesis.withAnyHash());

    return unknowns.exist()
        ? new PoseFit(unknowns, hypothesis.observed())
            .thorough(
                given.loosest().passing(hypothesis.list()), given.anyPose() && changes.isEmpty())
        : Optional.empty();
  }

  /** A measured pose with its judgement, and with the changes that draw it if it is impossible. */
  private static FreePose explained(
      Hypothesis intended,
      Measurement measured,
      Diagnosis diagnosis,
      List<Explanation> ofPixels,
      List<Change> beforeFit) {
    Unknowns unknowns = new Unknowns(intended.withAnyHash());
    Offsets offsets = new Offsets(unknowns, measured);
    Plausibility plausibility = new Plausibility(offsets, diagnosis.closest.vertices());
    Judgement its = judge(plausibility, unknowns, measured);
    List<Change> ofPose = List.of();
    if (its.is(Grade.IMPOSSIBLE)) {
      // A placement comes first if the fit needed it, and last if only the search found it.
      List<List<Change>> sets = new ArrayList<>(placementIn(beforeFit));
      sets.addAll(usualChanges(plausibility));
      sets.addAll(placementIn(diagnosis.changesBeforeFit()));
      Predicate<List<Change>> drawsIt =
          set -> !isOdd(new Unknowns(intended.with(set).withAnyHash()), measured);
      ofPose = sets.stream().filter(drawsIt).findFirst().orElse(List.of());
    }
    List<Explanation> all = new ArrayList<>();
    for (Explanation explanation : ofPixels) {
      all.add(explanation.and(ofPose));
    }
    all.removeIf(it -> it.changes().isEmpty());
    return new FreePose(
        measured, ofPixels.isEmpty() ? null : ofPixels.get(0).match(), offsets, its, all);
  }

  private static boolean isOdd(Unknowns unknowns, Measurement measured) {
    return new Plausibility(new Offsets(unknowns, measured), null).judge().isOdd();
  }

  /**
   * At a large time a real device's sine leaves a right hash so few values that it looks odd. Where
   * a profile's own pose does, a measured one is only doubtful, unless it is too large.
   */
  private static Judgement judge(
      Plausibility plausibility, Unknowns unknowns, Measurement measured) {
    Judgement its = plausibility.judge();
    boolean mayBeCoarse =
        its.is(Grade.IMPOSSIBLE)
            && its.oddity() != Oddity.TOO_LARGE
            && new Poses(Gpu.all(), null)
                .usual(unknowns.geometry().list())
                .map(pose -> new Measurement(pose.vertices(), measured.errors(), false))
                .anyMatch(listed -> isOdd(unknowns, listed));
    return mayBeCoarse ? new Judgement(Grade.DOUBTFUL, its.oddity(), its.axis(), its.draw()) : its;
  }

  private static List<List<Change>> placementIn(List<Change> set) {
    return set.stream().filter(Change::movesVertices).map(List::of).toList();
  }

  /** The changes that make a pose odd as a rule: for all draws, and then for the odd ones. */
  private static List<List<Change>> usualChanges(Plausibility plausibility) {
    Stream<Judgement> oddParts = plausibility.parts().stream().filter(Judgement::isOdd);
    Set<Integer> odd = oddParts.map(Judgement::draw).collect(Collectors.toSet());
    List<List<Change>> sets = usualChanges(plausibility, null);
    sets.addAll(odd.isEmpty() ? List.of() : usualChanges(plausibility, odd));
    return sets;
  }

  private static List<List<Change>> usualChanges(Plausibility plausibility, Set<Integer> draws) {
    List<List<Change>> sets = new ArrayList<>();
    sets.add(List.of(Change.still().on(draws)));
    sets.add(List.of(Change.uncentred().on(draws)));
    double scale = plausibility.scale(draw -> draws == null || draws.contains(draw));
    // A sample seldom reaches the ends of its range, so the estimate may be a little small.
    for (double factor : scale > 0 ? new double[] {scale, 1.07 * scale} : new double[0]) {
      Change scaled = Change.scale(Parameters.rounded(factor, factor < 1 ? 2 : 1)).on(draws);
      sets.addAll(List.of(List.of(scaled), List.of(Change.uncentred().on(draws), scaled)));
    }
    return sets;
  }
}
