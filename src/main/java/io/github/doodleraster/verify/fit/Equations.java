package io.github.doodleraster.verify.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The sparse normal equations of one Gauss-Newton step, for some free unknowns. */
final class Equations {
  private static final int SWEEPS = 30;

  /** The spread that offsets are taken to have, which draws hidden vertices to their guesses. */
  private static final double PRIOR = 0.4;

  /** In steps, the longest move over which its derivatives are trusted. */
  private static final double LONGEST_MOVE = 3;

  /** The variance of rounding to a level, about 1/12. */
  private static final double ROUNDING_VARIANCE = 0.1;

  /** The share of a vertex's pixels whose residuals are taken to err together, not cancel. */
  private static final double CORRELATED = 0.1;

  /** Bounds the cost of a standard error at the hub of a fan, or in a deep pile of sprites. */
  private static final int MOST_NEIGHBOURS = 48;

  private final Picture picture;
  private final Variables variables;
  private final Step step;
  private final BitSet free;
  private final Map<Integer, Row> rows = new TreeMap<>();

  /** One unknown's equation, and weighted sums over the pixels that it changes. */
  static final class Row {
    double rightSide;
    double pixels = Double.MIN_NORMAL;
    double misfit;
    double contrast = Double.MIN_NORMAL;
    double coarseness;
    double unexplained;

    /** The first is this row itself. */
    private Row[] columns = {this};

    private double[] entries = new double[1];
    private double move;

    void add(Row column, double value) {
      int at = 0;
      while (at < columns.length && columns[at] != column) {
        at++;
      }
      if (at == columns.length) {
        columns = Arrays.copyOf(columns, at + 1);
        entries = Arrays.copyOf(entries, at + 1);
        columns[at] = column;
      }
      entries[at] += value;
    }

    /** The variance of a residual, so that a vertex among wrong pixels moves with caution. */
    private double noise() {
      return ROUNDING_VARIANCE + misfit / pixels;
    }
  }

  /** The equations of some regions at the present offsets; free vertices go by their x unknowns. */
  Equations(Picture picture, List<Region> regions, Step step, BitSet free) {
    this.picture = picture;
    variables = picture.variables;
    this.step = step;
    this.free = free;
    for (Region region : regions) {
      List<Derivatives> layers = Derivatives.of(picture, region, step, free);
      if (!layers.isEmpty()) {
        new Linearization(region, step, this).add(layers);
      }
    }
  }

  private boolean isFree(int unknown) {
    return free.get(unknown - unknown % 2) && variables.pixelsPerUnit(unknown) > 0;
  }

  /** The rows of a triangle's corners, x and y in turn. */
  Row[] rows(int triangle) {
    Row[] corners = new Row[6];
    Arrays.setAll(
        corners,
        i -> rows.computeIfAbsent(variables.atCorner(triangle, i / 2) + i % 2, k -> new Row()));
    return corners;
  }

  /** Takes a damped step, found by Gauss-Seidel so that each offset stays within the range. */
  void solve() {
    int[] unknowns = rows.keySet().stream().filter(this::isFree).mapToInt(i -> i).toArray();
    Row[] moving = Arrays.stream(unknowns).mapToObj(rows::get).toArray(Row[]::new);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int k = 0; k < moving.length; k++) {
        Row row = moving[k];
        double value = variables.values[unknowns[k]];
        double usual = step.pixels() / variables.pixelsPerUnit(unknowns[k]);
        double pull = row.noise() / (PRIOR * PRIOR);
        double sum = row.rightSide - pull * (value - variables.guesses[unknowns[k]]);
        for (int i = 1; i < row.columns.length; i++) {
          sum -= row.entries[i] * row.columns[i].move;
        }
        double move = sum / (row.entries[0] + pull + row.noise() / (usual * usual));
        move = Math.copySign(Math.min(Math.abs(move), LONGEST_MOVE * usual), move);
        row.move = picture.range.clamp(value + move) - value;
      }
    }
    for (int k = 0; k < moving.length; k++) {
      variables.values[unknowns[k]] += moving[k].move;
    }
  }

  /**
   * The standard error of an unknown, from a step that spans one pixel. Those that share pixels
   * with it are eliminated, not held still: one edge or one dot fixes only a blend of them.
   */
  double error(int unknown) {
    Row row = rows.get(unknown);
    if (row == null || !isFree(unknown)) {
      return Double.POSITIVE_INFINITY;
    }
    List<Row> near = Arrays.stream(row.columns).limit(MOST_NEIGHBOURS).toList();
    double noise = row.noise() * (1 + CORRELATED * row.pixels) + row.coarseness / row.pixels;
    double[][] matrix = new double[near.size()][near.size()];
    for (int i = 0; i < matrix.length; i++) {
      for (int k = 0; k < near.get(i).columns.length; k++) {
        int j = near.indexOf(near.get(i).columns[k]);
        if (j >= 0) { // A neighbour is within about 1 of its place even if it is hidden.
          matrix[i][j] = near.get(i).entries[k] / noise + (i == j && i > 0 ? 1 : 0);
        }
      }
    }
    for (int last = matrix.length - 1; last > 0; last--) {
      for (int i = 0; i < last; i++) {
        double ratio = matrix[i][last] / matrix[last][last];
        for (int j = 0; j < last; j++) {
          matrix[i][j] -= ratio * matrix[last][j];
        }
      }
    }
    // Residuals that are as large as the step's own changes mean an error of its whole span.
    double span = 2 * step.pixels() / variables.pixelsPerUnit(unknown);
    return Math.sqrt(1 / Math.max(0, matrix[0][0]) + span * span * row.unexplained / row.contrast);
  }
}
