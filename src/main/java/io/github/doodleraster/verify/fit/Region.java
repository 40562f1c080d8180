package io.github.doodleraster.verify.fit;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Painter;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Tile;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** An area of the picture as a small frame of its own, with only the triangles that reach it. */
final class Region {
  /** Setting a triangle up takes about as long as drawing so many pixels. */
  private static final int PIXELS_PER_TRIANGLE = 40;

  /** The same for a draw, and for a frame. */
  private static final int PIXELS_PER_DRAW = 100;

  final Area area;
  final Observed observed;

  /** By their numbers in the whole frame. */
  final int[] triangles;

  private final Picture picture;
  private final Variables variables;
  private final DrawList list;

  /** That of one render; a triangle fills about half of its box. */
  private final long effort;

  private final Tile tile;

  Region(Picture picture, Area area, int[] triangles) {
    this.picture = picture;
    this.area = area;
    this.triangles = triangles;
    variables = picture.variables;
    observed = picture.observed.crop(area);
    tile = new Tile(variables.geometry, area, triangles);
    int[] draws = tile.draws();
    list = tile.zoom(tile.cut(variables.geometry.list(), i -> following(draws[i])));
    long covered = Arrays.stream(triangles).mapToLong(t -> picture.reach(t).shared(area) / 2).sum();
    effort =
        area.size()
            + covered
            + PIXELS_PER_DRAW * (draws.length + 1L)
            + PIXELS_PER_TRIANGLE * (long) triangles.length;
  }

  /** A draw whose vertices follow the offsets as they change. */
  private Draw following(int number) {
    int first = variables.geometry.firstVertex(number);
    Draw draw = variables.geometry.list().draws().get(number);
    return draw.withVertexStage((vertex, gpu) -> variables.shade(first + vertex.index, vertex));
  }

  boolean isNearest(int triangle) {
    Geometry geometry = variables.geometry;
    return geometry.list().draws().get(geometry.drawOf(triangles[triangle])).texture().filter()
        == Filter.NEAREST;
  }

  /** The picture with the offsets as they are now. */
  int[] render() {
    picture.effort += effort;
    return Painter.draw(list, Gpu.IEEE);
  }

  /** The weighted sum of the differences from the capture, less a level each for rounding. */
  long misfit() {
    int[] drawn = render();
    long sum = 0;
    for (int at = 0; at < drawn.length; at++) {
      int levels = observed.levelsOff(at, drawn);
      sum += levels == 0 ? 0 : levels - 1 + (long) levels * picture.weight(area.pixel(at));
    }
    return sum;
  }

  /** Up to so many pixels that are out of some bounds. */
  List<Area> outside(Tolerance tolerance, int most) {
    picture.effort += effort;
    Pose pose = new Pose(List.of(Gpu.IEEE), Evaluation.IEEE, vertices(), null);
    Comparison comparison = new Comparison(Reference.usual(pose), observed, tolerance);
    // A search stops as soon as it is inside, and the whole frame's vertices round differently.
    IntPredicate isWithin = comparison.test(comparison.bounds().narrowed());
    return comparison.failing(isWithin, most).stream().mapToObj(area::pixel).toList();
  }

  Vertices vertices() {
    return tile.zoom(Api.OPENGL, (vertex, number) -> variables.shade(number, vertex));
  }
}
