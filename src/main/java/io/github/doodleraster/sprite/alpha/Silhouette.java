package io.github.doodleraster.sprite.alpha;

import io.github.doodleraster.raster.Texture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * What a mesh must cover, on a grid of square cells, and how far each corner of a cell is from it.
 * A cell is solid if any part of it must be covered, so a coarse grid loses no thin branch.
 */
final class Silhouette {
  /**
   * Chamfer weights: a step along an axis and along a diagonal, since 7 / 5 is near the root of 2.
   */
  private static final int STEP = 5;

  private static final int DIAGONAL = 7;

  private final int width;
  private final int height;
  private final int cellSize;
  private final int columns;
  private final int rows;
  private final BitSet[] solid;

  /** From each corner of a cell to the nearest solid cell, with {@link #STEP} to a cell. */
  private final int[] distance;

  /** The distance at which the outline runs. */
  private final int outline;

  private final int maxDistance;

  /**
   * Finds the texels within {@code margin} of a visible one. The outline runs half the tolerance
   * outside them, and a mesh should reach no further from them than the whole tolerance.
   */
  Silhouette(Texture texture, int margin, int tolerance) {
    width = texture.width();
    height = texture.height();
    cellSize = Math.max(1, tolerance / 4);
    columns = (width + cellSize - 1) / cellSize;
    rows = (height + cellSize - 1) / cellSize;
    outline = STEP * tolerance / (2 * cellSize);
    maxDistance = 2 * outline;
    solid = new BitSet[rows];
    for (int row = 0; row < rows; row++) {
      solid[row] = new BitSet(columns);
    }
    for (int y = 0; y < height; y++) {
      markRow(texture, y, margin);
    }
    distance = new int[(columns + 1) * (rows + 1)];
    computeDistances();
  }

  private void markRow(Texture texture, int y, int margin) {
    BitSet cells = new BitSet(columns);
    for (int x = 0; x < width; x++) {
      int start = x;
      while (x < width && (texture.texel(x, height - 1 - y) >>> 24) != 0) {
        x++;
      }
      if (x > start) {
        cells.set(
            Math.max(0, start - margin) / cellSize,
            (Math.min(width, x + margin) - 1) / cellSize + 1);
      }
    }
    int last = Math.min(height - 1, y + margin) / cellSize;
    for (int row = Math.max(0, y - margin) / cellSize; row <= last; row++) {
      solid[row].or(cells);
    }
  }

  /** A chamfer distance: one sweep up the grid and one down. */
  private void computeDistances() {
    Arrays.fill(distance, Integer.MAX_VALUE / 2);
    for (int row = 0; row < rows; row++) {
      for (int i = solid[row].nextSetBit(0); i >= 0; i = solid[row].nextSetBit(i + 1)) {
        for (int corner = 0; corner < 4; corner++) {
          distance[(row + corner / 2) * (columns + 1) + i + corner % 2] = 0;
        }
      }
    }
    for (int back = -1; back <= 1; back += 2) {
      for (int n = 0; n < distance.length; n++) {
        int at = back < 0 ? n : distance.length - 1 - n;
        int i = at % (columns + 1);
        int j = at / (columns + 1);
        int straight = Math.min(distance(i + back, j), distance(i, j + back)) + STEP;
        int slanted = Math.min(distance(i - 1, j + back), distance(i + 1, j + back)) + DIAGONAL;
        distance[at] = Math.min(distance[at], Math.min(straight, slanted));
      }
    }
  }

  private int distance(int i, int j) {
    boolean inside = i >= 0 && i <= columns && j >= 0 && j <= rows;
    return inside ? distance[j * (columns + 1) + i] : Integer.MAX_VALUE / 2;
  }

  /** Whether a face overlaps a solid cell. */
  boolean touches(Face face) {
    for (int row = bottom(face) / cellSize; row * cellSize < top(face); row++) {
      int[] span = span(face, row * cellSize, (row + 1) * cellSize);
      int next = solid[row].nextSetBit(span[0] / cellSize);
      if (next >= 0 && next * cellSize < span[1]) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a part of a face is beyond the tolerance. Within {@code borderMargin} texels of the
   * border it may reach that much further.
   */
  boolean reachesTooFar(Face face, int borderMargin) {
    for (int j = (bottom(face) + cellSize - 1) / cellSize; j * cellSize <= top(face); j++) {
      int[] span = span(face, j * cellSize, j * cellSize);
      for (int i = (span[0] + cellSize - 1) / cellSize; i * cellSize <= span[1]; i++) {
        boolean nearBorder =
            Math.min(Math.min(i, columns - i), Math.min(j, rows - j)) * cellSize <= borderMargin;
        if (distance(i, j) > maxDistance + (nearBorder ? STEP * borderMargin / cellSize : 0)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a point is inside the outline. */
  boolean encloses(Point point) {
    return distance(point.x() / cellSize, point.y() / cellSize) < outline;
  }

  /** The points of the outline in and beside a face. Where it must, it follows the border. */
  List<Point> outlineIn(Face face) {
    List<Point> points = new ArrayList<>();
    for (int j = bottom(face) / cellSize; (j - 1) * cellSize < top(face); j++) {
      int[] span = span(face, (j - 1) * cellSize, (j + 1) * cellSize);
      for (int i = span[0] / cellSize; (i - 1) * cellSize < span[1]; i++) {
        if (onOutline(i, j)) {
          points.add(new Point(Math.min(width, i * cellSize), Math.min(height, j * cellSize)));
        }
      }
    }
    return points;
  }

  private boolean onOutline(int i, int j) {
    if (distance(i, j) < outline) {
      return i == 0 || j == 0 || i == columns || j == rows;
    }
    return Math.min(distance(i - 1, j), distance(i + 1, j)) < outline
        || Math.min(distance(i, j - 1), distance(i, j + 1)) < outline;
  }

  private static int bottom(Face face) {
    return Math.min(face.corners[0].y(), Math.min(face.corners[1].y(), face.corners[2].y()));
  }

  private static int top(Face face) {
    return Math.max(face.corners[0].y(), Math.max(face.corners[1].y(), face.corners[2].y()));
  }

  /** The least and greatest x of a face between two heights, rounded outwards. */
  private static int[] span(Face face, int low, int high) {
    int[] span = {Integer.MAX_VALUE, 0};
    for (int edge = 0; edge < 3; edge++) {
      Point a = face.corners[edge];
      Point b = face.corners[(edge + 1) % 3];
      int from = Math.max(low, Math.min(a.y(), b.y()));
      int to = Math.min(high, Math.max(a.y(), b.y()));
      if (from > to || a.y() == b.y()) {
        continue;
      }
      for (int end = 0; end < 2; end++) {
        int run = (b.x() - a.x()) * ((end == 0 ? from : to) - a.y());
        span[0] = Math.min(span[0], a.x() + Math.floorDiv(run, b.y() - a.y()));
        span[1] = Math.max(span[1], a.x() - Math.floorDiv(-run, b.y() - a.y()));
      }
    }
    return span;
  }
}
