package io.github.doodleraster.raster.tiles;

import io.github.doodleraster.raster.geometry.TriangleStream;
import io.github.doodleraster.raster.pipeline.Traits;
import java.util.Arrays;

/** A run of consecutive triangles, set up for drawing and listed by the bands that they reach. */
final class TriangleBin {
  /** The start of a record: a triangle's {@link Traits}, or {@link #SOLID}. */
  static final int TRAITS = 0;

  /** A triangle's draw, and where it starts in {@link #planes}. */
  static final int DRAW = 1;

  static final int PLANES_AT = 2;

  /** In their place, an outline's pixel, and where its edges end. */
  static final int PIXEL = 1;

  static final int EDGES_END = 2;

  /** An outline's edges, or x and y of a triangle's corners in 1/256 pixel, the lowest first. */
  static final int POINTS = 3;

  /** Marks an outline of {@link SolidStrip}. It has every bit, {@link Traits#HIDES} too. */
  static final int SOLID = -1;

  /** The end of a list of links. */
  static final int NONE = -1;

  int[] records = {};
  float[] planes = {};

  /** For each band, the link of its last triangle. */
  final int[] lastLinks;

  /** Pairs: where a triangle's record starts, and the link of the triangle before it. */
  int[] links = {};

  private final int bandBits;
  private int recordEnd;
  private int planesEnd;
  private int linkEnd;

  TriangleBin(Job job) {
    bandBits = job.bandBits;
    lastLinks = new int[job.bands];
  }

  void clear() {
    recordEnd = 0;
    planesEnd = 0;
    linkEnd = 0;
    Arrays.fill(lastLinks, NONE);
  }

  /** Records a triangle that reaches these window rows, and says where its floats are to go. */
  int addTriangle(TriangleStream t, int firstRow, int lastRow, int draw, int traits, int floats) {
    int at = start(POINTS + 6, firstRow, lastRow, traits);
    records[at + DRAW] = draw;
    records[at + PLANES_AT] = planesEnd;
    // The corners are sorted by arithmetic, since the processor could not guess the branches.
    int aAboveB = (t.by - t.ay) >>> 31;
    int aAboveC = (t.cy - t.ay) >>> 31;
    int bAboveC = (t.cy - t.by) >>> 31;
    store(at, aAboveB + aAboveC, t.ax, t.ay);
    store(at, 1 - aAboveB + bAboveC, t.bx, t.by);
    store(at, 2 - aAboveC - bAboveC, t.cx, t.cy);
    planes = Buffers.atLeast(planes, (long) planesEnd + floats);
    planesEnd += floats;
    return planesEnd - floats;
  }

  private void store(int record, int corner, int x, int y) {
    records[record + POINTS + 2 * corner] = x;
    records[record + POINTS + 2 * corner + 1] = y;
  }

  /** Records an outline, whose edges fill an array up to {@code end}. */
  void addOutline(int[] edges, int end, int firstRow, int lastRow, int pixel) {
    int at = start(POINTS + end, firstRow, lastRow, SOLID);
    records[at + PIXEL] = pixel;
    records[at + EDGES_END] = recordEnd;
    System.arraycopy(edges, 0, records, at + POINTS, end);
  }

  private int start(int length, int firstRow, int lastRow, int traits) {
    int at = recordEnd;
    recordEnd += length;
    if (recordEnd > records.length) {
      records = Buffers.atLeast(records, recordEnd);
    }
    records[at + TRAITS] = traits;
    for (int band = firstRow >> bandBits; band <= (lastRow >> bandBits); band++) {
      if (linkEnd + 2 > links.length) {
        links = Buffers.atLeast(links, linkEnd + 2);
      }
      links[linkEnd] = at;
      links[linkEnd + 1] = lastLinks[band];
      lastLinks[band] = linkEnd;
      linkEnd += 2;
    }
    return at;
  }
}
