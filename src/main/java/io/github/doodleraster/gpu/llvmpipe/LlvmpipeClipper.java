package io.github.doodleraster.gpu.llvmpipe;

import io.github.doodleraster.gpu.rules.Clipper;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;

/** Clips in float against those of the right, left, top, bottom, near and far planes it crosses. */
final class LlvmpipeClipper extends Clipper {
  private static final int STRIDE = Slots.STRIDE;

  /** The direction into the volume of each plane, along its axis. */
  private static final float[] INWARD = {-1, 1, -1, 1, 1, -1};

  /** A half where there is a guard band, which is twice the viewport. */
  private final float sideScale;

  private final float[] kept = new float[MAX_CORNERS * STRIDE];
  private final int[] keptSources = new int[MAX_CORNERS];

  LlvmpipeClipper(Viewport viewport, Target target, boolean guardBand) {
    super(viewport, target);
    sideScale = guardBand ? 0.5f : 1;
  }

  @Override
  public int clip(float[] v, int a, int b, int c) {
    int crossed = load(v, a, b, c);

    int count = 3;
    for (int plane = 0; plane < INWARD.length && count >= 3; plane++) {
      if (((crossed >> plane) & 1) != 0) {
        int axis = plane / 2;
        count = cut(count, axis, INWARD[plane] * (axis == Slots.Z ? 1 : sideScale));
      }
    }
    for (int i = 0; i < count; i++) {
      if (sources[i] == MADE) {
        projectUnfused(i * STRIDE);
      }
    }
    return count;
  }

  private int cut(int count, int axis, float scale) {
    int out = 0;
    for (int i = 0; i < count; i++) {
      int p = i * STRIDE;
      int q = (i + 1) % count * STRIDE;
      float dp = distance(p, axis, scale);
      float dq = distance(q, axis, scale);
      if (!Float.isFinite(dp) || out + 2 > MAX_CORNERS) {
        return 0;
      }
      if (dp >= 0) {
        System.arraycopy(corners, p, kept, out * STRIDE, STRIDE);
        keptSources[out++] = sources[i];
      }
      if ((dp < 0) != (dq < 0)) {
        // Start from the end nearer the plane, and on a tie from the inner end.
        if (dq < 0 ? -dq < dp : -dp >= dq) {
          between(q, p, dq / (dq - dp), out * STRIDE);
        } else {
          between(p, q, -dp / (dq - dp), out * STRIDE);
        }
        keptSources[out++] = MADE;
      }
    }
    System.arraycopy(kept, 0, corners, 0, out * STRIDE);
    System.arraycopy(keptSources, 0, sources, 0, out);
    return out;
  }

  /** Mesa takes a full dot product, so any coordinate that is not finite spoils the distance. */
  private float distance(int at, int axis, float scale) {
    float spoiler = corners[at] * 0 + corners[at + Slots.Y] * 0 + corners[at + Slots.Z] * 0;
    float w = corners[at + Slots.W];
    boolean near = axis == Slots.Z && scale > 0;
    return spoiler + corners[at + axis] * scale + (near ? -viewport.near(w) : w);
  }

  private void between(int from, int to, float t, int out) {
    for (int slot = 0; slot < slots; slot++) {
      kept[out + slot] = corners[from + slot] + t * (corners[to + slot] - corners[from + slot]);
    }
  }

  private void projectUnfused(int at) {
    float inverseW = 1 / corners[at + Slots.W];
    float x = corners[at + Slots.X] * inverseW * halfWidth + halfWidth;
    float y = viewport.alongWindowY(corners[at + Slots.Y]) * inverseW * halfHeight + halfHeight;
    LlvmpipeViewport.place(corners, at, x, y, inverseW);
  }
}
