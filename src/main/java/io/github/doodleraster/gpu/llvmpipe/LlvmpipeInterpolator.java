package io.github.doodleraster.gpu.llvmpipe;

import io.github.doodleraster.gpu.rules.Fma;
import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;

/**
 * Float planes through the unsnapped positions, counted from the centre of pixel (0, 0), or on a
 * multisampled target from its corner.
 */
final class LlvmpipeInterpolator implements Interpolator {

  @Override
  public PlaneSetup newSetup(Target target) {
    return new Setup(target.samples() == 1 ? 0.5f : 0);
  }

  @Override
  public float evaluate(float[] planes, int at, int slot, int x, int y) {
    int plane = at + PlaneSetup.offset(slot);
    float shift = 0.5f - planes[at];
    return Fma.of(
        planes[plane + 1], y + shift, Fma.of(planes[plane], x + shift, planes[plane + 2]));
  }

  @Override
  public float divide(float value, float inverseW) {
    return value * (1 / inverseW);
  }

  private static final class Setup extends PlaneSetup {

    private final float origin;
    private int first;
    private int second;
    private int third;

    /** The first corner, from the origin. */
    private float x0;

    private float y0;

    /** The edges from corner 1 to 0 and from 0 to 2, over the doubled area. */
    private float x01;

    private float y01;
    private float x20;
    private float y20;

    Setup(float origin) {
      this.origin = origin;
    }

    @Override
    protected void triangle(float[] v, int a, int b, int c, float[] out, int at) {
      first = a;
      second = b;
      third = c;
      out[at] = origin;
      out[at + 1] = origin;
      x0 = v[a + Slots.WINDOW_X] - origin;
      y0 = v[a + Slots.WINDOW_Y] - origin;
      x01 = v[a + Slots.WINDOW_X] - v[b + Slots.WINDOW_X];
      y01 = v[a + Slots.WINDOW_Y] - v[b + Slots.WINDOW_Y];
      x20 = v[c + Slots.WINDOW_X] - v[a + Slots.WINDOW_X];
      y20 = v[c + Slots.WINDOW_Y] - v[a + Slots.WINDOW_Y];
      float inverseArea = 1 / (x01 * y20 - y01 * x20);
      x01 *= inverseArea;
      y01 *= inverseArea;
      x20 *= inverseArea;
      y20 *= inverseArea;
    }

    @Override
    protected void plane(float[] vertices, int slot, float[] out, int at) {
      float a0 = overW(vertices, first, slot);
      float a01 = a0 - overW(vertices, second, slot);
      float a20 = overW(vertices, third, slot) - a0;
      float dx = a01 * y20 - a20 * y01;
      float dy = a20 * x01 - a01 * x20;
      out[at] = dx;
      out[at + 1] = dy;
      out[at + 2] = a0 - (dx * x0 + dy * y0);
    }
  }
}
