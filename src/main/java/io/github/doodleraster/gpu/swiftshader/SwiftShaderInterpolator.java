package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;

/**
 * Each vertex's barycentric weight over its w is a float plane, counted from the first vertex. An
 * attribute's plane is the sum of the three, each times the attribute at its vertex.
 */
final class SwiftShaderInterpolator implements Interpolator {
  private static final float SUBPIXEL = 1f / SwiftShaderViewport.GRID;

  @Override
  public PlaneSetup newSetup(Target target) {
    return new Setup();
  }

  @Override
  public float evaluate(float[] planes, int at, int slot, int x, int y) {
    int plane = at + PlaneSetup.offset(slot);
    return (x - planes[at]) * planes[plane]
        + (planes[plane + 2] + (y - planes[at + 1]) * planes[plane + 1]);
  }

  @Override
  public float divide(float value, float inverseW) {
    return value * (1 / inverseW);
  }

  /**
   * The three slopes do not quite cancel. A 1 has the plane of 1/w, and so near 1 that times its
   * reciprocal rounds to 1.
   */
  @Override
  public boolean keepsConstants() {
    return false;
  }

  @Override
  public boolean hasFineDerivatives() {
    return false;
  }

  private static final class Setup extends PlaneSetup {
    private int first;
    private int second;
    private int third;

    /** The slopes of each vertex's weight. */
    private final float[] alongX = new float[3];

    private final float[] alongY = new float[3];

    @Override
    protected void triangle(float[] v, int a, int b, int c, float[] out, int at) {
      first = a;
      second = b;
      third = c;
      out[at] = v[a + Slots.WINDOW_X] * SUBPIXEL;
      out[at + 1] = v[a + Slots.WINDOW_Y] * SUBPIXEL;
      float x1 = edge(v, b, Slots.WINDOW_X);
      float y1 = edge(v, b, Slots.WINDOW_Y);
      float x2 = edge(v, c, Slots.WINDOW_X);
      float y2 = edge(v, c, Slots.WINDOW_Y);
      float area = x1 * y2 - x2 * y1;
      float inverseArea = area == 0 ? 0 : 1 / area;
      float firstScale = inverseArea * v[a + Slots.INVERSE_W];
      alongX[0] = (y1 * v[c + Slots.W] - y2 * v[b + Slots.W]) * firstScale;
      alongY[0] = (x2 * v[b + Slots.W] - x1 * v[c + Slots.W]) * firstScale;
      alongX[1] = y2 * inverseArea;
      alongY[1] = -x2 * inverseArea;
      alongX[2] = -y1 * inverseArea;
      alongY[2] = x1 * inverseArea;
    }

    /** From the first vertex to another, in pixels times the other's w. The ints may wrap. */
    private float edge(float[] v, int to, int slot) {
      return v[to + Slots.W] * SUBPIXEL * ((int) v[to + slot] - (int) v[first + slot]);
    }

    @Override
    protected void plane(float[] v, int slot, float[] out, int at) {
      boolean ones = slot == Slots.INVERSE_W;
      float a0 = ones ? 1 : v[first + slot];
      float a1 = ones ? 1 : v[second + slot];
      float a2 = ones ? 1 : v[third + slot];
      out[at] = a0 * alongX[0] + a1 * alongX[1] + a2 * alongX[2];
      out[at + 1] = a0 * alongY[0] + a1 * alongY[1] + a2 * alongY[2];
      out[at + 2] = overW(v, first, slot);
    }
  }
}
