package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.Assembler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;

/**
 * Snaps straight to 1/16 pixel from the first pixel's centre. No unsnapped position is ever formed,
 * so the window slots hold the snapped one, in those units, and keep it when clipping changes the
 * outline.
 */
record SwiftShaderViewport(Api api) implements Viewport {
  /** Sub-pixels in a pixel. */
  static final int GRID = 16;

  /** The {@link Slots#OUTSIDE} of a vertex that is not finite: a bit above the six planes'. */
  static final int INVALID = 64;

  @Override
  public void project(float[] v, int at, float halfWidth, float halfHeight) {
    float x = v[at + Slots.X];
    float y = v[at + Slots.Y];
    float z = v[at + Slots.Z];
    float w = v[at + Slots.W];
    float inverseW = w == 0 ? Math.copySign(1, w) : 1 / w;
    float column = snap(x * inverseW, halfWidth);
    float row = snap(alongWindowY(y) * inverseW, halfHeight);
    v[at + Slots.WINDOW_X] = column;
    v[at + Slots.WINDOW_Y] = row;
    v[at + Slots.INVERSE_W] = inverseW;
    v[at + Slots.SNAPPED_X] = column * (PIXEL / GRID) + PIXEL / 2;
    v[at + Slots.SNAPPED_Y] = row * (PIXEL / GRID) + PIXEL / 2;
    int outside =
        (z >= near(w) ? 0 : 1)
            | (z > w ? 2 : 0)
            | (x >= -w ? 0 : 4)
            | (x > w ? 8 : 0)
            | (y > w ? 16 : 0)
            | (y >= -w ? 0 : 32);
    v[at + Slots.OUTSIDE] = Double.isFinite((double) x + y + z) ? outside : INVALID;
  }

  /** A coordinate from -1 to 1 in sub-pixels, held within what an int can be. */
  private static float snap(float normalized, float half) {
    float scaled = half * GRID - GRID / 2 + normalized * (half * GRID);
    return (float) Math.rint(scaled < 0x1p31f ? Math.max(scaled, -0x1p31f) : 0x1.fffffep30f);
  }

  @Override
  public boolean ownsTopEdges() {
    return false;
  }

  @Override
  public Assembler newAssembler(Target target) {
    return new SwiftShaderAssembler(new SwiftShaderClipper(this, target), api, target);
  }

  @Override
  public int subPixelBits() {
    return 4;
  }
}
