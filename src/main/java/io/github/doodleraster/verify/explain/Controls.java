package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.check.Slack;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Envelope;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Lazy;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Offsets;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Poses;
import io.github.doodleraster.verify.pose.Stages;
import io.github.doodleraster.verify.pose.Tile;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Could this test have failed? Tries the tolerance that passed a frame on wrong frames, as an
 * experiment has its controls: a blank one, a still one, one in another pose, and for each sprite
 * one in which it is missing or still.
 */
public final class Controls {
  /** A sprite shows if it changes a pixel by more levels, over all channels, than rounding may. */
  private static final int SHOWING_LEVELS = 12;

  /** A sprite whose pose is not known shows if it does in each of so many random poses. */
  private static final int RANDOM_POSES = 32;

  private final Findings findings;
  private final Comparison match;
  private final Given given;
  private final Supplier<Unknowns> unknowns;

  /** The scene with no wobble. */
  private final Supplier<Vertices> still;

  /** The controls of some findings whose comparison passes. */
  public Controls(
      Findings findings, Given given, Hypothesis intended, Supplier<Unknowns> unknowns) {
    this.findings = findings;
    this.given = given;
    this.unknowns = unknowns;
    match = findings.comparison();
    Pose pose = match.reference().pose();
    still =
        new Lazy<>(() -> pose.evaluated(intended.with(List.of(Change.still())).list()).vertices());
  }

  /** The findings with the reason why they make no match, if there is one. */
  public Optional<Findings> objection(Chance chance) {
    boolean isExact = match.tolerance().isExact();
    if (!match.isMeasured() && isDead()) {
      return because(Reason.DEAD_WOBBLE).map(it -> it.naming(Difference.HASH_COLLAPSED));
    }
    if (passesBlank()) {
      return because(Reason.BLANK_PASSES);
    }
    if (isExact && (given.knowsSine() || given.positions() != null || match.observed().isBlank())) {
      return Optional.empty(); // No other device can have equalled a profile by luck.
    }
    if (passesStill()) {
      return because(Reason.STILL_PASSES);
    }
    if (isExact) {
      return Optional.empty();
    }
    if (!match.isMeasured() && !chance.singlesOutPose(match)) {
      return because(Reason.OTHER_POSE_PASSES);
    }
    if (mayHideInSnapping()) {
      return because(Reason.NOT_SNAPPED);
    }
    List<Slack> slacks = Slack.ofEachStage(match);
    if (Slack.of(match).isTooMuch() || slacks.stream().anyMatch(Slack::isTooMuch)) {
      return because(Reason.TOO_MUCH_UNCHECKED);
    }
    if (slacks.stream().anyMatch(Slack::hasDoubtfulNoise)) {
      return because(Reason.DOUBTFUL_NOISE);
    }
    return match.vertices().geometry().sheets().stream()
        .flatMap(it -> ofSprite(it).stream())
        .findFirst();
  }

  private Optional<Findings> because(Reason reason) {
    return Optional.of(findings.because(reason));
  }

  /** Whether the hash has collapsed, and was not meant to ignore the position. */
  private boolean isDead() {
    Predicate<Vertices> isCollapsed =
        it -> new Offsets(unknowns.get(), Measurement.exactly(it)).isCollapsed();
    return given.waves() != Poses.Waves.NONE
        && isCollapsed.test(match.vertices())
        && !isCollapsed.test(Evaluation.IEEE.run(new Geometry(given.list().withTime(0))));
  }

  /** Whether the scene draws something, and yet the capture is blank or a blank one would pass. */
  private boolean passesBlank() {
    DrawList list = given.list();
    Reference nothing =
        match.reference().with(match.reference().pose().evaluated(list.withDraws(List.of())));
    Observed blank = match.observed().showing(nothing.render());
    if (!new Comparison(nothing, match.observed(), match.tolerance()).passes()
        && !new Comparison(match.reference(), blank, match.tolerance()).passes()) {
      return false;
    }
    // Over a transparent frame, even ink of the background's own colour leaves its alpha.
    List<Draw> adding = list.draws().stream().map(Controls::addingAlpha).toList();
    int[] alone =
        match.with(list.withClear(Rgba.TRANSPARENT).withDraws(adding), blank).reference().render();
    return IntStream.of(alone).anyMatch(pixel -> pixel != 0);
  }

