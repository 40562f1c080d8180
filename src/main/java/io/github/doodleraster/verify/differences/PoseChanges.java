package io.github.doodleraster.verify.differences;

import static io.github.doodleraster.verify.differences.Difference.HALF_PIXEL;
import static io.github.doodleraster.verify.differences.Difference.HASH_BEFORE_FLIP;
import static io.github.doodleraster.verify.differences.Difference.HASH_CLIP_SPACE;
import static io.github.doodleraster.verify.differences.Difference.HASH_COLLAPSED;
import static io.github.doodleraster.verify.differences.Difference.HASH_SWIZZLE;
import static io.github.doodleraster.verify.differences.Difference.HASH_UNCENTRED;
import static io.github.doodleraster.verify.differences.Difference.HASH_WORLD_SPACE;
import static io.github.doodleraster.verify.differences.Difference.NOISE_SCALE;
import static io.github.doodleraster.verify.differences.Difference.NO_WOBBLE;
import static io.github.doodleraster.verify.differences.Difference.SHIFTED;
import static io.github.doodleraster.verify.differences.Difference.TIME_ALL_AXES;
import static io.github.doodleraster.verify.differences.Difference.TIME_FLOOR;
import static io.github.doodleraster.verify.differences.Difference.TIME_HALF_FLOAT;
import static io.github.doodleraster.verify.differences.Difference.TIME_STEP;
import static io.github.doodleraster.verify.differences.Difference.TIME_UNSNAPPED;
import static io.github.doodleraster.verify.differences.Difference.TIME_WRAPPED;

import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.rules.Fma;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.SineHash;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.shader.SpriteShader;
import io.github.doodleraster.verify.model.AlteredArithmetic;
import io.github.doodleraster.verify.model.Doodles;
import io.github.doodleraster.verify.model.Hypothesis;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The changes that move vertices. Nearly each is another value of a doodle's setting. */
public final class PoseChanges {
  /** Unity's default, for draws whose sprites are not known. */
  private static final float PIXELS_A_UNIT = 100;

  /** In seconds: Godot's rollover, round numbers, and whole turns of a sine. */
  private static final float[] WRAPS = {3600, 1000, 600, 300, 100, 60, 10, 1024, 256, 6.2831855f};

  private final List<Change> all = new ArrayList<>();
  private final DrawList list;
  private final List<Doodle> doodles;

  private PoseChanges(DrawList list) {
    this.list = list;
    doodles = list.draws().stream().flatMap(draw -> Doodles.of(draw).stream()).toList();
  }

  /** Those that can apply to some draws, and to their scene unless that is null. */
  public static List<Change> of(DrawList list, Scene scene) {
    return of(list, scene == null ? null : new SpriteEdits(scene));
  }

  static List<Change> of(DrawList list, SpriteEdits sprites) {
    PoseChanges changes = new PoseChanges(list);
    changes.all.add(still());
    if (changes.doodles.isEmpty()) {
      changes.all.add(ofOwnStages(TIME_FLOOR, Math::floor));
      changes.all.add(ofOwnStages(TIME_STEP, x -> Math.rint(x) - 1).saying(step(-1)));
      changes.all.add(ofOwnStages(TIME_STEP, x -> Math.rint(x) + 1).saying(step(1)));
    } else {
      changes.addTime(
          changes.doodles.stream()
              .filter(doodle -> doodle.noiseScale() != 0 && doodle.noiseSnap() > 0)
              .findFirst()
              .orElse(changes.doodles.get(0)));
      changes.addHash(sprites);
      changes.addOffset(sprites == null ? null : sprites.scene);
    }
    for (int i : new int[] {2, 6, 0, 8, 1, 3, 5, 7}) { // The eight neighbours, diagonals first.
      changes.all.add(shift((i / 3 - 1) / 2f, (i % 3 - 1) / 2f));
      changes.all.add(shift(i / 3 - 1, i % 3 - 1));
    }
    return changes.all;
  }

  /** No wobble. A stage of a user's own is given a {@code fract} that is always a half. */
  public static Change still() {
    return Change.ofDraws(
        NO_WOBBLE,
        "'noiseScale': 0",
        draw ->
            Doodles.of(draw).isPresent()
                ? Doodles.change(draw, doodle -> doodle.withNoiseScale(0))
                : draw.withVertexStage(
                    AlteredArithmetic.in(draw.vertexStage(), Math::rint, x -> 0.5)));
  }

