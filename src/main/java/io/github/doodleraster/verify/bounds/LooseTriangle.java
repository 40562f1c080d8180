package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.pose.Edges;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.Arrays;

/**
 * A triangle whose corners may each be off by some slack along each axis. A pixel centre then shows
 * a point of the true triangle that is within the slack of it.
 */
final class LooseTriangle {
  /** Edges 0 to 2 face the corners. The near and the far plane follow. */
  private static final int PLANES = 5;

  /** The {@link #doubts} about a point that the triangle surely does not cover. */
  static final int OUTSIDE = -1;

  private static final int NEAR = 3;
  private static final int FAR = 4;

  private static final int[] COLOR = {Slots.BLUE, Slots.GREEN, Slots.RED, Slots.ALPHA};

  /** Its number among the frame's triangles. */
  final int number;

  /** 1 if it is clockwise in the picture, or else -1. */
  final int sign;

  /** In pixels: snapping, float rounding and any wobble. */
  final double slack;

  /** Whether the slack cannot turn the triangle over. */
  final boolean keepsWinding;

  private final double snap;

  private final Vertices vertices;
  private final int[] corners = new int[3];

  /** The {@link #color} of every pixel, once it is known to be the same at all three corners. */
  private Box flatColor;

  /** Each plane is {@code a x + b y + c}, not negative inside. */
  private final double[] a;

  private final double[] b;
  private final double[] c;

  LooseTriangle(Vertices vertices, int number, double snapping) {
    this.vertices = vertices;
    this.number = number;
    DrawList list = vertices.geometry().list();
    double size = Math.max(list.width(), list.height());
    double reach = 0;
    for (int i = 0; i < 3; i++) {
      corners[i] = vertices.geometry().corner(number, i);
      double far =
          Math.max(
              Math.abs(vertices.picture(corners[i], 0)), Math.abs(vertices.picture(corners[i], 1)));
      size = Math.max(size, far < Bounds.FARTHEST ? far : Bounds.FARTHEST);
      reach = Math.max(reach, vertices.reach(corners[i]));
    }
    snap = snapping + size * Tolerance.FLOAT_ERROR;
    slack = snap + reach;
    Edges edges = new Edges(vertices, number);
    a = Arrays.copyOf(edges.a, PLANES);
    b = Arrays.copyOf(edges.b, PLANES);
    c = Arrays.copyOf(edges.c, PLANES);
    sign = edges.volume < 0 ? -1 : 1;
    boolean isThick = true;
    for (int i = 0; i < 3; i++) {
      isThick &= sign * edges.volume > 2 * margin(i) * Math.abs(vertices.get(corners[i], Slots.W));
    }
    keepsWinding = isThick;
    setDepthPlane(NEAR, 1);
    setDepthPlane(FAR, -1);
  }

  /** The line along which {@code w + side * z} is 0, or for Vulkan's near plane z itself. */
  private void setDepthPlane(int plane, int side) {
    boolean inside = true;
    boolean inPlane = true;
    for (int i = 0; i < 3; i++) {
      double w = vertices.get(corners[i], Slots.W);
      double distance =
          (plane == NEAR && vertices.api() == Api.VULKAN ? 0 : w)
              + side * vertices.get(corners[i], Slots.Z);
      inside &= distance >= 0;
      inPlane &= Math.abs(distance) <= Math.abs(w) * Tolerance.FLOAT_ERROR;
      a[plane] += a[i] * distance;
      b[plane] += b[i] * distance;
      c[plane] += c[i] * distance;
    }
    // The clip volume holds its own planes, and libGDX's cameras put every sprite on one. Only if
    // a last bit has put a corner outside is the whole triangle in doubt.
    if (inPlane) {
      a[plane] = 0;
      b[plane] = 0;
      c[plane] = inside ? 1 : 0;
    }
  }

  private double at(int plane, double x, double y) {
    return a[plane] * x + b[plane] * y + c[plane];
  }

  private double margin(int plane) {
    return (Math.abs(a[plane]) + Math.abs(b[plane])) * slack;
  }

