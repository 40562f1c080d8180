package io.github.doodleraster.gpu.llvmpipe;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.Assembler;
import io.github.doodleraster.gpu.rules.Clipper;
import io.github.doodleraster.gpu.rules.Slots;
import java.util.Arrays;

/**
 * Splits a draw into batches as Mesa does. That matters only because it pairs triangles into
 * rectangles within a batch, and only if the batch has an even number of them.
 *
 * <p>A draw is cut into segments. One that is wholly inside the viewport is a batch. The others go
 * through the clipper into a shared batch, which is flushed when it is full.
 */
final class LlvmpipeAssembler extends Assembler {
  private static final int SEGMENT_TRIANGLES = 341;
  private static final int SEGMENT_CORNERS = 3 * SEGMENT_TRIANGLES;
  private static final int BATCH_TRIANGLES = 340;

  /** The floats of vertices that a batch holds. They are packed in fours. */
  private static final int BATCH_FLOATS = 1024;

  private static final int CACHE_SLOTS = 256;
  private static final int TRIANGLE = 3 * Slots.STRIDE;

  private final Rectangle rectangle = new Rectangle();

  /** The batch: each triangle's vertices, its number in the mesh, and whether it was clipped. */
  private final float[] batch = new float[SEGMENT_TRIANGLES * TRIANGLE];

  private final int[] meshTriangles = new int[SEGMENT_TRIANGLES];
  private final boolean[] clipped = new boolean[SEGMENT_TRIANGLES];
  private int triangles;
  private int distinctVertices;
  private long batchNumber = 1;

  /** For each slot of the vertex cache, the place in the segment that filled it. */
  private final int[] cache = new int[CACHE_SLOTS];

  /** For each place in the segment, the place at which its vertex was shaded. */
  private final int[] shadedAt = new int[SEGMENT_CORNERS];

  /** The last batch to hold each shaded vertex, and then each corner that the clipper made. */
  private final long[] lastBatch = new long[SEGMENT_CORNERS + Clipper.MAX_CORNERS];

  private Sink sink;
  private int first;
  private int end;

  LlvmpipeAssembler(Clipper clipper, Api api) {
    super(clipper, api);
  }

  /** Triangles go on one by one, up to the first whose fate can depend on its neighbours. */
  @Override
  public void assemble(int first, int end, Sink sink) {
    int next = first;
    while (next < end && !mayPair(corner(3 * next), corner(3 * next + 1), corner(3 * next + 2))) {
      next++;
    }
    super.assemble(first, next, sink);
    if (next < end) {
      replay(next, end, sink);
    }
  }

  private boolean mayPair(int a, int b, int c) {
    if (!anyOutside(a, b, c)) {
      return Rectangle.mayBeHalf(vertices, a, b, c);
    }
    for (int i = 2, count = clip(a, b, c); i < count; i++) {
      if (Rectangle.mayBeHalf(
          clipper.corners(),
          fanCorner(i, 0) * Slots.STRIDE,
          fanCorner(i, 1) * Slots.STRIDE,
          fanCorner(i, 2) * Slots.STRIDE)) {
        return true;
      }
    }
    return false;
  }

  /** Replays the batches around a range of triangles, and passes on those of the range. */
  private void replay(int first, int end, Sink sink) {
    this.first = first;
    this.end = end;
    this.sink = sink;
    int start = first - first % SEGMENT_TRIANGLES;
    while (start > 0 && !isInside(start) && !isInside(start - SEGMENT_TRIANGLES)) {
      start -= SEGMENT_TRIANGLES;
    }
    triangles = 0;
    flush();
    for (;
        3 * start < indices.length && (start < end || triangles > 0 && meshTriangles[0] < end);
        start += SEGMENT_TRIANGLES) {
      if (isInside(start)) {
        addWhole(start);
      } else {
        addThroughClipper(start);
      }
    }
    flush();
  }

  private int segmentEnd(int start) {
    return Math.min(start + SEGMENT_TRIANGLES, indices.length / 3);
  }

  private boolean isInside(int start) {
    for (int place = 3 * start; place < 3 * segmentEnd(start); place++) {
      if (vertices[corner(place) + Slots.OUTSIDE] != 0) {
        return false;
      }
    }
    return true;
  }

