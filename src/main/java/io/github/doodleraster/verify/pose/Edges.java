package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.rules.Slots;

/**
 * A triangle's three edges, each facing a corner. They are homogeneous (Olano and Greer, 1997), so
 * they hold in perspective, and a corner behind the eye needs no clipping.
 */
public final class Edges {
  /** Edge i is where {@code a[i] x + b[i] y + c[i]} is 0, in pixels. Inside, that is positive. */
  public final double[] a = new double[3];

  public final double[] b = new double[3];
  public final double[] c = new double[3];

  /** Positive or negative by winding, and 0 if the triangle has no area. */
  public final double volume;

  /** The edges of a triangle in a pose. */
  public Edges(Vertices pose, int triangle) {
    double[] x = new double[3];
    double[] y = new double[3];
    double[] w = new double[3];
    for (int i = 0; i < 3; i++) {
      int corner = pose.geometry().corner(triangle, i);
      w[i] = pose.get(corner, Slots.W);
      x[i] = (w[i] + pose.get(corner, Slots.X)) * pose.geometry().list().width() / 2;
      y[i] = (w[i] - pose.get(corner, Slots.Y)) * pose.geometry().list().height() / 2;
    }
    volume = x[0] * cross(y, w, 0) + y[0] * cross(w, x, 0) + w[0] * cross(x, y, 0);
    int sign = volume < 0 ? -1 : 1;
    for (int i = 0; i < 3; i++) {
      a[i] = sign * cross(y, w, i);
      b[i] = sign * cross(w, x, i);
      c[i] = sign * cross(x, y, i);
    }
  }

  private static double cross(double[] p, double[] q, int edge) {
    return p[(edge + 1) % 3] * q[(edge + 2) % 3] - q[(edge + 1) % 3] * p[(edge + 2) % 3];
  }
}
