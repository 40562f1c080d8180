package io.github.doodleraster.verify.sines;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.rules.Fma;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.shader.SpriteVertexStage;
import io.github.doodleraster.verify.pose.Stages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The frames whose sines a probe asks for: the right one, and those with one change to what is
 * hashed.
 *
 * <p><b>These lists are file formats.</b> A file of sines holds no arguments, only the sines of a
 * release's list in ascending order of argument. So each list must give the same arguments for
 * good, whatever becomes of the known differences. More frames would be a third list.
 */
final class ProbeLists {
  /** The seconds after which a clock may start again. */
  private static final float[] WRAPS = {3600, 1000, 600, 300, 100, 60, 10, 1024, 256, 6.2831855f};

  private ProbeLists() {}

  /** The frames of 0.2.0, which take in those of 0.1.0. The scene may be null. */
  static List<DrawList> second(DrawList list, Scene scene) {
    List<DrawList> all = first(list, scene);
    List<Doodle> doodles = list.draws().stream().flatMap(draw -> doodleOf(draw).stream()).toList();
    if (doodles.isEmpty()) {
      return all;
    }
    Doodle moving =
        doodles.stream()
            .filter(it -> it.noiseScale() != 0 && it.noiseSnap() > 0)
            .findFirst()
            .orElse(doodles.get(0));
    List<Function<Doodle, VertexStage>> edits = new ArrayList<>();
    edits.add(it -> it.withClock(it.clock().withFloor(!moving.clock().floor())));
    edits.add(it -> it.withInput(it.input().withTime(1, 1, 1)));
    edits.add(it -> it.withFlipOrder(Doodle.FlipOrder.AFTER_HASH));
    edits.add(it -> it.withSpace(Doodle.Space.CLIP));
    for (float wrap : WRAPS) {
      if (wrap <= list.time() && wrap != moving.clock().wrap()) {
        edits.add(it -> it.withClock(it.clock().withWrap(wrap)));
      }
    }
    edits.forEach(edit -> all.add(edited(list, ofDoodle(edit))));
    all.addAll(atOtherTimes(list, moving));
    if (scene != null) {
      all.add(edited(scene, it -> it.withDoodle(it.doodle().withSpace(Doodle.Space.WORLD))));
    }
    return all;
  }

  /** A step early and late, before and after snapping; and with the 11 bits of a half float. */
  private static List<DrawList> atOtherTimes(DrawList list, Doodle doodle) {
    float time = list.time();
    float snap = doodle.noiseSnap();
    float steps = snap == 0 ? 0 : (float) Math.rint(time / snap);
    DrawList unsnapped = edited(list, ofDoodle(it -> it.withNoiseSnap(0)));
    BiFunction<DrawList, Float, DrawList> at =
        (draws, other) -> draws.withTime(Float.isFinite(other) ? other : time);
    List<DrawList> all = new ArrayList<>();
    for (int late = -1; late <= 1 && snap > 0; late += 2) {
      all.add(at.apply(list, time + late * snap / doodle.clock().factor()));
      all.add(at.apply(unsnapped, snap * steps + late * snap));
      all.add(at.apply(unsnapped, Fma.of(snap, steps, late * snap)));
    }
    float unit = Math.scalb(1f, Math.getExponent(time) - 10);
    Stream.of((float) Math.rint(time / unit) * unit, (int) (time / unit) * unit)
        .filter(half -> snap == 0 ? half != time : Math.rint(half / snap) != steps)
        .forEach(half -> all.add(at.apply(list, half)));
    return all;
  }

  /** The frames of 0.1.0. */
  static List<DrawList> first(DrawList list, Scene scene) {
    List<UnaryOperator<Draw>> edits = new ArrayList<>(List.of(draw -> draw));
    boolean hasDoodles = list.draws().stream().anyMatch(draw -> doodleOf(draw).isPresent());
    for (DoubleUnaryOperator step :
        List.<DoubleUnaryOperator>of(Math::floor, x -> Math.rint(x) - 1, x -> Math.rint(x) + 1)) {
      edits.add(
          hasDoodles
              ? ofDoodle(doodle -> atStep(doodle, step))
              : ofStage(stage -> Stages.withRound(stage, step)));
    }
    edits.add(
        hasDoodles
            ? ofDoodle(doodle -> doodle.withNoiseSnap(0))
            : ofStage(stage -> Stages.withFractScaled(Stages.withRound(stage, Math::rint), 0)));
    for (int steps : new int[] {-1, 1}) {
      edits.add(
          ofDoodle(doodle -> atTime(doodle, (time, gpu) -> time + steps * doodle.noiseSnap())));
      edits.add(ofDoodle(doodle -> afterSnapping(doodle, steps)));
    }
    edits.add(ofDoodle(ProbeLists::snappedOnAllAxes));
    edits.add(
        ofDoodle(
            doodle ->
                doodle.motion() == Doodle.Motion.SNAPPED
                    ? doodle.withMotion(Doodle.Motion.JITTER)
                    : doodle));
    edits.add(ofDoodle(doodle -> doodle.withFlipOrder(Doodle.FlipOrder.AFTER_OFFSET)));

    List<DrawList> all = new ArrayList<>();
    edits.forEach(edit -> all.add(edited(list, edit)));
    if (scene != null) {
      all.add(edited(scene, it -> it.mvp().isPresent() ? it : it.withBatched(!it.batched())));
    }
    return all;
  }

  private static DrawList edited(DrawList list, UnaryOperator<Draw> edit) {
    return list.withDraws(list.draws().stream().map(edit).toList());
  }

  private static DrawList edited(Scene scene, UnaryOperator<Sprite> edit) {
    return scene.withSprites(scene.sprites().stream().map(edit).toList()).drawList();
  }

  private static Optional<Doodle> doodleOf(Draw draw) {
    return draw.vertexStage() instanceof SpriteVertexStage shader
            && shader.wobble() instanceof Doodle doodle
        ? Optional.of(doodle)
        : Optional.empty();
  }

  private static UnaryOperator<Draw> ofDoodle(Function<Doodle, VertexStage> edit) {
    return draw ->
        doodleOf(draw)
            .map(edit)
            .map(
                wobble ->
                    draw.withVertexStage(
                        ((SpriteVertexStage) draw.vertexStage()).withWobble(wobble)))
            .orElse(draw);
  }

  private static UnaryOperator<Draw> ofStage(UnaryOperator<VertexStage> edit) {
    return draw -> draw.withVertexStage(edit.apply(draw.vertexStage()));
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
