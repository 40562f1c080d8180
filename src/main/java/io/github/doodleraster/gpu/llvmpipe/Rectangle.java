package io.github.doodleraster.gpu.llvmpipe;

import io.github.doodleraster.gpu.rules.Slots;

/**
 * Two consecutive triangles that make an upright rectangle, which Mesa fills from one set of
 * attribute planes. Each half stays a triangle here: it keeps its own snapped positions, and takes
 * every other slot from the three corners that the planes are fitted to.
 */
final class Rectangle {
  private static final int STRIDE = Slots.STRIDE;

  /** The corners in order around it; the side from the first to the second is vertical. */
  private final int[] ring = new int[4];

  private final float[] half = new float[3 * STRIDE];

  /** False if pairing cannot change what becomes of this triangle. */
  static boolean mayBeHalf(float[] v, int a, int b, int c) {
    return twoEqual(v, a, b, c, Slots.WINDOW_X) && twoEqual(v, a, b, c, Slots.WINDOW_Y)
        || winding(v, a, b, c) == 0;
  }

  /** Whether a pair of triangles, six vertices from {@code at}, is dropped as flat. */
  static boolean bothFlat(float[] v, int at) {
    return winding(v, at) == 0 && winding(v, at + 3 * STRIDE) == 0;
  }

  /** Becomes the rectangle that six vertices from {@code at} make, if they make one. */
  boolean find(float[] v, int at, int ownVaryings) {
    int turn = winding(v, at);
    int other = at + 3 * STRIDE;
    if (turn != winding(v, other) || !shareAnEdge(v, at, other, turn < 0 ? 1 : 2)) {
      return false;
    }
    if (same(v, 0, 1, Slots.WINDOW_Y)) {
      int first = ring[0];
      System.arraycopy(ring, 1, ring, 0, 3);
      ring[3] = first;
    }
    return isUpright(v) && isAffine(v, ownVaryings);
  }

  /** The half whose three vertices start at {@code at}, already clockwise so that it stays so. */
  float[] half(float[] v, int at) {
    boolean swap = isCounterClockwise(v, at, at + STRIDE, at + 2 * STRIDE);
    corner(0, v, ring[0], swap ? at + STRIDE : at);
    corner(1, v, ring[2], swap ? at : at + STRIDE);
    corner(2, v, ring[1], at + 2 * STRIDE);
    return half;
  }

  private static boolean isCounterClockwise(float[] v, int a, int b, int c) {
    long x = (int) v[a + Slots.SNAPPED_X];
    long y = (int) v[a + Slots.SNAPPED_Y];
    return ((int) v[b + Slots.SNAPPED_X] - x) * ((int) v[c + Slots.SNAPPED_Y] - y)
        > ((int) v[b + Slots.SNAPPED_Y] - y) * ((int) v[c + Slots.SNAPPED_X] - x);
  }

  private void corner(int corner, float[] v, int planesFrom, int coverageFrom) {
    System.arraycopy(v, planesFrom, half, corner * STRIDE, STRIDE);
    half[corner * STRIDE + Slots.SNAPPED_X] = v[coverageFrom + Slots.SNAPPED_X];
    half[corner * STRIDE + Slots.SNAPPED_Y] = v[coverageFrom + Slots.SNAPPED_Y];
  }

  /** Walks both triangles clockwise, {@code step} vertices at a time, and fills the ring. */
  private boolean shareAnEdge(float[] v, int one, int other, int step) {
    for (int i = 2; i >= 0; i--) {
      for (int j = 2; j >= 0; j--) {
        if (samePlace(v, walk(one, step, i), walk(other, step, j))
            && samePlace(v, walk(one, step, i + 2), walk(other, step, j + 1))) {
          ring[0] = walk(other, step, j + 2);
          for (int k = 0; k < 3; k++) {
            ring[k + 1] = walk(one, step, i + k);
          }
          return true;
        }
      }
    }
    return false;
  }

  private static int walk(int triangle, int step, int steps) {
    return triangle + step * steps % 3 * STRIDE;
  }

  private boolean isUpright(float[] v) {
    return same(v, 0, 1, Slots.WINDOW_X)
        && same(v, 2, 3, Slots.WINDOW_X)
        && same(v, 0, 3, Slots.WINDOW_Y)
        && same(v, 1, 2, Slots.WINDOW_Y);
  }

  /** Whether there is one 1/w, and each varying changes alike along opposite sides. */
  private boolean isAffine(float[] v, int ownVaryings) {
    for (int i = 0; i < Slots.VARYINGS + ownVaryings; i++) {
      int slot = Slots.ofVarying(i);
      if (change(v, 0, 3, slot) != change(v, 1, 2, slot)
          || change(v, 0, 1, slot) != change(v, 3, 2, slot)) {
        return false;
      }
    }
    return same(v, 0, 1, Slots.INVERSE_W)
        && same(v, 0, 2, Slots.INVERSE_W)
        && same(v, 0, 3, Slots.INVERSE_W);
  }

  private boolean same(float[] v, int i, int j, int slot) {
    return v[ring[i] + slot] == v[ring[j] + slot];
  }

  private float change(float[] v, int i, int j, int slot) {
    return v[ring[i] + slot] - v[ring[j] + slot];
  }

  private static boolean samePlace(float[] v, int a, int b) {
    return v[a + Slots.WINDOW_X] == v[b + Slots.WINDOW_X]
        && v[a + Slots.WINDOW_Y] == v[b + Slots.WINDOW_Y]
        && v[a + Slots.INVERSE_W] == v[b + Slots.INVERSE_W]
        && depth(v, a) == depth(v, b);
  }

  private static float depth(float[] v, int at) {
    return v[at + Slots.Z] * v[at + Slots.INVERSE_W] * 0.5f + 0.5f;
  }

  private static boolean twoEqual(float[] v, int a, int b, int c, int slot) {
    return v[a + slot] == v[b + slot] || v[b + slot] == v[c + slot] || v[c + slot] == v[a + slot];
  }

  private static int winding(float[] v, int at) {
    return winding(v, at, at + STRIDE, at + 2 * STRIDE);
  }

  /** The sign of the area before snapping, as float arithmetic finds it. */
  private static int winding(float[] v, int a, int b, int c) {
    float x = v[c + Slots.WINDOW_X];
    float y = v[c + Slots.WINDOW_Y];
    float area =
        (v[a + Slots.WINDOW_X] - x) * (v[b + Slots.WINDOW_Y] - y)
            - (v[a + Slots.WINDOW_Y] - y) * (v[b + Slots.WINDOW_X] - x);
    return (area > 0 ? 1 : 0) - (area < 0 ? 1 : 0);
  }
}
