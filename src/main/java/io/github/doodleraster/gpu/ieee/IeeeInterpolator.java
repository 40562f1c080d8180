package io.github.doodleraster.gpu.ieee;

import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;

/**
 * Planes through the snapped positions, fitted in double, rounded to float and counted from the
 * lowest corner. Neither winding nor vertex order changes a bit of them.
 */
final class IeeeInterpolator implements Interpolator {

  @Override
  public PlaneSetup newSetup(Target target) {
    return new Setup();
  }

  @Override
  public float evaluate(float[] planes, int at, int slot, int x, int y) {
    int plane = at + PlaneSetup.offset(slot);
    return planes[plane] * (x + 0.5f - planes[at])
        + (planes[plane + 1] * (y + 0.5f - planes[at + 1]) + planes[plane + 2]);
  }

  @Override
  public float divide(float value, float inverseW) {
    return value / inverseW;
  }

  private static final class Setup extends PlaneSetup {

    private int first;
    private int second;
    private int third;

    /** The second and third corners, in pixels from the first. */
    private double x1;

    private double y1;
    private double x2;
    private double y2;
    private double inverseArea;

    @Override
    protected void triangle(float[] v, int a, int b, int c, float[] out, int at) {
      first = lowest(v, a, b, c);
      second = first == a ? b : first == b ? c : a;
      third = a + b + c - first - second;
      float originX = v[first + Slots.SNAPPED_X] / Viewport.PIXEL;
      float originY = v[first + Slots.SNAPPED_Y] / Viewport.PIXEL;
      x1 = (double) (v[second + Slots.SNAPPED_X] / Viewport.PIXEL) - originX;
      y1 = (double) (v[second + Slots.SNAPPED_Y] / Viewport.PIXEL) - originY;
      x2 = (double) (v[third + Slots.SNAPPED_X] / Viewport.PIXEL) - originX;
      y2 = (double) (v[third + Slots.SNAPPED_Y] / Viewport.PIXEL) - originY;
      inverseArea = 1 / (x1 * y2 - x2 * y1);
      out[at] = originX;
      out[at + 1] = originY;
    }

    @Override
    protected void plane(float[] vertices, int slot, float[] out, int at) {
      float a0 = overW(vertices, first, slot);
      double a1 = (double) overW(vertices, second, slot) - a0;
      double a2 = (double) overW(vertices, third, slot) - a0;
      out[at] = (float) ((a1 * y2 - a2 * y1) * inverseArea);
      out[at + 1] = (float) ((a2 * x1 - a1 * x2) * inverseArea);
      out[at + 2] = a0;
    }

    /** The vertex of least snapped y, and of those the one of least snapped x. */
    private static int lowest(float[] vertices, int a, int b, int c) {
      int lower = isLower(vertices, b, a) ? b : a;
      return isLower(vertices, c, lower) ? c : lower;
    }

    private static boolean isLower(float[] v, int p, int q) {
      float py = v[p + Slots.SNAPPED_Y];
      float qy = v[q + Slots.SNAPPED_Y];
      return py < qy || py == qy && v[p + Slots.SNAPPED_X] < v[q + Slots.SNAPPED_X];
    }
  }
}
