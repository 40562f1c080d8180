package io.github.doodleraster.gpu.llvmpipe;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.rules.Assembler;
import io.github.doodleraster.gpu.rules.Clipper;
import io.github.doodleraster.gpu.rules.Fma;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;
import java.util.Optional;

/**
 * A reciprocal of w and a fused multiply-add. Outcodes are always taken against the viewport.
 *
 * @param fastPaths whether a target that is neither sRGB nor multisampled gets a guard band and
 *     rectangles
 */
record LlvmpipeViewport(boolean fastPaths, Api api) implements Viewport {
  @Override
  public Optional<Viewport> withDepthBuffer() {
    return fastPaths ? Optional.of(new LlvmpipeViewport(false, api)) : Optional.empty();
  }

  @Override
  public void project(float[] v, int at, float halfWidth, float halfHeight) {
    float x = v[at + Slots.X];
    float y = v[at + Slots.Y];
    float z = v[at + Slots.Z];
    float w = v[at + Slots.W];
    float inverseW = 1 / w;
    place(
        v,
        at,
        Fma.of(x * inverseW, halfWidth, halfWidth),
        Fma.of(alongWindowY(y) * inverseW, halfHeight, halfHeight),
        inverseW);
    boolean inside = Math.abs(x) < w && Math.abs(y) < w && z < w && z > near(w);
    v[at + Slots.OUTSIDE] = inside ? 0f : outside(x, y, z, w);
  }

  private int outside(float x, float y, float z, float w) {
    return (x <= w ? 0 : 1)
        | (x + w >= 0 ? 0 : 2)
        | (y <= w ? 0 : 4)
        | (y + w >= 0 ? 0 : 8)
        | (z - near(w) >= 0 ? 0 : 16)
        | (z <= w ? 0 : 32);
  }

  /** Stores a window position. */
  static void place(float[] v, int at, float x, float y, float inverseW) {
    v[at + Slots.WINDOW_X] = x;
    v[at + Slots.WINDOW_Y] = y;
    v[at + Slots.INVERSE_W] = inverseW;
    v[at + Slots.SNAPPED_X] = snapFromCentre(x);
    v[at + Slots.SNAPPED_Y] = snapFromCentre(y);
  }

  /** Mesa counts from the first pixel's centre, and that subtraction can round. */
  private static float snapFromCentre(float window) {
    float snapped = Viewport.subpixels(window - 0.5f);
    return Math.abs(snapped) < 0x1p31f ? snapped + PIXEL / 2 : Float.NaN;
  }

  @Override
  public boolean ownsTopEdges() {
    return false;
  }

  @Override
  public Assembler newAssembler(Target target) {
    boolean fast = fastPaths && target.colorSpace() == ColorSpace.GAMMA && target.samples() == 1;
    Clipper clipper = new LlvmpipeClipper(this, target, fast);
    return fast ? new LlvmpipeAssembler(clipper, api) : new Assembler(clipper, api);
  }
}
