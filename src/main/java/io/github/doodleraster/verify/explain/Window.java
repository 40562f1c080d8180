package io.github.doodleraster.verify.explain;

import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.check.Levels;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.fit.PoseFit;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Tile;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The part of a frame that a search looks at, as a small frame of its own, so that a step costs the
 * same in any scene. Zooming in on it moves last bits, which a search can bear.
 */
final class Window {
  /** In pixels. A frame of up to twice this area is taken whole. */
  private static final int SIDE = 192;

  private static final int LEAST_SIDE = 48;

  /** A window with more is halved: it shows enough vertices, and is likely many sprites deep. */
  private static final int MOST_VERTICES = 256;

  /** A small frame with more gets a window too, and the least window is halved again. */
  private static final int MOST_VERTICES_WHOLE = 600;

  private static final int BLOCK = 8;

  /**
   * The error of a channel that is so many levels off: the bits that it takes to correct it. Many
   * small errors weigh more than a few large ones, so blurring a wrong pose gains nothing.
   */
  private static final float[] BITS = new float[256];

  static {
    BITS[1] = 0x1p-10f; // Rounding only breaks ties.
    for (int levels = 2; levels < BITS.length; levels++) {
      BITS[levels] = (float) Chance.log2(levels);
    }
  }

  final Tile tile;

  /** The intended hypothesis, with only the sprites that come near. */
  final Hypothesis near;

  private final Map<Observed, Observed> crops = new HashMap<>();

  private Window(Hypothesis intended, Tile tile) {
    this.tile = tile;
    near = intended.only(tile.draws());
  }

  /** The whole frame. */
  static Window whole(Hypothesis intended) {
    Geometry geometry = new Geometry(intended.list());
    int[] triangles = IntStream.range(0, geometry.triangleCount()).toArray();
    return new Window(intended, new Tile(geometry, Area.of(intended.list()), triangles));
  }

  /** The window in which a capture differs most from a frame, or all of a small frame. */
  static Window around(Hypothesis intended, Reference frame, Observed observed) {
    Vertices pose = frame.vertices();
    if (observed.pixels().length <= 2 * SIDE * SIDE && pose.count() <= MOST_VERTICES_WHOLE) {
      return whole(intended);
    }
    float[] errors = errors(frame, observed);
    // The frame's triangles may be changed ones, but it has the scene's vertices.
    Vertices unchanged = Evaluation.IEEE.run(new Geometry(intended.list())).at(pose.positions());
    for (int side = SIDE; ; side /= 2) {
      // Another pose, or a shift, brings in what lies a little outside.
      Tile tile = Tile.near(unchanged, worst(errors, Area.of(intended.list()), side), side / 8f);
      int most = side > LEAST_SIDE ? MOST_VERTICES : MOST_VERTICES_WHOLE;
      if (side < 2 * BLOCK || tile.vertices().length <= most) {
        return new Window(intended, tile);
      }
    }
  }

  /** The square of this window that has most error. */
  Area worstPart(float[] errors, int side) {
    return worst(errors, new Area(0, 0, tile.area().width(), tile.area().height()), side);
  }

  /** The {@link #near} draws with some changes. A tile's draws keep their order. */
  Hypothesis changed(List<Change> changes) {
    return near.with(
        changes.stream().filter(it -> it.difference() != Difference.DRAW_ORDER).toList());
  }

  /** The window's pose, roughly, as the picture shows it under some changes. */
  Measurement fit(List<Change> changes) {
    Hypothesis changed = changed(changes);
    Unknowns unknowns = new Unknowns(show(changed.withAnyHash()));
    return new PoseFit(unknowns, show(changed.observed())).quick();
  }

  /** The square of a frame that has most error, from a summed-area table of its blocks. */
  private static Area worst(float[] errors, Area frame, int side) {
    int width = frame.width();
    double[][] sums = new double[frame.height() / BLOCK + 2][width / BLOCK + 2];
    for (int at = 0; at < errors.length; at++) {
      sums[at / width / BLOCK + 1][at % width / BLOCK + 1] += errors[at];
    }
    Area worst = null;
    double most = -1;
    for (int y = 1; y < sums.length; y++) {
      for (int x = 1; x < sums[y].length; x++) {
        sums[y][x] += sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
        int left = Math.max(0, x - side / BLOCK);
        int top = Math.max(0, y - side / BLOCK);
        double sum = sums[y][x] - sums[top][x] - sums[y][left] + sums[top][left];
        if (sum > most) {
          most = sum;
          worst =
              frame.clip(
                  left * BLOCK, top * BLOCK, left * BLOCK + side - 1, top * BLOCK + side - 1);
        }
      }
    }
    return worst;
  }

  boolean hasDraws() {
    return near.draws().length > 0;
  }

  /** Whether no pixel is left out. */
  boolean isWhole() {
    return tile.area().size() == near.observed().pixels().length;
  }

  /** The window's part of some changed form of the {@link #near} draws. */
  DrawList show(DrawList list) {
    return tile.zoom(tile.cut(list, list.draws()::get));
  }

  /** The window's part of some reading of the capture. */
  Observed show(Observed observed) {
    return crops.computeIfAbsent(observed, it -> it.crop(tile.area()));
  }

  /** The error of each pixel, row by row. */
  static float[] errors(Reference reference, Observed observed) {
    int[] frame = reference.render();
    float[] errors = new float[frame.length];
    for (int at = 0; at < frame.length; at++) {
      int found = observed.nearest(at, frame[at]);
      for (int c = 0; found != frame[at] && c < 4; c++) {
        errors[at] += BITS[Math.abs(Levels.difference(found, frame[at], c))];
      }
    }
    return errors;
  }
}
