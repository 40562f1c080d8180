package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.differences.PoseChanges;
import io.github.doodleraster.verify.model.AlteredArithmetic;
import io.github.doodleraster.verify.model.Doodles;
import io.github.doodleraster.verify.model.Hypothesis;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The frames whose sines a probe asks for: the right one, and those with one change to what is
 * hashed. A sine file holds no arguments, so the list of a release must stay to be recognised.
 */
final class SineArguments {
  private SineArguments() {}

  /** Today's frames, which take in those of 0.1.0. The scene may be null. */
  static List<DrawList> current(DrawList list, Scene scene) {
    List<DrawList> all = firstRelease(list, scene);
    PoseChanges.of(list, scene).stream()
        .filter(change -> change.difference().stage() == Difference.Stage.HASH)
        .forEach(change -> all.add(change.applyTo(new Hypothesis(list, null)).list()));
    return all;
  }

  /** The frames of 0.1.0. They must give the same arguments for good. */
  static List<DrawList> firstRelease(DrawList list, Scene scene) {
    List<UnaryOperator<Draw>> edits = new ArrayList<>(List.of(draw -> draw));
    boolean hasDoodles = list.draws().stream().anyMatch(draw -> Doodles.of(draw).isPresent());
    for (DoubleUnaryOperator step :
        List.<DoubleUnaryOperator>of(Math::floor, x -> Math.rint(x) - 1, x -> Math.rint(x) + 1)) {
      edits.add(
          hasDoodles
              ? ofDoodle(doodle -> atStep(doodle, step))
              : ofStage(step, x -> x - Math.floor(x)));
    }
    edits.add(
        hasDoodles ? ofDoodle(doodle -> doodle.withNoiseSnap(0)) : ofStage(Math::rint, x -> 0.5));
    for (int steps : new int[] {-1, 1}) {
      edits.add(
          ofDoodle(doodle -> atTime(doodle, (time, gpu) -> time + steps * doodle.noiseSnap())));
      edits.add(ofDoodle(doodle -> afterSnapping(doodle, steps)));
    }
    edits.add(ofDoodle(SineArguments::snappedOnAllAxes));
    edits.add(
        ofDoodle(
            doodle ->
                doodle.motion() == Doodle.Motion.SNAPPED
                    ? doodle.withMotion(Doodle.Motion.JITTER)
                    : doodle));
    edits.add(ofDoodle(doodle -> doodle.withFlipOrder(Doodle.FlipOrder.AFTER_OFFSET)));

    List<DrawList> all = new ArrayList<>();
    edits.forEach(edit -> all.add(list.withDraws(list.draws().stream().map(edit).toList())));
    if (scene != null) {
      all.add(
          scene
              .withSprites(
                  scene.sprites().stream()
                      .map(s -> s.mvp().isPresent() ? s : s.withBatched(!s.batched()))
                      .toList())
              .drawList());
    }
    return all;
  }

  private static UnaryOperator<Draw> ofDoodle(Function<Doodle, VertexStage> edit) {
    return draw -> Doodles.change(draw, edit);
  }

  private static UnaryOperator<Draw> ofStage(DoubleUnaryOperator round, DoubleUnaryOperator fract) {
    return draw -> draw.withVertexStage(AlteredArithmetic.in(draw.vertexStage(), round, fract));
  }

  private static VertexStage atTime(Doodle doodle, BiFunction<Float, Arithmetic, Float> time) {
    return (vertex, gpu) -> {
      vertex.time = time.apply(vertex.time, gpu);
      doodle.apply(vertex, gpu);
    };
  }

  private static VertexStage atStep(Doodle doodle, DoubleUnaryOperator step) {
    return atTime(
        doodle,
        (time, gpu) -> {
          float other =
              doodle.noiseSnap() * (float) step.applyAsDouble(gpu.div(time, doodle.noiseSnap()));
          return Float.isFinite(other) ? other : time;
        });
  }

  private static boolean snaps(Doodle doodle) {
    return doodle.noiseSnap() != 0 && doodle.motion() == Doodle.Motion.SNAPPED;
  }

  private static VertexStage afterSnapping(Doodle doodle, int steps) {
    float snap = doodle.noiseSnap();
    return snaps(doodle)
        ? atTime(
            doodle.withNoiseSnap(0),
            (time, gpu) -> gpu.mad(snap, gpu.round(gpu.div(time, snap)), steps * snap))
        : doodle;
  }

  private static VertexStage snappedOnAllAxes(Doodle doodle) {
    float snap = doodle.noiseSnap();
    Hash hash =
        (p, gpu) -> {
          float steps = gpu.round(gpu.div(p.time, snap));
          p.set(
              gpu.mad(snap, steps, p.x), gpu.mad(snap, steps, p.y), gpu.mad(snap, steps, p.z), p.w);
          doodle.hash().apply(p, gpu);
        };
    return snaps(doodle) ? doodle.withMotion(Doodle.Motion.DISTORTION).withHash(hash) : doodle;
  }
}
