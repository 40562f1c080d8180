package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.Assembler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;

/**
 * The special function unit's reciprocal of w, and nothing fused. There is no guard band: a
 * triangle is set up from its window positions however far away they are.
 */
record NvidiaViewport(Api api) implements Viewport {
  /** The bits of {@link Slots#OUTSIDE} that matter to the clipper. */
  static final int NEAR = 1;

  static final int FAR = 2;
  static final int INVALID = 4;

  /** Past this many sub-pixels a vertex is marked too, to keep it off the quickest path. */
  private static final float DISTANT = 0x1p23f;

  private static final float LEAST_W = 0x1p-64f;

  @Override
  public void project(float[] v, int at, float halfWidth, float halfHeight) {
    float w = v[at + Slots.W];
    float inverseW = w == 1 ? 1 : SpecialFunctionUnit.reciprocal(Math.max(w, LEAST_W));
    float x = v[at + Slots.X] * halfWidth * inverseW + halfWidth;
    float y = alongWindowY(v[at + Slots.Y]) * halfHeight * inverseW + halfHeight;
    float snappedX = Viewport.subpixels(x);
    float snappedY = Viewport.subpixels(y);
    v[at + Slots.WINDOW_X] = x;
    v[at + Slots.WINDOW_Y] = y;
    v[at + Slots.INVERSE_W] = inverseW;
    v[at + Slots.SNAPPED_X] = snappedX;
    v[at + Slots.SNAPPED_Y] = snappedY;
    float z = v[at + Slots.Z];
    boolean inside =
        z < w && z > near(w) && Math.abs(snappedX) < DISTANT && Math.abs(snappedY) < DISTANT;
    v[at + Slots.OUTSIDE] = inside ? 0 : outside(v, at);
  }

  private int outside(float[] v, int at) {
    float z = v[at + Slots.Z];
    float w = v[at + Slots.W];
    if (Float.isNaN(w) || !Double.isFinite((double) v[at + Slots.X] + v[at + Slots.Y] + z)) {
      return INVALID;
    }
    int depth = (z < near(w) ? NEAR : 0) | (z > w ? FAR : 0);
    float x = v[at + Slots.SNAPPED_X];
    float y = v[at + Slots.SNAPPED_Y];
    return depth != 0
        ? depth
        : (x < DISTANT ? 0 : 8)
            | (x > -DISTANT ? 0 : 16)
            | (y < DISTANT ? 0 : 32)
            | (y > -DISTANT ? 0 : 64);
  }

  @Override
  public boolean ownsTopEdges() {
    return false;
  }

  @Override
  public Assembler newAssembler(Target target) {
    return new Assembler(new NvidiaClipper(this, target), api);
  }
}
