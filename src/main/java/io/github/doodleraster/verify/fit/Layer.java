package io.github.doodleraster.verify.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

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

  /** For each triangle, three edge functions {@code a x + b y + c}, positive inside. */
  private final double[][] edges;

  private final Level level;
  private final int columns;

  private Layer(Offsets offsets, Tile tile, Level level, List<int[]> draws, double[][] corners) {
    this.level = level;
    columns = level.cells(tile.area.width());
    owner = new int[columns * level.cells(tile.area.height())];
    steps = new double[corners.length][];
    edges = new double[corners.length][];
    Arrays.fill(owner, -1);
    float[] distances = new float[owner.length];
    Arrays.fill(distances, (float) (level.step() + (level.cell() == 1 ? 0 : level.cell())));
    for (int[] draw : draws) {
      double[] step = new double[2];
      for (int t : draw) {
        int x = offsets.atCorner(tile.triangles[t], 0);
        step[0] += offsets.pixelsPerUnit(x) / draw.length;
        step[1] += offsets.pixelsPerUnit(x + 1) / draw.length;
        steps[t] = step;
        claim(t, corners[t], distances);
      }
      Arrays.setAll(step, axis -> step[axis] > 0 ? level.step() / step[axis] : 1);
    }
    for (int axis = 0; axis < 2; axis++) {
      int[] forward = renderMoved(offsets, tile, axis, 1);
      change[axis] = level.difference(tile, forward, renderMoved(offsets, tile, axis, -1));
    }
  }

  /** The layers of those draws of a tile that have a free unknown. */
  static List<Layer> of(Offsets offsets, Tile tile, Level level, BitSet free) {
    Map<Integer, List<Integer>> byDraw = new LinkedHashMap<>();
    for (int t = 0; t < tile.triangles.length; t++) {
      byDraw.computeIfAbsent(tile.drawOf(t), draw -> new ArrayList<>()).add(t);
    }
    List<List<int[]>> groups = new ArrayList<>();
    List<List<Area>> taken = new ArrayList<>();
    for (List<Integer> draw : byDraw.values()) {
      if (IntStream.range(0, 3 * draw.size())
          .noneMatch(i -> free.get(offsets.atCorner(tile.triangles[draw.get(i / 3)], i % 3)))) {
        continue;
      }
      Area box =
          draw.stream()
              .map(t -> offsets.reach(tile.triangles[t], tile.area))
              .filter(a -> a.width() > 0)
              .reduce(Area::union)
              .orElse(tile.area);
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
  private void claim(int triangle, double[] p, float[] distances) {
    double[] e = new double[9];
    double[] perPixel = new double[3];
    double[] box = {Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
    for (int i = 0; i < 9; i += 3) {
      int j = (i + 3) % 9;
      int k = (i + 6) % 9;
      e[i] = p[j + 1] * p[k + 2] - p[j + 2] * p[k + 1];
      e[i + 1] = p[j + 2] * p[k] - p[j] * p[k + 2];
      e[i + 2] = p[j] * p[k + 1] - p[j + 1] * p[k];
      perPixel[i / 3] = -1 / Math.sqrt(e[i] * e[i] + e[i + 1] * e[i + 1]);
      for (int axis = 0; axis < 2; axis++) {
        double cell = p[i + axis] / p[i + 2] / level.cell();
        box[axis] = Math.min(box[axis], p[i + 2] > 0 ? cell - 1 : 0);
        box[2 + axis] = Math.max(box[2 + axis], p[i + 2] > 0 ? cell + 1 : owner.length);
      }
    }
    double sign = Math.signum(e[0] * p[0] + e[1] * p[1] + e[2] * p[2]);
    Arrays.setAll(e, i -> e[i] * sign);
    edges[triangle] = e;
    Area cells =
        new Area(0, 0, columns, owner.length / columns).clip(box[0], box[1], box[2], box[3]);
    for (int row = cells.top(); sign != 0 && row < cells.top() + cells.height(); row++) {
      for (int column = cells.left(); column < cells.left() + cells.width(); column++) {
        double distance = 0;
        for (int i = 0; i < 3; i++) {
          distance = Math.max(distance, edge(e, i, column, row) * perPixel[i]);
        }
        int at = row * columns + column;
        if (distance <= distances[at]) {
          distances[at] = (float) distance;
          owner[at] = triangle;
        }
      }
    }
  }

  private double edge(double[] e, int i, int column, int row) {
    return (e[3 * i] * (column + 0.5) + e[3 * i + 1] * (row + 0.5)) * level.cell() + e[3 * i + 2];
  }

  /** Returns the squared size of a cell's change; unless it is 0, sets the cell's weights. */
  double select(int cell) {
    double contrast =
        owner[cell] < 0
            ? 0
            : Level.dot(change[0], change[0], cell) + Level.dot(change[1], change[1], cell);
    if (contrast > 0) {
      Arrays.setAll(
          barycentric,
          i -> Math.max(0, edge(edges[owner[cell]], i, cell % columns, cell / columns)));
      double sum = barycentric[0] + barycentric[1] + barycentric[2] + Double.MIN_NORMAL;
      Arrays.setAll(barycentric, i -> barycentric[i] / sum);
      Arrays.setAll(factors, i -> barycentric[i / 2] / (2 * steps[owner[cell]][i % 2]));
    }
    return contrast;
  }
}
