package io.github.doodleraster.raster.tiles;

import io.github.doodleraster.gpu.rules.Viewport;
import io.github.doodleraster.raster.Scissor;

/**
 * Finds exactly where a triangle starts and ends on each row of a band.
 *
 * <p>An edge crosses a row at a fraction whose denominator is 256 times its height in sub-pixels,
 * so a crossing is either on a sample or over 2^-34 pixel from one. Stepping in fixed point errs by
 * less than the 2^-35 that is taken off before rounding up, and so decides as integers would.
 */
final class Scanner {
  private static final int FRACTION_BITS = 44;
  private static final double ONE = 1L << FRACTION_BITS;
  private static final long ROUND_UP = (1L << FRACTION_BITS) - (1L << (FRACTION_BITS - 35));

  /** From here on, in sub-pixels, that does not hold, and each row takes a division. */
  private static final int FAR = 1 << 23;

  /** For each row of the band, the first pixel and the one past the last. */
  final int[] starts = new int[1 << Job.MAX_BAND_BITS];

  final int[] ends = new int[1 << Job.MAX_BAND_BITS];

  /** The rows of the band that the triangle reaches: the first, and the one past the last. */
  int firstRow;

  int endRow;

  private final int width;
  private final Job job;

  /** The sample that is being drawn, within its pixel. */
  private int sampleX;

  private int sampleY;
  private int rowBias;
  private int bandY;
  private int rows;

  Scanner(Job job) {
    width = job.width;
    this.job = job;
  }

  void begin(int bandY, int rows, int sample) {
    sampleX = job.target.sampleX(sample);
    sampleY = job.target.sampleY(sample);
    rowBias = job.rowBias + ((job.target.samples() - 1 - sample) << job.sampleRowBits);
    this.bandY = bandY;
    this.rows = rows;
  }

  /** Scans the triangle whose corners, by rising y, start at {@code at}. */
  void scan(int[] corners, int at) {
    int x0 = corners[at];
    int y0 = corners[at + 1];
    int x1 = corners[at + 2];
    int y1 = corners[at + 3];
    int x2 = corners[at + 4];
    int y2 = corners[at + 5];
    firstRow = row(y0);
    endRow = row(y2);
    int middleRow = row(y1);
    boolean longEdgeIsLeft = (long) (x1 - x0) * (y2 - y0) > (long) (x2 - x0) * (y1 - y0);
    int[] shortSide = longEdgeIsLeft ? ends : starts;
    walk(x0, y0, x2, y2, firstRow, endRow, longEdgeIsLeft ? starts : ends);
    walk(x0, y0, x1, y1, firstRow, middleRow, shortSide);
    walk(x1, y1, x2, y2, middleRow, endRow, shortSide);
  }

  /** Cuts what was scanned down to a scissor. */
  void cut(Scissor scissor) {
    for (int row = firstRow; row < endRow; row++) {
      int up = job.height - 1 - job.profile.viewport().pictureRow(bandY + row, job.height);
      starts[row] = Math.min(width, Math.max(starts[row], scissor.x()));
      ends[row] =
          scissor.contains(starts[row], up)
              ? Math.min(ends[row], scissor.x() + scissor.width())
              : starts[row];
    }
  }

  /** Scans one edge into {@link #starts}, given where x and y of its lower and upper ends are. */
  void scanEdge(int[] points, int lower, int upper) {
    firstRow = row(points[lower + 1]);
    endRow = row(points[upper + 1]);
    walk(
        points[lower],
        points[lower + 1],
        points[upper],
        points[upper + 1],
        firstRow,
        endRow,
        starts);
  }

  private int row(int y) {
    return Math.max(0, Math.min(rows, ((y + rowBias) >> Viewport.SUBPIXEL_BITS) - bandY));
  }

  /** For each row, stores the first pixel whose sample is on the edge or to its right. */
  private void walk(int x0, int y0, int x1, int y1, int from, int to, int[] out) {
    if (from >= to) {
      return;
    }
    if ((Math.abs(x0) | Math.abs(y0) | Math.abs(x1) | Math.abs(y1)) >= FAR) {
      for (int row = from; row < to; row++) {
        long rise = (bandY + row) * Viewport.PIXEL + sampleY - y0;
        long crossing = (x0 - sampleX) * (long) (y1 - y0) + (x1 - x0) * rise;
        out[row] =
            (int)
                Math.max(
                    0,
                    Math.min(width, -Math.floorDiv(-crossing, (long) Viewport.PIXEL * (y1 - y0))));
      }
      return;
    }
    double slope = (x1 - x0) / (double) (y1 - y0);
    int rise = (bandY + from) * Viewport.PIXEL + sampleY - y0;
    long x = (long) ((x0 - sampleX + slope * rise) * (ONE / Viewport.PIXEL)) + ROUND_UP;
    long step = (long) (slope * ONE);
    for (int row = from; row < to; row++) {
      out[row] = Math.max(0, Math.min(width, (int) (x >> FRACTION_BITS)));
      x += step;
    }
  }
}
