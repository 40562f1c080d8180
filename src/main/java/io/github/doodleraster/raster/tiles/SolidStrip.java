package io.github.doodleraster.raster.tiles;

import io.github.doodleraster.raster.geometry.TriangleStream;

/**
 * Joins consecutive triangles that all become the same pixel into one outline. They all run
 * clockwise, so an edge that two share adds nothing to the winding number and is left out.
 */
final class SolidStrip {
  /** Ints in an edge: x and y of its start and of its end, in 1/256 pixel. */
  static final int EDGE = 4;

  /** Every band that an outline reaches reads all of it, so it is kept short. */
  static final int MAX_EDGES = 48;

  private final int[] edges = new int[EDGE * (MAX_EDGES + 4)];
  private final int rowBias;
  private final int rowBits;
  private int end;
  private int pixel;

  private int firstRow;
  private int lastRow;
  private boolean open;

  /** The last triangle. The next may share either edge of its newest corner, the apex. */
  private int beforeX;

  private int beforeY;
  private int apexX;
  private int apexY;
  private int afterX;
  private int afterY;

  SolidStrip(Job job) {
    rowBias = job.rowBias;
    rowBits = job.sampleRowBits;
  }

  /** Adds a triangle that reaches these window rows. */
  void add(TriangleStream c, int first, int last, int pixel, TriangleBin bin) {
    if (open
        && pixel == this.pixel
        && end < EDGE * MAX_EDGES
        && (joins(c.ax, c.ay, c.bx, c.by, c.cx, c.cy)
            || joins(c.bx, c.by, c.cx, c.cy, c.ax, c.ay)
            || joins(c.cx, c.cy, c.ax, c.ay, c.bx, c.by))) {
      firstRow = Math.min(firstRow, first);
      lastRow = Math.max(lastRow, last);
      return;
    }
    close(bin);
    open = true;
    this.pixel = pixel;
    firstRow = first;
    lastRow = last;
    // Strips mostly go on from the corner that is farthest right.
    if (c.ax >= c.bx && c.ax >= c.cx) {
      start(c.cx, c.cy, c.ax, c.ay, c.bx, c.by);
    } else if (c.bx >= c.cx) {
      start(c.ax, c.ay, c.bx, c.by, c.cx, c.cy);
    } else {
      start(c.bx, c.by, c.cx, c.cy, c.ax, c.ay);
    }
  }

  /** Records the outline, if there is one. It must be done before anything else is recorded. */
  void close(TriangleBin bin) {
    if (open) {
      keep(beforeX, beforeY, apexX, apexY);
      keep(apexX, apexY, afterX, afterY);
      bin.addOutline(edges, end, firstRow, lastRow, pixel);
      open = false;
      end = 0;
    }
  }

  private void start(int x0, int y0, int x1, int y1, int x2, int y2) {
    keep(x2, y2, x0, y0);
    beforeX = x0;
    beforeY = y0;
    apexX = x1;
    apexY = y1;
    afterX = x2;
    afterY = y2;
  }

  /** Takes the triangle on if its edge from corner 0 to corner 1 is an open one, reversed. */
  private boolean joins(int x0, int y0, int x1, int y1, int x2, int y2) {
    if (x0 == apexX && y0 == apexY && x1 == beforeX && y1 == beforeY) {
      keep(apexX, apexY, afterX, afterY);
      afterX = apexX;
      afterY = apexY;
    } else if (x0 == afterX && y0 == afterY && x1 == apexX && y1 == apexY) {
      keep(beforeX, beforeY, apexX, apexY);
      beforeX = apexX;
      beforeY = apexY;
    } else {
      return false;
    }
    apexX = x2;
    apexY = y2;
    return true;
  }

  /** Keeps an edge if it crosses a row of samples. */
  private void keep(int x0, int y0, int x1, int y1) {
    edges[end] = x0;
    edges[end + 1] = y0;
    edges[end + 2] = x1;
    edges[end + 3] = y1;
    int crossed = ((y0 + rowBias) ^ (y1 + rowBias)) >>> rowBits;
    end += (-crossed >> 31) & EDGE;
  }
}
