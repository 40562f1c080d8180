package io.github.doodleraster.verify.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The sparse normal equations of one Gauss-Newton step, for some free unknowns. */
final class Equations {
  private static final int SWEEPS = 30;
  private static final double PRIOR = 0.4;
  private static final double TRUST = 1;
  private static final double ROUNDING = 0.1;
  private static final double OUTLIER = 4;
  private static final double SHARE = 0.1;
  private static final int MOST_NEIGHBOURS = 32;

  private final Offsets offsets;
  private final Level level;
  private final BitSet free;
  private final Map<Integer, Row> rows = new TreeMap<>();

  private static final class Row {
    final int unknown;
    Row[] columns = new Row[16];
    double[] entries = new double[16];
    int count;
    double right;
    double misfit;
    double weight;
    double step;

    Row(int unknown) {
      this.unknown = unknown;
      find(this);
    }

    /** Where a column's entry is, after adding it if need be. The diagonal is first. */
    int find(Row column) {
      int at = 0;
      while (at < count && columns[at] != column) {
        at++;
      }
      if (at == columns.length) {
        columns = Arrays.copyOf(columns, 2 * at);
        entries = Arrays.copyOf(entries, 2 * at);
      }
      columns[at] = column;
      count = Math.max(count, at + 1);
      return at;
    }

    double noise() {
      return ROUNDING + misfit / (weight + Double.MIN_NORMAL);
    }
  }

  Equations(Offsets offsets, List<Tile> tiles, Level level, BitSet free) {
    this.offsets = offsets;
    this.level = level;
    this.free = free;
    tiles.forEach(this::add);
  }

  private void add(Tile tile) {
    Layer[] layers = Layer.of(offsets, tile, level, free).toArray(Layer[]::new);
    if (layers.length == 0) {
      return;
    }
    int[] drawn = tile.render();
    float[] residual = level.difference(tile, tile.captured(drawn), drawn);
    int count = tile.triangles.length;
    double[][] own = new double[count][];
    Map<Long, double[]> shared = new LinkedHashMap<>();
    Layer[] seen = new Layer[layers.length];
    double[][] factors = new double[layers.length][6];
    for (int cell = 0; cell < residual.length / 4; cell++) {
      int depth = 0;
      double contrast = 0;
      for (Layer layer : layers) {
        double size =
            layer.owner[cell] < 0
                ? 0
                : dot(layer.change[0], layer.change[0], cell)
                    + dot(layer.change[1], layer.change[1], cell);
        if (size > 0) {
          contrast += size;
          layer.factors(cell, factors[depth]);
          seen[depth++] = layer;
        }
      }
      if (depth == 0) {
        continue;
      }
      double squared = dot(residual, residual, cell);
      double weight = 1 / (1 + squared / (4 + OUTLIER * contrast));
      for (int a = 0; a < depth; a++) {
        int t = seen[a].owner[cell];
        own[t] = own[t] == null ? new double[54] : own[t];
        for (int b = 0; b <= a; b++) {
          double[] block =
              a == b
                  ? own[t]
                  : shared.computeIfAbsent(
                      (long) t * count + seen[b].owner[cell], k -> new double[36]);
          for (int axes = 0; axes < 4; axes++) {
            double product = weight * dot(seen[a].change[axes / 2], seen[b].change[axes % 2], cell);
            for (int i = axes / 2; i < 6; i += 2) {
              for (int j = axes % 2; j < 6; j += 2) {
                block[6 * i + j] += product * factors[a][i] * factors[b][j];
              }
            }
          }
        }
        for (int axis = 0; axis < 2; axis++) {
          double along = weight * dot(seen[a].change[axis], residual, cell);
          for (int i = axis; i < 6; i += 2) {
            double share =
                factors[a][i]
                    / (factors[a][axis]
                        + factors[a][axis + 2]
                        + factors[a][axis + 4]
                        + Double.MIN_NORMAL);
            own[t][36 + i] += along * factors[a][i];
            own[t][42 + i] += weight * share * share * squared;
            own[t][48 + i] += weight * share * share;
          }
        }
      }
    }
    assemble(tile, own, shared);
  }