  /** A hash from 0 to 1. */
  public static Change uncentred() {
    return ofDoodles(HASH_UNCENTRED, "'hashRange': 'unit'", d -> d.withRange(Doodle.Range.UNIT));
  }

  /** The noise scale times a factor. */
  public static Change scale(float factor) {
    String times = plain(factor);
    return ofDoodles(
            NOISE_SCALE,
            "'noiseScale' times " + times,
            d ->
                Float.isFinite(d.noiseScale() * factor)
                    ? d.withNoiseScale(d.noiseScale() * factor)
                    : d)
        .saying("the noise scale is " + times + " times the scene's");
  }

  /** The picture so many pixels further right and down. */
  public static Change shift(float right, float down) {
    UnaryOperator<Hypothesis> edit =
        hypothesis -> {
          float x = 2 * right / hypothesis.list().width();
          float y = -2 * down / hypothesis.list().height();
          return hypothesis.withEachDraw(
              draw -> draw.withVertexStage(shifted(draw.vertexStage(), x, y)));
        };
    boolean isHalf = Math.abs(right) < 1 && Math.abs(down) < 1;
    Change change = Change.of(isHalf ? HALF_PIXEL : SHIFTED, "the camera, moved by as much", edit);
    String way =
        Stream.of(way(right, "left", "right"), way(down, "up", "down"))
            .flatMap(Optional::stream)
            .collect(Collectors.joining(" and "));
    return change.saying("the picture is shifted by " + way);
  }

  private static Optional<String> way(float signed, String less, String more) {
    float count = Math.abs(signed);
    String pixels =
        count == 0.5f ? "half a pixel" : plain(count) + (count == 1 ? " pixel" : " pixels");
    return count == 0 ? Optional.empty() : Optional.of(pixels + " " + (signed < 0 ? less : more));
  }

  private static String plain(float number) {
    return new BigDecimal(Float.toString(number)).stripTrailingZeros().toPlainString();
  }

  private static VertexStage shifted(VertexStage stage, float x, float y) {
    return stage instanceof SpriteShader shader
        ? shader.withToClip(Matrix.translate(x, y, 0).times(shader.toClip()))
        : stage.andThen((v, gpu) -> v.set(v.x + x * v.w, v.y + y * v.w, v.z, v.w));
  }

  private void addTime(Doodle first) {
    float time = list.time();
    float snap = first.noiseSnap();
    boolean floor = !first.clock().floor();
    Change rounding =
        ofDoodles(
            TIME_FLOOR,
            floor ? "'timeRounding': 'floor'" : "'timeRounding': 'round'",
            d -> d.withClock(d.clock().withFloor(floor)));
    all.add(floor ? rounding : rounding.saying("the time is snapped with round, not floor"));
    Change unsnapped = ofDoodles(TIME_UNSNAPPED, "'noiseSnap': 0", d -> d.withNoiseSnap(0));
    all.add(unsnapped);
    float steps = snap == 0 ? 0 : (float) Math.rint(time / snap);
    for (int late = -1; late <= 1 && snap > 0; late += 2) {
      String words = step(late);
      all.add(atTime(TIME_STEP, time + late * snap / first.clock().factor()).saying(words));
      // A step that is added after snapping rounds in another way.
      for (float held :
          new TreeSet<>(List.of(snap * steps + late * snap, Fma.of(snap, steps, late * snap)))) {
        Change moved = atTime(TIME_STEP, held);
        all.add(
            Change.of(
                    TIME_STEP,
                    moved.keys() + ", " + unsnapped.keys(),
                    h -> unsnapped.applyTo(moved.applyTo(h)))
                .saying(words)
                .rare());
      }
    }
    // A half float keeps 11 bits, rounded or truncated.
    float unit = Math.scalb(1f, Math.getExponent(time) - 10);
    Stream.of((float) Math.rint(time / unit) * unit, (int) (time / unit) * unit)
        .distinct()
        .filter(half -> snap == 0 ? half != time : Math.rint(half / snap) != steps)
        .forEach(half -> all.add(atTime(TIME_HALF_FLOAT, half)));
    for (float wrap : WRAPS) {
      if (wrap <= time && wrap != first.clock().wrap()) {
        all.add(
            ofDoodles(
                    TIME_WRAPPED, "'timeWrap': " + wrap, d -> d.withClock(d.clock().withWrap(wrap)))
                .saying("the time starts again after " + plain(wrap) + " seconds"));
      }
    }
  }

