package io.github.doodleraster.verify.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a tile's picture changes with the offsets of some draws that do not overlap. Moving one
 * vertex changes a pixel as moving its whole draw would, times the vertex's barycentric weight.
 */
final class Layer {
  /** Bounds the cost of a deep pile of sprites. Past it they share layers, and fit less well. */
  private static final int MOST_LAYERS = 24;

  /** For x and y, the change in each channel of each cell when the draw moves by its step. */
  final float[][] change = new float[2][];

  /** For each cell, the nearest triangle by its number in the tile, or -1. */
  final int[] owner;

  /** The weights of the owner's corners at the {@link #select selected} cell. */
  final double[] barycentric = new double[3];

  /** There, {@link #change} times these is the derivative by each corner's x and y in turn. */
  final double[] factors = new double[6];

  /** For each triangle of the tile, its draw's step along x and y in the hash's units. */
  private final double[][] steps;

  private final Edges[] edges;
  private final Area grid;

  private Layer(Offsets offsets, Tile tile, Level level, List<int[]> draws, double[][] corners) {
    grid = new Area(0, 0, level.cells(tile.area.width()), level.cells(tile.area.height()));
    owner = new int[grid.width() * grid.height()];
    steps = new double[corners.length][];
    edges = new Edges[corners.length];
    Arrays.fill(owner, -1);
    float[] distances = new float[owner.length];
    Arrays.fill(distances, (float) level.margin());
    for (int[] draw : draws) {
      double[] step = new double[2];
      for (int t : draw) {
        int x = offsets.atCorner(tile.triangles[t], 0);
        step[0] += offsets.pixelsPerUnit(x) / draw.length;
        step[1] += offsets.pixelsPerUnit(x + 1) / draw.length;
        steps[t] = step;
        edges[t] = new Edges(corners[t], level.cell());
        claim(t, level.margin(), distances);
      }
      Arrays.setAll(step, axis -> step[axis] > 0 ? level.step() / step[axis] : 1);
    }
    for (int axis = 0; axis < 2; axis++) {
      int[] forward = renderMoved(offsets, tile, axis, 1);
      change[axis] = level.difference(tile, forward, renderMoved(offsets, tile, axis, -1));
    }
  }

  /** The layers of those draws of a tile that have a free unknown. */
  static List<Layer> of(Picture picture, Tile tile, Level level, BitSet free) {
    Offsets offsets = picture.offsets;
    Map<Integer, List<Integer>> byDraw = new LinkedHashMap<>();
    for (int t = 0; t < tile.triangles.length; t++) {
      byDraw.computeIfAbsent(tile.drawOf(t), draw -> new ArrayList<>()).add(t);
    }
    List<List<int[]>> groups = new ArrayList<>();
    List<List<Area>> taken = new ArrayList<>();
    for (List<Integer> draw : byDraw.values()) {
      if (draw.stream().noneMatch(t -> offsets.touches(tile.triangles[t], free))) {
        continue;
      }
      Area box =
          draw.stream()
              .map(t -> picture.reach(tile.triangles[t]))
              .reduce(Area::union)
              .orElseThrow();
      int at = 0;
      while (at < taken.size()
          && at < MOST_LAYERS - 1
          && taken.get(at).stream().anyMatch(box::overlaps)) {
        at++;
      }
      if (at == taken.size()) {
        groups.add(new ArrayList<>());
        taken.add(new ArrayList<>());
      }
      groups.get(at).add(draw.stream().mapToInt(t -> t).toArray());
      taken.get(at).add(box);
    }
    double[][] corners = tile.homogeneousCorners();
    return groups.stream().map(draws -> new Layer(offsets, tile, level, draws, corners)).toList();
  }

  /** The tile with this layer's draws moved one step along an axis, forwards or back. */
  private int[] renderMoved(Offsets offsets, Tile tile, int axis, int sign) {
    int[] unknowns = new int[3 * steps.length];
    double[] before = new double[unknowns.length];
    Arrays.setAll(unknowns, i -> offsets.atCorner(tile.triangles[i / 3], i % 3) + axis);
    Arrays.setAll(before, i -> offsets.values[unknowns[i]]);
    for (int i = 0; i < unknowns.length; i++) {
      offsets.values[unknowns[i]] =
          before[i] + (steps[i / 3] == null ? 0 : sign * steps[i / 3][axis]);
    }
    int[] picture = tile.render();
    for (int i = 0; i < unknowns.length; i++) {
      offsets.values[unknowns[i]] = before[i];
    }
    return picture;
  }

  /** Gives a triangle the cells that it is nearest to; an outline shows outside the mesh too. */
  private void claim(int triangle, double margin, float[] distances) {
    Area box = edges[triangle].box(grid);
    for (int row = box.top(); row < box.top() + box.height(); row++) {
      Area span = edges[triangle].span(box, row, margin);
      for (int column = span.left(); column < span.left() + span.width(); column++) {
        double distance = edges[triangle].distance(column, row);
        int at = row * grid.width() + column;
        if (distance <= distances[at]) {
          distances[at] = (float) distance;
          owner[at] = triangle;
        }
      }
    }
  }

  /** Returns the squared size of a cell's change; unless it is 0, sets the cell's weights. */
  double select(int cell) {
    double contrast =
        owner[cell] < 0
            ? 0
            : Level.dot(change[0], change[0], cell) + Level.dot(change[1], change[1], cell);
    if (contrast > 0) {
      edges[owner[cell]].weigh(cell % grid.width(), cell / grid.width(), barycentric);
      for (int i = 0; i < factors.length; i++) {
        factors[i] = barycentric[i / 2] / (2 * steps[owner[cell]][i % 2]);
      }
    }
    return contrast;
  }
}
