package io.github.doodleraster.raster.tiles;

/** Fills an outline of {@link SolidStrip} wherever its winding number is not zero. */
final class SolidPainter {
  /** For each row, the x of each crossing times two, plus one if its edge rises. */
  private final int[][] crossings = new int[1 << Job.MAX_BAND_BITS][SolidStrip.MAX_EDGES + 4];

  private final int[] counts = new int[1 << Job.MAX_BAND_BITS];

  private final Scanner scanner;
  private final Coverage coverage;

  SolidPainter(Scanner scanner, Coverage coverage) {
    this.scanner = scanner;
    this.coverage = coverage;
  }

  /** Paints and hides what is not hidden yet of the outline whose edges lie in a range. */
  void paint(int[] edges, int from, int to, int pixel, int rowShift, int[] pixels) {
    int rows = 0;
    for (int at = from; at < to; at += SolidStrip.EDGE) {
      int rises = (edges[at + 1] - edges[at + 3]) >>> 31;
      scanner.scanEdge(edges, at + 2 - 2 * rises, at + 2 * rises);
      for (int row = scanner.firstRow; row < scanner.endRow; row++) {
        insert(crossings[row], counts[row]++, 2 * scanner.starts[row] + rises);
        rows |= 1 << row;
      }
    }
    for (; rows != 0; rows &= rows - 1) {
      int row = Integer.numberOfTrailingZeros(rows);
      int[] sorted = crossings[row];
      int winding = 0;
      for (int i = 0; i < counts[row] - 1; i++) {
        winding += 2 * (sorted[i] & 1) - 1;
        if (winding != 0) {
          int start = row << rowShift;
          coverage.fill(start + (sorted[i] >> 1), start + (sorted[i + 1] >> 1), pixels, pixel);
        }
      }
      counts[row] = 0;
    }
  }

  /** Edges mostly come from left to right, so this seldom moves anything. */
  private static void insert(int[] sorted, int count, int value) {
    int at = count;
    for (; at > 0 && sorted[at - 1] > value; at--) {
      sorted[at] = sorted[at - 1];
    }
    sorted[at] = value;
  }
}