  private void assemble(Tile tile, double[][] own, Map<Long, double[]> shared) {
    int count = own.length;
    for (int t = 0; t < count; t++) {
      if (own[t] != null) {
        Row[] corners = rows(tile.triangles[t]);
        add(corners, corners, own[t], false);
        for (int i = 0; i < 6; i++) {
          if (corners[i] != null) {
            corners[i].right += own[t][36 + i];
            corners[i].misfit += own[t][42 + i];
            corners[i].weight += own[t][48 + i];
          }
        }
      }
    }
    shared.forEach(
        (key, block) ->
            add(
                rows(tile.triangles[(int) (key / count)]),
                rows(tile.triangles[(int) (key % count)]),
                block,
                true));
  }

  private Row[] rows(int triangle) {
    Row[] corners = new Row[6];
    for (int i = 0; i < 6; i++) {
      int unknown = offsets.atCorner(triangle, i / 2) + i % 2;
      corners[i] = free.get(unknown) ? rows.computeIfAbsent(unknown, Row::new) : null;
    }
    return corners;
  }

  private static void add(Row[] a, Row[] b, double[] block, boolean mirrored) {
    for (int i = 0; i < 36; i++) {
      Row row = a[i / 6];
      Row column = b[i % 6];
      if (row != null && column != null) {
        int at = row.find(column);
        row.entries[at] += block[i];
        if (mirrored) {
          at = column.find(row);
          column.entries[at] += block[i];
        }
      }
    }
  }

  private static double dot(float[] a, float[] b, int cell) {
    int i = 4 * cell;
    return a[i] * b[i] + a[i + 1] * b[i + 1] + a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3];
  }

  /** Takes the step, by Gauss-Seidel so that each offset can be held within the limit. */
  void step() {
    Row[] all = rows.values().toArray(Row[]::new);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (Row row : all) {
        double value = offsets.values[row.unknown];
        double trust = TRUST * level.step() / offsets.pixelsPerUnit(row.unknown);
        double pull = row.noise() / (PRIOR * PRIOR);
        double sum = row.right - pull * value;
        for (int i = 1; i < row.count; i++) {
          sum -= row.entries[i] * row.columns[i].step;
        }
        double step = sum / (row.entries[0] + pull + row.noise() / (trust * trust));
        row.step = offsets.clamp(value + Math.max(-3 * trust, Math.min(3 * trust, step))) - value;
      }
    }
    for (Row row : all) {
      offsets.values[row.unknown] += row.step;
    }
  }

  /** The standard error of an unknown, while those that share pixels with it are unknown too. */
  double error(int unknown) {
    Row row = rows.get(unknown);
    if (row == null) {
      return Double.POSITIVE_INFINITY;
    }
    int size = Math.min(row.count, MOST_NEIGHBOURS);
    Map<Row, Integer> places = new HashMap<>();
    for (int i = 0; i < size; i++) {
      places.put(row.columns[i], i);
    }
    double noise = row.noise() * (1 + SHARE * row.weight);
    double[][] matrix = new double[size][size];
    for (int i = 0; i < size; i++) {
      Row other = row.columns[i];
      for (int k = 0; k < other.count; k++) {
        Integer j = places.get(other.columns[k]);
        if (j != null) {
          matrix[i][j] = other.entries[k] / noise + (i == j && i > 0 ? 1 : 0);
        }
      }
    }
    for (int last = size - 1; last > 0; last--) {
      for (int i = 0; i < last; i++) {
        double ratio = matrix[i][last] / matrix[last][last];
        for (int j = 0; j < last; j++) {
          matrix[i][j] -= ratio * matrix[last][j];
        }
      }
    }
    return 1 / Math.sqrt(Math.max(0, matrix[0][0]));
  }
}