  private void addWhole(int start) {
    flush();
    for (int t = start; t < segmentEnd(start); t++) {
      for (int k = 0; k < 3; k++) {
        store(k, vertices, corner(3 * t + k));
      }
      close(t, false);
    }
    flush();
  }

  private void addThroughClipper(int start) {
    shade(3 * start, 3 * segmentEnd(start));
    for (int t = start; t < segmentEnd(start); t++) {
      int place = 3 * (t - start);
      int a = corner(3 * t);
      int b = corner(3 * t + 1);
      int c = corner(3 * t + 2);
      if (anyOutside(a, b, c)) {
        addFan(t, place, clip(a, b, c));
      } else {
        boolean alone = makeRoom();
        add(0, vertices, a, shadedAt[place]);
        add(1, vertices, b, shadedAt[place + 1]);
        add(2, vertices, c, shadedAt[place + 2]);
        close(t, false);
        flushIf(alone);
      }
    }
  }

  private void addFan(int triangle, int place, int corners) {
    Arrays.fill(lastBatch, SEGMENT_CORNERS, SEGMENT_CORNERS + corners, 0);
    for (int i = 2; i < corners; i++) {
      boolean alone = makeRoom();
      for (int k = 0; k < 3; k++) {
        int corner = fanCorner(i, k);
        int source = clipper.source(corner);
        int identity = source == Clipper.MADE ? SEGMENT_CORNERS + corner : shadedAt[place + source];
        add(k, clipper.corners(), corner * Slots.STRIDE, identity);
      }
      close(triangle, true);
      flushIf(alone);
    }
  }

  /** A vertex that has left the cache is shaded again, and then counts again in a batch. */
  private void shade(int from, int to) {
    Arrays.fill(cache, -1);
    for (int place = 0; place < to - from; place++) {
      int index = indices[from + place];
      int slot = index % CACHE_SLOTS;
      if (cache[slot] < 0 || indices[from + cache[slot]] != index) {
        cache[slot] = place;
        lastBatch[place] = 0;
      }
      shadedAt[place] = cache[slot];
    }
  }

  /** Flushes a full batch. The triangle that did not fit is then a batch of its own. */
  private boolean makeRoom() {
    int floatsEach = 4 + (Slots.VARYINGS + ownVaryings + 3) / 4 * 4;
    boolean full =
        (distinctVertices + 3) * floatsEach > BATCH_FLOATS || triangles == BATCH_TRIANGLES;
    flushIf(full);
    return full;
  }

  private void add(int corner, float[] vertices, int at, int identity) {
    if (lastBatch[identity] != batchNumber) {
      lastBatch[identity] = batchNumber;
      distinctVertices++;
    }
    store(corner, vertices, at);
  }

  private void store(int corner, float[] vertices, int at) {
    System.arraycopy(
        vertices, at, batch, triangles * TRIANGLE + corner * Slots.STRIDE, Slots.STRIDE);
  }

  private void close(int meshTriangle, boolean wasClipped) {
    meshTriangles[triangles] = meshTriangle;
    clipped[triangles++] = wasClipped;
  }

  private void flushIf(boolean needed) {
    if (needed) {
      flush();
    }
  }

  private void flush() {
    if (triangles % 2 == 1) {
      for (int i = 0; i < triangles; i++) {
        emit(i, false);
      }
    } else {
      for (int i = 0; i < triangles; i += 2) {
        if (meshTriangles[i + 1] >= first && !Rectangle.bothFlat(batch, i * TRIANGLE)) {
          boolean joined = rectangle.find(batch, i * TRIANGLE, ownVaryings);
          emit(i, joined);
          emit(i + 1, joined);
        }
      }
    }
    triangles = 0;
    distinctVertices = 0;
    batchNumber++;
  }

  private void emit(int i, boolean joined) {
    int triangle = meshTriangles[i];
    int at = i * TRIANGLE;
    if (triangle < first || triangle >= end) {
      return;
    }
    if (joined) {
      sink.triangle(
          rectangle.half(batch, at), 0, Slots.STRIDE, 2 * Slots.STRIDE, triangle, clipped[i]);
    } else {
      sink.triangle(batch, at, at + Slots.STRIDE, at + 2 * Slots.STRIDE, triangle, clipped[i]);
    }
  }
}
