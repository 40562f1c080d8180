package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.rules.Clipper;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;

/**
 * Clips positions alone, in float, against those of the near, far, left, right, top and bottom
 * planes that a vertex is outside of. There is no guard band.
 */
final class SwiftShaderClipper extends Clipper {
  private static final int STRIDE = Slots.STRIDE;

  private final float[] kept = new float[MAX_CORNERS * STRIDE];

  SwiftShaderClipper(Viewport viewport, Target target) {
    super(viewport, target);
  }

  @Override
  public int clip(float[] v, int a, int b, int c) {
    int crossed = load(v, a, b, c);
    if (crossed == 0) {
      return 3;
    }
    int count = crossed < SwiftShaderViewport.INVALID ? 3 : 0;
    for (int plane = 0; plane < 6 && count >= 3; plane++) {
      count = ((crossed >> plane) & 1) == 0 ? count : cut(count, plane);
    }
    for (int i = 0; i < count; i++) {
      viewport.project(corners, i * STRIDE, halfWidth, halfHeight);
    }
    return count;
  }

  private int cut(int count, int plane) {
    int out = 0;
    for (int i = 0; i < count && out + 2 <= MAX_CORNERS; i++) {
      int p = i * STRIDE;
      int q = (i + 1) % count * STRIDE;
      float dp = distance(p, plane);
      float dq = distance(q, plane);
      if (dp >= 0) {
        System.arraycopy(corners, p, kept, out++ * STRIDE, STRIDE);
        if (dq < 0) {
          between(p, dp, q, dq, out++ * STRIDE);
        }
      } else if (dq > 0) {
        between(q, dq, p, dp, out++ * STRIDE);
      }
    }
    System.arraycopy(kept, 0, corners, 0, out * STRIDE);
    return out;
  }

  private float distance(int at, int plane) {
    float w = corners[at + Slots.W];
    return switch (plane) {
      case 0 -> corners[at + Slots.Z] - viewport.near(w);
      case 1 -> w - corners[at + Slots.Z];
      case 2 -> w + corners[at + Slots.X];
      case 3 -> w - corners[at + Slots.X];
      case 4 -> w - corners[at + Slots.Y];
      default -> w + corners[at + Slots.Y];
    };
  }

  private void between(int inner, float inside, int outer, float outside, int at) {
    float scale = 1 / (outside - inside);
    for (int slot = Slots.X; slot <= Slots.W; slot++) {
      kept[at + slot] = (outside * corners[inner + slot] - inside * corners[outer + slot]) * scale;
    }
  }
}
