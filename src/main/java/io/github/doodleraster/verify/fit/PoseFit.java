package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.fit.FittedPose.Offset;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Tolerance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Finds each vertex's offset from the picture alone. Deterministic; not for several threads. */
public final class PoseFit {
  private static final double WIDE_LIMIT = 1.75;
  private static final double NARROW_LIMIT = 0.55;
  private static final long EFFORT = 300_000_000;
  private static final double RATE = 0.85;
  private static final double START = 0.4;

  private final Offsets offsets;
  private final Observed observed;
  private final Area area;
  private final int[] triangles;
  private final BitSet free = new BitSet();

  /** The noise scale in pixels, for the larger sprites. */
  private final double size;

  private List<Tile> tiles;
  private FittedPose quick;
  private FittedPose thorough;

  private PoseFit(Hypothesis hypothesis, Area area) {
    this.area = area;
    observed = hypothesis.observed();
    offsets = new Offsets(hypothesis.list());
    triangles = IntStream.range(0, offsets.geometry.triangleCount()).toArray();
    IntStream.range(0, offsets.values.length)
        .filter(i -> offsets.wobbles(i / 2) && offsets.pixelsPerUnit(i) > 0)
        .forEach(free::set);
    double[] sizes = free.stream().mapToDouble(offsets::pixelsPerUnit).sorted().toArray();
    size = sizes.length == 0 ? 0 : sizes[sizes.length * 3 / 4];
  }

  /** A fit to the whole picture. */
  public static PoseFit of(Hypothesis hypothesis) {
    return of(hypothesis, new Area(0, 0, hypothesis.list().width(), hypothesis.list().height()));
  }

  /** A fit to a part of the picture, at a cost that does not depend on the rest. */
  public static PoseFit of(Hypothesis hypothesis, Area area) {
    Area whole = new Area(0, 0, hypothesis.list().width(), hypothesis.list().height());
    return new PoseFit(
        hypothesis,
        whole.clip(
            area.left(),
            area.top(),
            area.left() + area.width() - 1,
            area.top() + area.height() - 1));
  }

  /** The pose to a few hundredths of the noise scale, even if the pixels are somewhat wrong. */
  public FittedPose quick() {
    if (quick == null) {
      limit(WIDE_LIMIT);

      descend(Math.min(16, Math.max(1.2, START * size)), 0.25);
      quick = result(false);
    }
    return quick;
  }

  /** Goes on from the quick pose until every pixel is within bounds, or the effort is spent. */
  public FittedPose thorough() {
    if (thorough == null) {
      double[] shown =
          quick().offsets().stream()
              .flatMapToDouble(
                  o -> IntStream.range(0, 2).filter(a -> o.error(a) < 0.1).mapToDouble(o::value))
              .toArray();
      if (Arrays.stream(shown).filter(v -> Math.abs(v) > 0.6).count() * 12 <= shown.length) {
        limit(NARROW_LIMIT);
      }
      descend(0.6, 0.08);
      thorough = result(search());
    }
    return thorough;
  }

  private void limit(double limit) {
    offsets.limit = limit;
    Arrays.setAll(offsets.values, i -> offsets.clamp(offsets.values[i]));
    tiles = Tile.cover(offsets, observed, area, triangles);
  }

  private void descend(double from, double to) {
    for (double step = from; step > to; step *= RATE) {
      new Equations(offsets, tiles, Level.of(step), free).step();
    }
  }

  private boolean search() {
    LocalSearch search = new LocalSearch(offsets, observed, area, triangles);
    boolean mayFault =
        Tolerance.passing(offsets.geometry.list(), Precision.LEAST).stream()
            .anyMatch(t -> t.level() == Tolerance.Level.SOFTPIPE);
    long budget = EFFORT * Math.max(1, tiles.size() / 4);
    while (true) {
      int[] wrong = outside(Bounds.Kind.TIGHT);
      if (mayFault && wrong.length > 0) {
        int[] withFault = outside(Bounds.Kind.SOFTPIPE);
        wrong = withFault.length < wrong.length ? withFault : wrong;
      }
      BitSet suspects = suspects(wrong);
      if (suspects.isEmpty() || search.effort > budget) {
        return wrong.length == 0;
      }
      search.effort += 30L * area.width() * area.height();
      suspects.stream().takeWhile(x -> search.effort <= budget).forEach(search::mend);
    }
  }

  private int[] outside(Bounds.Kind kind) {
    return tiles.stream()
        .flatMapToInt(
            tile ->
                tile.outside(kind).stream()
                    .map(
                        at ->
                            (tile.area.top() + at / tile.area.width()) * observed.width()
                                + tile.area.left()
                                + at % tile.area.width()))
        .toArray();
  }

  /** The x unknowns of the triangles at some pixels. */
  private BitSet suspects(int[] pixels) {
    Vertices vertices = offsets.vertices();
    BitSet suspects = new BitSet();
    for (int i = 0; i < pixels.length; i += 1 + pixels.length / 1000) {
      for (int t : triangles) {
        if (vertices.mayReach(t, pixels[i] % observed.width(), pixels[i] / observed.width(), 1)) {
          IntStream.range(0, 3).forEach(corner -> suspects.set(offsets.atCorner(t, corner)));
        }
      }
    }
    suspects.and(free);
    return suspects;
  }

  private FittedPose result(boolean withinBounds) {
    Equations equations =
        new Equations(offsets, tiles, Level.of(Math.min(16, Math.max(0.5, size / 12))), free);
    List<Offset> all = new ArrayList<>();
    for (int v = 0; v < offsets.inputs.length; v++) {
      int x = offsets.unknown(v, 0);
      all.add(
          new Offset(
              offsets.geometry.drawOfVertex(v),
              offsets.inputs[v],
              offsets.values[x],
              offsets.values[x + 1],
              error(equations, x),
              error(equations, x + 1)));
    }
    return new FittedPose(offsets.vertices(), List.copyOf(all), withinBounds);
  }

  private double error(Equations equations, int unknown) {
    double snapping = Precision.LEAST.subPixelStep() / 2 / offsets.pixelsPerUnit(unknown);
    double error = StrictMath.hypot(equations.error(unknown), snapping);
    return error < 0.3 ? error : Double.POSITIVE_INFINITY;
  }
}
