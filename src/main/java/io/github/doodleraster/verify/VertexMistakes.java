package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Position;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.model.Doodles;
import io.github.doodleraster.verify.model.Hypothesis;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Puts mistakes into vertex stages. */
final class VertexMistakes {
  /** Unity's default, for draws whose sprites are not known. */
  private static final float PIXELS_A_UNIT = 100;

  private VertexMistakes() {}

  /** One account for each change to every doodle; none if there is no doodle. */
  static List<Hypothesis> ofDoodles(Hypothesis right, List<Function<Doodle, VertexStage>> changes) {
    return hasDoodles(right)
        ? changes.stream()
            .map(change -> right.withEachDraw(draw -> Doodles.change(draw, change)))
            .toList()
        : List.of();
  }

  private static boolean hasDoodles(Hypothesis right) {
    return right.list().draws().stream().anyMatch(draw -> Doodles.of(draw).isPresent());
  }

  static List<Hypothesis> noWobble(Hypothesis right, Scene scene) {
    return List.of(still(right));
  }

  static Hypothesis still(Hypothesis right) {
    return hasDoodles(right)
        ? right.withEachDraw(draw -> Doodles.change(draw, doodle -> doodle.withNoiseScale(0)))
        : ofOwnStages(right, Math::rint, x -> 0.5);
  }

  static List<Hypothesis> floor(Hypothesis right, Scene scene) {
    return List.of(stepping(right, Math::floor));
  }

  static List<Hypothesis> step(Hypothesis right, Scene scene) {
    List<Hypothesis> all = new ArrayList<>();
    for (int steps : new int[] {-1, 1}) {
      all.add(stepping(right, x -> Math.rint(x) + steps));
      all.addAll(ofDoodles(right, List.of(d -> timeMoved(d, steps), d -> heldMoved(d, steps))));
    }
    return all;
  }

  /** The step is added before snapping, which is another pose near a tie. */
  private static VertexStage timeMoved(Doodle doodle, int steps) {
    return (vertex, gpu) -> {
      vertex.time += steps * doodle.noiseSnap();
      doodle.apply(vertex, gpu);
    };
  }

  /** The step is added after snapping, which rounds differently. */
  private static VertexStage heldMoved(Doodle doodle, int steps) {
    float snap = doodle.noiseSnap();
    if (snap == 0 || doodle.motion() != Doodle.Motion.SNAPPED) {
      return timeMoved(doodle, steps);
    }
    Doodle unsnapped = doodle.withNoiseSnap(0);
    return (vertex, gpu) -> {
      vertex.time = gpu.mad(snap, gpu.round(gpu.div(vertex.time, snap)), steps * snap);
      unsnapped.apply(vertex, gpu);
    };
  }

  /** A doodle is given the time of another step, which suits any hash. */
  private static Hypothesis stepping(Hypothesis right, DoubleUnaryOperator step) {
    if (!hasDoodles(right)) {
      return ofOwnStages(right, step, x -> x - Math.floor(x));
    }
    Function<Doodle, VertexStage> change =
        doodle ->
            (vertex, gpu) -> {
              float snap = doodle.noiseSnap();
              float time = snap * (float) step.applyAsDouble(gpu.div(vertex.time, snap));
              vertex.time = Float.isFinite(time) ? time : vertex.time;
              doodle.apply(vertex, gpu);
            };
    return ofDoodles(right, List.of(change)).get(0);
  }

  /** A user's own stage can be changed only through the arithmetic that it is given. */
  private static Hypothesis ofOwnStages(
      Hypothesis right, DoubleUnaryOperator round, DoubleUnaryOperator fract) {
    return right.withEachDraw(
        draw -> draw.withVertexStage(withFunctions(draw.vertexStage(), round, fract)));
  }

  /** A stage that is given other functions for {@code round} and {@code fract}. */
  static VertexStage withFunctions(
      VertexStage stage, DoubleUnaryOperator round, DoubleUnaryOperator fract) {
    return (vertex, gpu) -> stage.apply(vertex, new Altered(gpu, round, fract));
  }

  /** A doodle that hashes each position as if it lay so much further along x and y. */
  static Doodle hashingElsewhere(Doodle doodle, float shift) {
    Consumer<Vertex> move = p -> p.set(p.x + shift, p.y + shift * 0.618f, p.z, p.w);
    return doodle.withHash(new Wrapped(doodle.hash(), move, p -> {}));
  }

  static VertexStage snappedOnAllAxes(Doodle doodle) {
    float snap = doodle.noiseSnap();
    if (snap == 0 || doodle.motion() != Doodle.Motion.SNAPPED) {
      return unsnappedOnAllAxes(doodle);
    }
    return doodle
        .withMotion(Doodle.Motion.DISTORTION)
        .withHash(
            (p, gpu) -> {
              float steps = gpu.round(gpu.div(p.time, snap));
              p.set(
                  gpu.mad(snap, steps, p.x),
                  gpu.mad(snap, steps, p.y),
                  gpu.mad(snap, steps, p.z),
                  p.w);
              doodle.hash().apply(p, gpu);
            });
  }

  static VertexStage unsnappedOnAllAxes(Doodle doodle) {
    return doodle.motion() == Doodle.Motion.SNAPPED
        ? doodle.withMotion(Doodle.Motion.JITTER)
        : doodle;
  }

  static VertexStage uncentred(Doodle doodle) {
    return after(doodle, p -> p.set(p.x + 0.5f, p.y + 0.5f, p.z, p.w));
  }