  private static String step(int late) {
    return "the pose is one step " + (late < 0 ? "early" : "late");
  }

  private void addHash(SpriteEdits sprites) {
    all.add(
        ofDoodles(
            TIME_ALL_AXES,
            "'hashInput': {'time': [1, 1, 1]}",
            d -> d.withInput(d.input().withTime(1, 1, 1))));
    all.add(
        ofDoodles(
                TIME_ALL_AXES,
                "'motion': 'jitter'",
                d -> d.motion() == Doodle.Motion.SNAPPED ? d.withMotion(Doodle.Motion.JITTER) : d)
            .saying("the time is added to x, y and z, and is not snapped"));
    all.add(
        ofDoodles(
            HASH_BEFORE_FLIP,
            "'flipOrder': 'afterOffset'",
            d -> d.withFlipOrder(Doodle.FlipOrder.AFTER_OFFSET)));
    all.add(
        ofDoodles(
            HASH_BEFORE_FLIP,
            "'flipOrder': 'afterHash'",
            d -> d.withFlipOrder(Doodle.FlipOrder.AFTER_HASH)));
    all.add(ofDoodles(HASH_CLIP_SPACE, "'hashSpace': 'clip'", d -> d.withSpace(Doodle.Space.CLIP)));
    if (sprites != null) {
      // A sprite's one matrix does not say where its world is, so such a sprite stays as it is.
      boolean batched = !sprites.scene.sprites().get(0).batched();
      all.add(
          sprites
              .change(
                  HASH_WORLD_SPACE,
                  "'batched': " + batched,
                  s -> s.mvp().isPresent() ? s : s.withBatched(!s.batched()))
              .saying(
                  batched
                      ? "a batcher fed the hash world-space positions"
                      : "the hash sees object-space positions, as with no batcher"));
      all.add(
          sprites
              .change(
                  HASH_WORLD_SPACE,
                  "'hashSpace': 'world'",
                  s -> s.withDoodle(s.doodle().withSpace(Doodle.Space.WORLD)))
              .saying("the hash and the offset come after the model matrix")
              .rare());
    }
  }

  private void addOffset(Scene scene) {
    all.add(uncentred());
    for (String pair : List.of("yx", "xx", "yy", "yz", "xz", "zx", "zy", "zz")) {
      all.add(
          ofDoodles(HASH_SWIZZLE, "'hashOutput': '" + pair + "'", d -> d.withOutput(pair))
              .saying("the offset is the hash's ." + pair));
    }
    // A sine with too few bits, times a large power of two, has no fraction.
    Hash flat = SineHash.of(new float[] {0}, 0);
    if (doodles.stream().anyMatch(doodle -> doodle.hash() instanceof SineHash)) {
      all.add(
          ofDoodles(HASH_COLLAPSED, "", d -> d.hash() instanceof SineHash ? d.withHash(flat) : d));
    }
    Set<Float> factors = new LinkedHashSet<>(List.of(2f, 0.5f, -1f, PIXELS_A_UNIT));
    if (scene != null) {
      scene.sprites().stream().map(Sprite::pixelsPerUnit).distinct().limit(4).forEach(factors::add);
    }
    list.draws().stream()
        .limit(4)
        .map(PoseChanges::texelsPerUnit)
        .filter(factor -> factor > 0 && Float.isFinite(factor))
        .forEach(factors::add);
    factors.remove(1f);
    factors.forEach(factor -> all.add(scale(factor)));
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

  private static Change ofDoodles(Difference difference, String keys, UnaryOperator<Doodle> edit) {
    return Change.ofDraws(difference, keys, draw -> Doodles.change(draw, edit::apply));
  }

  private Change atTime(Difference difference, float time) {
    float finite = Float.isFinite(time) ? time : list.time();
    return Change.ofFrame(difference, "'time': " + finite, frame -> frame.withTime(finite));
  }

  private static Change ofOwnStages(Difference difference, DoubleUnaryOperator round) {
    return Change.ofDraws(
        difference,
        "",
        draw ->
            draw.withVertexStage(
                AlteredArithmetic.in(draw.vertexStage(), round, x -> x - Math.floor(x))));
  }
}
