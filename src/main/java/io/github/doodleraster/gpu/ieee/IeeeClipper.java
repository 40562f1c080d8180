package io.github.doodleraster.gpu.ieee;

import io.github.doodleraster.gpu.rules.Clipper;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;

/** Clips in double against the near, far, left, right, bottom and top planes, in that order. */
final class IeeeClipper extends Clipper {
  /** How far the side planes are from the frame's centre, in pixels. */
  private static final double GUARD_BAND = 16_384;

  private static final int PLANES = 6;

  /** A corner is its slots, and then its source. */
  private static final int SOURCE = Slots.STRIDE;

  private static final int CORNER = SOURCE + 1;

  private double[] polygon = new double[MAX_CORNERS * CORNER];
  private double[] kept = new double[MAX_CORNERS * CORNER];

  IeeeClipper(Viewport viewport, Target target) {
    super(viewport, target);
  }

  /** A bit for each plane that a vertex is outside of; all of them if it is not finite. */
  static int outside(float[] v, int at, float halfWidth, float halfHeight) {
    float z = v[at + Slots.Z];
    float w = v[at + Slots.W];
    double x = (double) v[at + Slots.X] * halfWidth;
    double y = (double) v[at + Slots.Y] * halfHeight;
    double band = GUARD_BAND * w;
    if (Math.abs(x) <= band && Math.abs(y) <= band && Math.abs(z) <= w && w <= Float.MAX_VALUE) {
      return 0;
    }
    if (!Double.isFinite(x + y + z + w)) {
      return (1 << PLANES) - 1;
    }
    return (z < -w ? 1 : 0)
        | (z > w ? 2 : 0)
        | (x < -band ? 4 : 0)
        | (x > band ? 8 : 0)
        | (y < -band ? 16 : 0)
        | (y > band ? 32 : 0);
  }

  @Override
  public int clip(float[] v, int a, int b, int c) {
    if (!widen(v, a, 0) || !widen(v, b, 1) || !widen(v, c, 2)) {
      return 0;
    }
    int count = cut(3, Slots.Z, 1, 1);
    count = cut(count, Slots.Z, -1, 1);
    count = cut(count, Slots.X, halfWidth, GUARD_BAND);
    count = cut(count, Slots.X, -halfWidth, GUARD_BAND);
    count = cut(count, Slots.Y, halfHeight, GUARD_BAND);
    count = cut(count, Slots.Y, -halfHeight, GUARD_BAND);
    for (int i = 0; i < count; i++) {
      for (int slot = 0; slot < slots; slot++) {
        corners[i * Slots.STRIDE + slot] = (float) polygon[i * CORNER + slot];
      }
      if (!(corners[i * Slots.STRIDE + Slots.W] > 0)) {
        return 0;
      }
      sources[i] = (int) polygon[i * CORNER + SOURCE];
      viewport.project(corners, i * Slots.STRIDE, halfWidth, halfHeight);
    }
    return count;
  }

  /** Takes a vertex as a corner, and says whether its position is finite. */
  private boolean widen(float[] v, int at, int corner) {
    int p = corner * CORNER;
    for (int slot = 0; slot < slots; slot++) {
      polygon[p + slot] = v[at + slot];
    }
    polygon[p + SOURCE] = corner;
    return Double.isFinite(polygon[p] + polygon[p + 1] + polygon[p + 2] + polygon[p + 3]);
  }

  /** Keeps the part where {@code scale * position[axis] + limit * w} is not negative. */
  private int cut(int count, int axis, double scale, double limit) {
    int out = 0;
    for (int i = 0; i < count; i++) {
      if (out + 2 * CORNER > kept.length) {
        return 0;
      }
      int p = i * CORNER;
      int q = (i + 1) % count * CORNER;
      double dp = scale * polygon[p + axis] + limit * polygon[p + Slots.W];
      double dq = scale * polygon[q + axis] + limit * polygon[q + Slots.W];
      if (dp >= 0) {
        System.arraycopy(polygon, p, kept, out, CORNER);
        out += CORNER;
      }
      if ((dp >= 0) != (dq >= 0)) {
        // The same bits from either end, so that neighbours cut their shared edge alike.
        for (int slot = 0; slot < slots; slot++) {
          kept[out + slot] = (polygon[p + slot] * dq - polygon[q + slot] * dp) / (dq - dp);
        }
        kept[out + axis] = -limit * kept[out + Slots.W] / scale;
        kept[out + SOURCE] = MADE;
        out += CORNER;
      }
    }
    double[] spare = polygon;
    polygon = kept;
    kept = spare;
    return out / CORNER;
  }
}
