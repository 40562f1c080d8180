package io.github.doodleraster.sprite.alpha;

import java.util.ArrayList;
import java.util.List;

/** A Delaunay triangulation of a whole image, grown a point at a time (Bowyer and Watson). */
final class Delaunay {
  private final List<Face> faces = new ArrayList<>();

  Delaunay(int width, int height) {
    Point topLeft = new Point(0, height);
    Point bottomRight = new Point(width, 0);
    Face lower = new Face(bottomRight, topLeft, new Point(0, 0));
    Face upper = new Face(topLeft, bottomRight, new Point(width, height));
    lower.neighbors[0] = upper;
    upper.neighbors[0] = lower;
    faces.add(lower);
    faces.add(upper);
  }

  /** The live list of faces, oldest first, removed ones included. Insertions append to it. */
  List<Face> faces() {
    return faces;
  }

  /**
   * Replaces a face by inserting a point, unless the point lies outside the face's circle or less
   * than {@code minDistance} from a vertex.
   */
  boolean insert(Point point, Face face, int minDistance) {
    if (face.inCircumcircle(point) <= 0) {
      return false;
    }
    List<Face> cavity = new ArrayList<>();
    face.removed = true;
    cavity.add(face);
    for (int i = 0; i < cavity.size(); i++) {
      for (int edge = 0; edge < 3; edge++) {
        // The nearest vertex is always a corner of the cavity.
        if (point.squaredDistance(cavity.get(i).corners[edge]) < (long) minDistance * minDistance) {
          for (Face kept : cavity) {
            kept.removed = false;
          }
          return false;
        }
        Face next = cavity.get(i).neighbors[edge];
        if (next != null && !next.removed && next.inCircumcircle(point) > 0) {
          next.removed = true;
          cavity.add(next);
        }
      }
    }
    fill(cavity, point);
    return true;
  }

  /** Joins the point to each edge around the cavity, but for a border edge on which it lies. */
  private void fill(List<Face> cavity, Point point) {
    int first = faces.size();
    for (Face old : cavity) {
      for (int edge = 0; edge < 3; edge++) {
        Point from = old.corners[edge];
        Point to = old.corners[(edge + 1) % 3];
        Face outside = old.neighbors[edge];
        if (outside == null ? Point.cross(from, to, point) == 0 : outside.removed) {
          continue;
        }
        Face face = new Face(from, to, point);
        if (outside != null) {
          link(face, outside);
        }
        for (int i = first; i < faces.size(); i++) {
          link(face, faces.get(i));
        }
        faces.add(face);
      }
    }
  }

  /** Makes two faces neighbours if they share an edge. A vertex is one object in all its faces. */
  private static void link(Face a, Face b) {
    for (int i = 0; i < 3; i++) {
      for (int j = 0; j < 3; j++) {
        if (a.corners[i] == b.corners[(j + 1) % 3] && a.corners[(i + 1) % 3] == b.corners[j]) {
          a.neighbors[i] = b;
          b.neighbors[j] = a;
        }
      }
    }
  }
}