  /** Every pair of the hash's x, y and z but the right one. */
  static List<Function<Doodle, VertexStage>> swizzles() {
    List<Function<Doodle, VertexStage>> all = new ArrayList<>();
    for (String pair : List.of("yx", "xx", "yy", "yz", "xz", "zx", "zy", "zz")) {
      all.add(
          doodle ->
              after(
                  doodle, p -> p.set(pick(p, pair.charAt(0)), pick(p, pair.charAt(1)), p.z, p.w)));
    }
    return all;
  }

  private static float pick(Position p, char component) {
    return component == 'x' ? p.x : component == 'y' ? p.y : p.z;
  }

  private static Doodle after(Doodle doodle, Consumer<Vertex> change) {
    return doodle.withHash(new Wrapped(doodle.hash(), p -> {}, change));
  }

  /** The flip comes after the offset, or else between the hash and the offset. */
  static VertexStage beforeFlip(Doodle doodle, boolean flipsOffset) {
    Consumer<Vertex> flip =
        p -> p.set(doodle.flipX() ? -p.x : p.x, doodle.flipY() ? -p.y : p.y, p.z, p.w);
    return doodle.withHash(new Wrapped(doodle.hash(), flip, flipsOffset ? flip : p -> {}));
  }

  static List<Hypothesis> scale(Hypothesis right, Scene scene) {
    Set<Float> factors = new LinkedHashSet<>(List.of(2f, 0.5f, -1f, PIXELS_A_UNIT));
    if (scene != null) {
      scene.sprites().stream().map(Sprite::pixelsPerUnit).distinct().limit(4).forEach(factors::add);
    }
    right.list().draws().stream()
        .limit(4)
        .map(VertexMistakes::texelsPerUnit)
        .filter(factor -> factor > 0 && Float.isFinite(factor))
        .forEach(factors::add);
    factors.remove(1f);
    List<Function<Doodle, VertexStage>> changes = new ArrayList<>();
    for (float factor : factors) {
      changes.add(
          d ->
              Float.isFinite(d.noiseScale() * factor)
                  ? d.withNoiseScale(d.noiseScale() * factor)
                  : d);
    }
    return ofDoodles(right, changes);
  }

  /** The pixels a unit that a mesh was made with, if whole: a mesh of one's own does not say. */
  private static float texelsPerUnit(Draw draw) {
    return (float)
        Math.rint(
            draw.texture().width()
                * width(draw.mesh().uvs(), 2)
                / width(draw.mesh().positions(), 3));
  }

  private static double width(float[] points, int stride) {
    DoubleSummaryStatistics xs =
        IntStream.range(0, points.length / stride)
            .mapToDouble(i -> points[i * stride])
            .summaryStatistics();
    return xs.getMax() - xs.getMin();
  }

  /** A sprite's one matrix does not say where its world is, so such a sprite stays as it is. */
  static List<Hypothesis> batching(Hypothesis right, Scene scene) {
    if (scene == null) {
      return List.of();
    }
    List<Sprite> sprites =
        scene.sprites().stream()
            .map(s -> s.mvp().isPresent() ? s : s.withBatched(!s.batched()))
            .toList();
    return List.of(right.with(scene.withSprites(sprites).drawList()));
  }

  static List<Hypothesis> halfPixel(Hypothesis right, Scene scene) {
    List<Hypothesis> all = new ArrayList<>();
    for (int i : new int[] {2, 6, 0, 8, 1, 3, 5, 7}) { // The eight neighbours, diagonals first.
      float x = (i / 3 - 1f) / right.list().width();
      float y = (i % 3 - 1f) / right.list().height();
      VertexStage shift = (v, gpu) -> v.set(v.x + x * v.w, v.y + y * v.w, v.z, v.w);
      all.add(right.withEachDraw(draw -> draw.withVertexStage(draw.vertexStage().andThen(shift))));
    }
    return all;
  }

  private record Wrapped(Hash hash, Consumer<Vertex> before, Consumer<Vertex> after)
      implements Hash {
    @Override
    public void apply(Vertex point, Arithmetic gpu) {
      before.accept(point);
      hash.apply(point, gpu);
      after.accept(point);
    }

    @Override
    public void applyAtPose(Vertex point, float noiseSnap, Arithmetic gpu) {
      before.accept(point);
      hash.applyAtPose(point, noiseSnap, gpu);
      after.accept(point);
    }
  }

  private record Altered(Arithmetic gpu, DoubleUnaryOperator rounding, DoubleUnaryOperator fraction)
      implements Arithmetic {
    @Override
    public float round(float x) {
      return gpu.round((float) rounding.applyAsDouble(x));
    }

    @Override
    public float fract(float x) {
      return (float) fraction.applyAsDouble(x);
    }

    @Override
    public float sin(float x) {
      return gpu.sin(x);
    }

    @Override
    public float cos(float x) {
      return gpu.cos(x);
    }

    @Override
    public float smoothstep(float low, float high, float x) {
      return gpu.smoothstep(low, high, x);
    }

    @Override
    public float div(float a, float b) {
      return gpu.div(a, b);
    }

    @Override
    public float mad(float a, float b, float c) {
      return gpu.mad(a, b, c);
    }

    @Override
    public float dot(float ax, float ay, float bx, float by) {
      return gpu.dot(ax, ay, bx, by);
    }

    @Override
    public float dot(float ax, float ay, float az, float bx, float by, float bz) {
      return gpu.dot(ax, ay, az, bx, by, bz);
    }

    @Override
    public void transform(Matrix matrix, Position position) {
      gpu.transform(matrix, position);
    }
  }
}
