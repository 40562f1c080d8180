package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.rules.Clipper;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;

/**
 * Clips at the near and far planes only, in float, with one method for one plane and one for two.
 */
final class NvidiaClipper extends Clipper {
  private static final int STRIDE = Slots.STRIDE;

  /** The two planes, by the sign of z in the distance from each. */
  private static final float NEAR = 1;

  private static final float FAR = -1;

  /** A corner in the two-plane method is a clip position, and then three barycentric weights. */
  private static final int WEIGHTS = 4;

  private static final int CORNER = WEIGHTS + 3;

  private final int[] triangle = new int[3];
  private final float[] polygon = new float[MAX_CORNERS * STRIDE];
  private final float[] halfCut = new float[MAX_CORNERS * CORNER];
  private final float[] weighted = new float[MAX_CORNERS * CORNER];
  private float[] vertices;

  NvidiaClipper(Viewport viewport, Target target) {
    super(viewport, target);
  }

  @Override
  public int clip(float[] v, int a, int b, int c) {
    vertices = v;

    triangle[0] = a;
    triangle[1] = b;
    triangle[2] = c;
    int crossed = load(v, a, b, c);
    boolean near = (crossed & NvidiaViewport.NEAR) != 0;
    boolean far = (crossed & NvidiaViewport.FAR) != 0;
    if ((crossed & NvidiaViewport.INVALID) != 0) {
      return 0;
    }
    if (near || far) {
      return near && far ? clipAtBoth() : clipAtOne(near ? NEAR : FAR);
    }
    return 3;
  }

  /** A quadrilateral's diagonal starts at the new corner that is further left, or else lower. */
  private int clipAtOne(float plane) {
    int count = 0;
    int first = -1;
    for (int i = 0; i < 3; i++) {
      int p = triangle[i];
      int q = triangle[(i + 1) % 3];
      boolean outside = distance(vertices, p, plane) < 0;
      if (!outside) {
        System.arraycopy(vertices, p, polygon, count++ * STRIDE, STRIDE);
      }
      if (outside != (distance(vertices, q, plane) < 0)) {
        cut(outside ? p : q, outside ? q : p, plane, count * STRIDE);
        int order =
            first < 0
                ? -1
                : compare(
                    polygon, count * STRIDE, first * STRIDE, Slots.SNAPPED_X, Slots.SNAPPED_Y);
        first = order < 0 || order == 0 && outside ? count : first;
        count++;
      }
    }
    return toFan(count, first);
  }

  private void cut(int outer, int inner, float plane, int at) {
    float outside = distance(vertices, outer, plane);
    float inside = distance(vertices, inner, plane);
    float scale = SpecialFunctionUnit.reciprocal(inside - outside);
    for (int slot = 0; slot < slots; slot++) {
      polygon[at + slot] =
          vertices[outer + slot] * (inside * scale) + vertices[inner + slot] * (-outside * scale);
    }
    viewport.project(polygon, at, halfWidth, halfHeight);
  }

  /** Cuts barycentric weights, rebuilds each corner from its own, and starts at the least. */
  private int clipAtBoth() {
    sortPair(0);
    sortPair(1);
    sortPair(0);
    for (int i = 0; i < 3; i++) {
      System.arraycopy(vertices, triangle[i], weighted, i * CORNER, WEIGHTS);
      for (int k = 0; k < 3; k++) {
        weighted[i * CORNER + WEIGHTS + k] = i == k ? 1 : 0;
      }
    }
    int count = cutWeights(halfCut, cutWeights(weighted, 3, NEAR, halfCut), FAR, weighted);
    int first = 0;
    for (int i = 0; i < count; i++) {
      int weights = i * CORNER + WEIGHTS;
      for (int slot = 0; slot < slots; slot++) {
        polygon[i * STRIDE + slot] =
            vertices[triangle[0] + slot] * weighted[weights]
                + vertices[triangle[1] + slot] * weighted[weights + 1]
                + vertices[triangle[2] + slot] * weighted[weights + 2];
      }
      viewport.project(polygon, i * STRIDE, halfWidth, halfHeight);
      first = compare(polygon, i * STRIDE, first * STRIDE, Slots.X, Slots.W) < 0 ? i : first;
    }
    return toFan(count, first);
  }

  private int cutWeights(float[] from, int count, float plane, float[] to) {
    int out = 0;
    for (int i = 0; i < count; i++) {
      int p = i * CORNER;
      int q = (i + 1) % count * CORNER;
      boolean isOutside = distance(from, p, plane) < 0;
      if (!isOutside) {
        System.arraycopy(from, p, to, out++ * CORNER, CORNER);
      }
      if (isOutside != (distance(from, q, plane) < 0)) {
        int outer = isOutside ? p : q;
        int inner = isOutside ? q : p;
        float outside = distance(from, outer, plane);
        float inside = distance(from, inner, plane);
        float scale = SpecialFunctionUnit.reciprocal(inside - outside);
        for (int k = 0; k < CORNER; k++) {
          to[out * CORNER + k] = (from[outer + k] * inside - from[inner + k] * outside) * scale;
        }
        out++;
      }
    }
    return out;
  }

  /** Puts a vertex of the triangle and the next in the order of their clip positions. */
  private void sortPair(int i) {
    int next = triangle[i + 1];
    if (compare(vertices, next, triangle[i], Slots.X, Slots.W) < 0) {
      triangle[i + 1] = triangle[i];
      triangle[i] = next;
    }
  }

  /** Orders two vertices by a run of slots. */
  private static int compare(float[] v, int p, int q, int firstSlot, int lastSlot) {
    for (int slot = firstSlot; slot <= lastSlot; slot++) {
      if (v[p + slot] != v[q + slot]) {
        return v[p + slot] < v[q + slot] ? -1 : 1;
      }
    }
    return 0;
  }

  private int toFan(int count, int first) {
    for (int i = 0; i < count; i++) {
      System.arraycopy(polygon, (first + i) % count * STRIDE, corners, i * STRIDE, STRIDE);
    }
    return count;
  }

  private float distance(float[] v, int at, float plane) {
    float w = v[at + Slots.W];
    return plane == NEAR ? v[at + Slots.Z] - viewport.near(w) : w - v[at + Slots.Z];
  }
}