  /**
   * A bit for each plane that may pass either side of a point, or {@link #OUTSIDE}.
   *
   * @param spread how many pixels the point itself may be off along each axis
   */
  int doubts(double x, double y, double spread) {
    int doubts = 0;
    for (int plane = 0; plane < PLANES; plane++) {
      double side = at(plane, x, y);
      double margin = margin(plane) * (1 + spread / slack);
      if (!(side >= -margin) || Double.isInfinite(side)) {
        return OUTSIDE;
      }
      doubts |= side <= margin ? 1 << plane : 0;
    }
    return doubts;
  }

  /**
   * Whether one of these doubts is about the mesh's outline, not an edge shared with a neighbour.
   */
  boolean meetsOutline(int doubts) {
    for (int edge = 0; edge < 3; edge++) {
      if (((doubts >> edge) & 1) != 0 && !vertices.geometry().isInnerEdge(number, edge)) {
        return true;
      }
    }
    return (doubts >> NEAR) != 0;
  }

  /** Whether the true triangle holds a point. */
  boolean holds(double x, double y) {
    return at(0, x, y) > 0 && at(1, x, y) > 0 && at(2, x, y) > 0;
  }

  /**
   * The ranges of some varyings at a pixel centre, where each may also be off by a share of itself.
   */
  Box varyings(double x, double y, double error, int... slots) {
    Box ranges = attributes(slots, x, y);
    for (int n = 0; n < slots.length && error > 0; n++) {
      float most = 0;
      for (int corner : corners) {
        most = Math.max(most, Math.abs(vertices.get(corner, slots[n])));
      }
      ranges.widen(n, most * error);
    }
    return ranges;
  }

  /** The range of the colour. An engine may pack each corner's into bytes, rounded or truncated. */
  Box color(double x, double y) {
    if (flatColor != null) {
      return flatColor;
    }
    Box color = attributes(COLOR, x, y);
    boolean flat = true;
    for (int n = 0; n < COLOR.length; n++) {
      double down = 0;
      double up = 0;
      for (int corner : corners) {
        float level = Math.max(0, Math.min(1, vertices.get(corner, COLOR[n]))) * 255;
        down = Math.max(down, level - Math.floor(level));
        up = Math.max(up, Math.round(level) - level);
        flat &= vertices.get(corner, COLOR[n]) == vertices.get(corners[0], COLOR[n]);
      }
      color.low[n] -= down / 255;
      color.high[n] += up / 255;
    }
    flatColor = flat ? color : null;
    return color;
  }

  /** The ranges of up to four attributes at a pixel centre. */
  private Box attributes(int[] slots, double x, double y) {
    Box corner = new Box();
    boolean flat = true;
    for (int n = 0; n < slots.length; n++) {
      for (int i = 0; i < 3; i++) {
        corner.add(n, vertices.get(corners[i], slots[n]));
      }
      flat &= corner.low[n] == corner.high[n];
    }
    Box range = flat ? corner : around(slots, x, y, slack);
    // Only a plane through unsnapped corners reaches past the corners' own values.
    Box limit =
        flat || slack == snap && range != null
            ? null
            : Box.union(corner, around(slots, x, y, snap));
    range = range == null ? limit : range;
    for (int n = 0; n < slots.length; n++) {
      double size = Math.max(Math.abs(corner.low[n]), Math.abs(corner.high[n]));
      if (limit != null) {
        range.clamp(n, limit.low[n], limit.high[n]);
      }
      range.widen(n, size * 2 * Tolerance.FLOAT_ERROR);
    }
    return range;
  }

  /** The ranges over a square, which are met at its corners; null if it holds the horizon. */
  private Box around(int[] slots, double x, double y, double radius) {
    Box range = new Box();
    for (int i = 0; i < 4; i++) {
      double px = i < 2 ? x - radius : x + radius;
      double py = i % 2 == 0 ? y - radius : y + radius;
      double e0 = at(0, px, py);
      double e1 = at(1, px, py);
      double e2 = at(2, px, py);
      if (!(e0 + e1 + e2 > 0)) {
        return null;
      }
      double inverse = 1 / (e0 + e1 + e2);
      for (int n = 0; n < slots.length; n++) {
        double sum =
            e0 * vertices.get(corners[0], slots[n]) + e1 * vertices.get(corners[1], slots[n]);
        range.add(n, (sum + e2 * vertices.get(corners[2], slots[n])) * inverse);
      }
    }
    return range;
  }
}
