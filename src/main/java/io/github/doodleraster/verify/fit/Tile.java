package io.github.doodleraster.verify.fit;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An area of the picture as a small frame of its own, with only the triangles that reach it. */
final class Tile {
  /** Setting a triangle up takes about as long as drawing so many pixels. */
  private static final int PIXELS_PER_TRIANGLE = 40;

  /** The same for a draw, and for a frame. */
  private static final int PIXELS_PER_DRAW = 100;

  private static final Renderer RENDERER = Renderer.of(Gpu.IEEE).withThreads(1);

  final Area area;
  final Observed observed;

  /** By their numbers in the whole frame. */
  final int[] triangles;

  private final Picture picture;
  private final Offsets offsets;
  private final DrawList list;

  /** That of one render; a triangle fills about half of its box. */
  private final long effort;

  /** Three for each of the triangles: the vertices' numbers in this tile. */
  private final int[] corners;

  Tile(Picture picture, Area area, int[] triangles) {
    this.picture = picture;
    offsets = picture.offsets;
    Observed whole = picture.observed;
    this.area = area;
    this.triangles = triangles;
    int[] pixels = new int[area.width() * area.height()];
    Arrays.setAll(
        pixels, i -> whole.pixel(area.left() + i % area.width(), area.top() + i / area.width()));
    observed =
        new Observed(
            area.width(), area.height(), pixels, whole.hasAlpha(), false, false, whole.coding());
    corners = new int[3 * triangles.length];
    List<Draw> draws = new ArrayList<>();
    for (int from = 0, to = 0, vertices = 0; from < triangles.length; from = to) {
      while (to < triangles.length && drawOf(to) == drawOf(from)) {
        to++;
      }
      draws.add(cut(from, to, vertices));
      vertices += draws.get(draws.size() - 1).mesh().vertexCount();
    }
    long covered = Arrays.stream(triangles).mapToLong(t -> picture.reach(t).shared(area) / 2).sum();
    long setUp =
        PIXELS_PER_DRAW * (draws.size() + 1L) + PIXELS_PER_TRIANGLE * (long) triangles.length;
    effort = pixels.length + covered + setUp;
    DrawList frame = offsets.geometry.list();
    list =
        DrawList.of(area.width(), area.height())
            .withDraws(draws)
            .withClear(frame.clear())
            .withSamples(frame.samples())
            .withTime(frame.time())
            .withColorSpace(frame.colorSpace());
  }

  int drawOf(int triangle) {
    return offsets.geometry.drawOf(triangles[triangle]);
  }

  boolean isNearest(int triangle) {
    return offsets.draws.get(drawOf(triangle)).texture().filter() == Filter.NEAREST;
  }

  /** A run of one draw's triangles, with clip space stretched so that the area fills it. */
  private Draw cut(int from, int to, int verticesBefore) {
    Geometry geometry = offsets.geometry;
    Map<Integer, Integer> numbers = new LinkedHashMap<>();
    int[] indices = new int[3 * (to - from)];
    for (int i = 0; i < indices.length; i++) {
      int vertex = geometry.corner(triangles[from + i / 3], i % 3);
      indices[i] = numbers.computeIfAbsent(vertex, v -> numbers.size());
      corners[3 * from + i] = verticesBefore + indices[i];
    }
    int base = geometry.firstVertex(drawOf(from));
    int[] kept = numbers.keySet().stream().mapToInt(v -> v - base).toArray();
    Draw draw = offsets.draws.get(drawOf(from));
    double width = geometry.list().width();
    double height = geometry.list().height();
    VertexStage stage =
        (v, gpu) -> {
          draw.mesh().read(kept[v.index], v);
          draw.vertexStage().apply(v, gpu);
          v.x = (float) ((v.x * width + v.w * (width - 2 * area.left())) / area.width() - v.w);
          v.y = (float) ((v.y * height - v.w * (height - 2 * area.top())) / area.height() + v.w);
        };
    Mesh mesh = Mesh.of(new float[3 * kept.length], new float[2 * kept.length], indices);
    return draw.withMesh(mesh).withVertexStage(stage);
  }

  /** The picture with the offsets as they are now. */
  int[] render() {
    picture.effort += effort;
    return RENDERER.render(list).rawPixels();
  }

  /** The captured picture, as near to a drawn one as the reading allows. */
  int[] captured(int[] drawn) {
    int[] nearest = drawn.clone();
    for (int y = 0, at = 0; y < area.height(); y++) {
      for (int x = 0; x < area.width(); x++, at++) {
        if (observed.pixels()[at] != drawn[at] || !observed.admits(x, y, drawn[at])) {
          nearest[at] = observed.nearest(x, y, drawn[at]);
        }
      }
    }
    return nearest;
  }

  /** The weighted sum of the differences from the capture, less a level each for rounding. */
  long misfit() {
    int[] drawn = render();
    long sum = 0;
    for (int y = 0, at = 0; y < area.height(); y++) {
      for (int x = 0; x < area.width(); x++, at++) {
        if (observed.pixels()[at] != drawn[at]) {
          int levels = observed.distance(x, y, drawn[at], drawn[at]);
          long weight = picture.weight(area.left() + x, area.top() + y);
          sum += Math.max(0, levels - 1) + weight * levels;
        }
      }
    }
    return sum;
  }

  /** Up to so many pixels that are out of bounds at the least precision. */
  List<Area> outside(Bounds.Kind kind, int most) {
    Vertices vertices =
        Vertices.shade(new Geometry(list), Gpu.IEEE.arithmetic(), Api.OPENGL, () -> {});
    // A frame with softpipe's fault must have it at every seam, where the reference's has not.
    int[] legal = kind == Bounds.Kind.SOFTPIPE ? null : render();
    // A search stops as soon as it is inside, and the whole frame's vertices round differently.
    return new Bounds(vertices, Precision.LEAST, kind)
        .narrowed().outside(observed, legal, most).stream().mapToObj(area::pixel).toList();
  }

  /** For each triangle, its corners' x, y and w in turn; x / w and y / w are in pixels. */
  double[][] homogeneousCorners() {
    float[] clip = RENDERER.clipPositions(list);
    double[][] all = new double[triangles.length][9];
    for (int i = 0; i < corners.length; i++) {
      double w = clip[4 * corners[i] + 3];
      all[i / 3][i % 3 * 3] = (w + clip[4 * corners[i]]) * area.width() / 2;
      all[i / 3][i % 3 * 3 + 1] = (w - clip[4 * corners[i] + 1]) * area.height() / 2;
      all[i / 3][i % 3 * 3 + 2] = w;
    }
    return all;
  }
}