  private static Draw addingAlpha(Draw draw) {
    BlendFactors its = draw.blendFactors();
    return draw.withBlendFactors(
        new BlendFactors(its.srcColor(), its.dstColor(), BlendFactor.ONE, BlendFactor.ONE));
  }

  /** Whether the scene wobbles, and yet the capture passes as the scene standing still. */
  private boolean passesStill() {
    return !still.get().reachTo(match.vertices(), 0)
        && match.with(match.vertices().at(still.get().positions())).passes();
  }

  /**
   * A stage that moves its uv may be wrong by less than coarse snapping allows. So a frame that
   * needs that allowance must look snapped: nearer to some coarse snapping of the pose than to the
   * pose itself.
   */
  private boolean mayHideInSnapping() {
    int bits = match.tolerance().subPixelBits();
    if (match.isMeasured() || bits >= Tolerance.USUAL_BITS || Stages.onlySample(given.list())) {
      return false;
    }
    ToDoubleFunction<Vertices> error =
        pose -> Guess.sum(Window.errors(match.with(pose).reference(), match.observed()));
    // To the nearest step, and truncated with y either way.
    return Stream.of(new double[] {0.5, 0.5}, new double[] {0, 0}, new double[] {0, 0.999})
        .map(bias -> match.vertices().snapped(bits, bias))
        .noneMatch(it -> error.applyAsDouble(it) < error.applyAsDouble(match.vertices()) / 2);
  }

  /** The controls of the sprite that has some triangles, in its own part of the frame. */
  private Optional<Findings> ofSprite(int[] sheet) {
    Vertices pose = match.vertices();
    int[] corners = pose.geometry().verticesOf(sheet);
    DoubleStream moves = IntStream.of(corners).mapToDouble(v -> pose.distance(v, still.get()));
    float wobble = (float) moves.filter(Double::isFinite).max().orElse(0);
    Area area = pose.box(corners, 1 + wobble);
    if (area.size() == 0) {
      return Optional.empty();
    }
    Tile tile = Tile.near(pose, area, 1 + 2 * wobble);
    Comparison part = match.in(tile);
    IntFunction<int[]> expected =
        seed -> part.with(tile.zoom(asItMayBe(corners, seed))).reference().render();
    Vertices missing = pose.moved(corners, (vertex, number) -> vertex.set(-2, -2, 0, 1));
    Vertices stopped = pose.moved(corners, (vertex, number) -> still.get().read(number, vertex));
    int draw = pose.geometry().drawOf(sheet[0]);
    if (isRival(part.with(tile.zoom(missing)), expected)) {
      return Optional.of(findings.because(Reason.SPRITE_MISSING_PASSES, draw));
    }
    return isRival(part.with(tile.zoom(stopped)), expected)
        ? Optional.of(findings.because(Reason.SPRITE_STILL_PASSES, draw))
        : Optional.empty();
  }

  /** The pose, if it is known; or else the pose with some vertices at random. */
  private Vertices asItMayBe(int[] vertices, int seed) {
    Evaluation device = Evaluation.IEEE.withSineError(Envelope.ANY_SINE, seed);
    return match.isMeasured()
        ? device.move(match.vertices(), vertices, unknowns.get().geometry())
        : match.vertices();
  }

  /** Whether a wrong frame passes, and holds its own against each way of drawing the right one. */
  private boolean isRival(Comparison wrong, IntFunction<int[]> expected) {
    IntPredicate holds = seed -> holdsItsOwn(wrong, expected.apply(seed));
    return holds.test(0)
        && wrong.passes()
        && IntStream.range(1, match.isMeasured() ? RANDOM_POSES : 1).allMatch(holds);
  }

  /** Whether it plainly differs from a right frame, and the capture is no nearer to that. */
  private static boolean holdsItsOwn(Comparison wrong, int[] expected) {
    int[] frame = wrong.reference().render();
    Observed asExpected = wrong.observed().showing(expected);
    boolean shows = false;
    long lead = 0;
    for (int at = 0; at < frame.length; at++) {
      shows |= asExpected.error(at, frame) > SHOWING_LEVELS;
      lead += wrong.observed().error(at, expected) - wrong.observed().error(at, frame);
    }
    return shows && lead >= 0;
  }
}
