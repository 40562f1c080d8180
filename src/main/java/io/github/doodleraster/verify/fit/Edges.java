package io.github.doodleraster.verify.fit;

/** A triangle on a grid of cells: how far a cell is outside it, and its corners' weights there. */
final class Edges {
  /** Opposite each corner, {@code a column + b row + c} is 0 on the edge and positive inside. */
  private final double[] perColumn = new double[3];

  private final double[] perRow = new double[3];
  private final double[] constant = new double[3];

  /** Turns the value of an edge's function into pixels outside that edge. */
  private final double[] toPixels = new double[3];

  private final double[] corners;
  private final int cell;
  private final boolean hasArea;

  /**
   * The edges are homogeneous, so they hold in perspective and for a corner behind the eye.
   *
   * @param p the corners' x, y and w in turn; x / w and y / w are in pixels
   * @param cell the side of a cell, in pixels
   */
  Edges(double[] p, int cell) {
    corners = p;
    this.cell = cell;
    double sign =
        Math.signum(p[0] * cross(p, 0, 0) + p[1] * cross(p, 0, 1) + p[2] * cross(p, 0, 2));
    hasArea = Math.abs(sign) == 1;
    for (int i = 0; i < 3; i++) {
      double a = sign * cross(p, i, 0);
      double b = sign * cross(p, i, 1);
      perColumn[i] = a * cell;
      perRow[i] = b * cell;
      constant[i] = sign * cross(p, i, 2) + (a + b) * cell / 2;
      toPixels[i] = -1 / Math.sqrt(a * a + b * b);
    }
  }

  /** One component of the cross product of the two corners that follow a corner. */
  private static double cross(double[] p, int corner, int component) {
    int from = (corner + 1) % 3 * 3;
    int to = (corner + 2) % 3 * 3;
    int i = (component + 1) % 3;
    int j = (component + 2) % 3;
    return p[from + i] * p[to + j] - p[from + j] * p[to + i];
  }

  /** The cells of a grid that lie in the triangle's box, or next to it. */
  Area box(Area grid) {
    double[] low = {Double.MAX_VALUE, Double.MAX_VALUE};
    double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE};
    for (int i = 0; hasArea && i < 9; i += 3) {
      if (corners[i + 2] <= 0) {
        return grid;
      }
      for (int axis = 0; axis < 2; axis++) {
        double place = corners[i + axis] / corners[i + 2] / cell;
        low[axis] = Math.min(low[axis], place - 1);
        high[axis] = Math.max(high[axis], place + 1);
      }
    }
    return grid.clip(low[0], low[1], high[0], high[1]);
  }

  /** The cells of one row of a box that may be within so many pixels of every edge. */
  Area span(Area box, int row, double pixels) {
    double left = box.left();
    double right = box.left() + box.width();
    for (int i = 0; i < 3; i++) {
      double crossing = (pixels / toPixels[i] - value(i, 0, row)) / perColumn[i];
      if (perColumn[i] > 0 && crossing > left) {
        left = crossing;
      } else if (perColumn[i] < 0 && crossing < right) {
        right = crossing;
      }
    }
    return box.clip(left, row, right, row);
  }

  /** By how many pixels a cell's centre is beyond the farthest edge; 0 inside. */
  double distance(int column, int row) {
    double farthest = 0;
    for (int i = 0; i < 3; i++) {
      double beyond = value(i, column, row) * toPixels[i];
      if (beyond > farthest) {
        farthest = beyond;
      }
    }
    return farthest;
  }

  /** Sets the corners' barycentric weights at a cell. Outside, none is negative. */
  void weigh(int column, int row, double[] weights) {
    double sum = Double.MIN_NORMAL;
    for (int i = 0; i < 3; i++) {
      weights[i] = Math.max(0, value(i, column, row));
      sum += weights[i];
    }
    for (int i = 0; i < 3; i++) {
      weights[i] /= sum;
    }
  }

  private double value(int edge, int column, int row) {
    return perColumn[edge] * column + (perRow[edge] * row + constant[edge]);
  }
}
