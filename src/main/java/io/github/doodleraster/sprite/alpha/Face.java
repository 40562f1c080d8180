package io.github.doodleraster.sprite.alpha;

/** A counter-clockwise triangle. Edge {@code i} runs from corner {@code i} to the next one. */
final class Face {
  final Point[] corners;

  /** The face beyond each edge, or null at the image's border. */
  final Face[] neighbors = new Face[3];

  boolean removed;

  Face(Point a, Point b, Point c) {
    corners = new Point[] {a, b, c};
  }

  long twiceArea() {
    return Point.cross(corners[0], corners[1], corners[2]);
  }

  /**
   * Positive inside the circle through the corners, and the larger the nearer to its centre. Exact:
   * each of the three terms is at most 2^57.
   */
  long inCircumcircle(Point p) {
    return p.squaredDistance(corners[0]) * Point.cross(p, corners[1], corners[2])
        + p.squaredDistance(corners[1]) * Point.cross(p, corners[2], corners[0])
        + p.squaredDistance(corners[2]) * Point.cross(p, corners[0], corners[1]);
  }

  /** The centre of that circle, rounded, and moved into an image of this size. */
  Point circumcenter(int width, int height) {
    Point a = corners[0];
    Point b = corners[1];
    Point c = corners[2];
    long toB = a.squaredDistance(b);
    long toC = a.squaredDistance(c);
    long cross = twiceArea();
    long x = Math.floorDiv((c.y() - a.y()) * toB - (b.y() - a.y()) * toC + cross, 2 * cross);
    long y = Math.floorDiv((b.x() - a.x()) * toC - (c.x() - a.x()) * toB + cross, 2 * cross);
    return new Point(
        (int) Math.max(0, Math.min(width, a.x() + x)),
        (int) Math.max(0, Math.min(height, a.y() + y)));
  }

  /** The radius of that circle. */
  double circumradius() {
    return edge(0) * edge(1) * edge(2) / (2.0 * twiceArea());
  }

  /** The least distance from a corner to the line through the other two. */
  double minAltitude() {
    return twiceArea() / Math.max(edge(0), Math.max(edge(1), edge(2)));
  }

  private double edge(int i) {
    return Math.sqrt((double) corners[i].squaredDistance(corners[(i + 1) % 3]));
  }
}
