package io.github.doodleraster.sprite.alpha;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.check.Require;
import io.github.doodleraster.raster.Texture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes a tight mesh by Delaunay refinement. The whole image is triangulated at every step, and the
 * mesh is the triangles that touch what must be covered. So it covers everything, with no overlap
 * or T-junction, wherever the vertices are, and holes and islands are no special case. Vertices are
 * added where such a triangle covers too much empty space, or is thin or large. They keep a least
 * distance between them, so this ends.
 */
public final class TightMesher {
  /** Circles up to this many spacings in radius give edges of about one spacing. */
  private static final double RADIUS_PER_SPACING = 0.75;

  private final int width;
  private final int height;

  /** The least distance between two vertices. */
  private final int minDistance;

  /** The least distance from the border for a vertex that is not on it. */
  private final int borderMargin;

  private final double maxRadius;
  private final Silhouette silhouette;
  private final Delaunay delaunay;

  private TightMesher(Texture texture, int extrude, float detail, float spacing) {
    width = texture.width();
    height = texture.height();
    // How far the mesh may reach past the art: from 1/12 of the image's size to 1/192. The minimum
    // keeps small images from folding.
    double share = StrictMath.pow(16, -detail) / 12;
    double minTolerance = Math.min(5, 7 - 4.0 * detail);
    int tolerance =
        (int) Math.ceil(Math.max(minTolerance, Math.sqrt((double) width * height) * share));
    minDistance = spacing == 0 ? tolerance : (int) Math.min(tolerance, spacing * 0.625);
    borderMargin = (3 * minDistance + 3) / 4;
    maxRadius = spacing == 0 ? Double.POSITIVE_INFINITY : spacing * RADIUS_PER_SPACING;
    // The bilinear fringe is half a texel wide.
    silhouette = new Silhouette(texture, extrude + 1, tolerance);
    delaunay = new Delaunay(width, height);
  }

  /** The mesh of a texture, for arguments that {@code MeshShape.tight} has checked. */
  public static TexelMesh triangulate(Texture texture, int extrude, float detail, float spacing) {
    if (spacing > 0) {
      int vertices = (int) (1.25 * texture.width() * texture.height() / spacing / spacing);
      Require.between("the vertices at a spacing of " + spacing, vertices, 0, Limits.VERTICES);
    }
    TightMesher mesher = new TightMesher(texture, extrude, detail, spacing);
    mesher.refine(false);
    mesher.refine(true);
    return mesher.collect();
  }

  /** The outline goes first, so that no inner vertex takes a place that it needs. */
  private void refine(boolean fixShapes) {
    List<Face> faces = delaunay.faces();
    for (int i = 0; i < faces.size(); i++) {
      Face face = faces.get(i);
      if (face.removed || !silhouette.touches(face)) {
        continue;
      }
      boolean tooLoose = silhouette.reachesTooFar(face, borderMargin);
      if (tooLoose && splitOnOutline(face) || !fixShapes) {
        continue;
      }
      if (face.minAltitude() < minDistance / 2.0 || face.circumradius() > maxRadius) {
        Point center = snapToBorder(face.circumcenter(width, height));
        boolean split = silhouette.encloses(center) && delaunay.insert(center, face, minDistance);
        if (!split && !splitOnOutline(face)) {
          splitNear(center, face);
        }
      } else if (tooLoose) {
        delaunay.insert(snapToBorder(face.circumcenter(width, height)), face, minDistance);
      }
    }
  }

  /** Inserts the point of the outline that has room and is nearest to the face's centre. */
  private boolean splitOnOutline(Face face) {
    List<Point> points = new ArrayList<>();
    for (Point point : silhouette.outlineIn(face)) {
      points.add(snapToBorder(point));
    }
    return insertMostCentral(points, face);
  }

  /** A centre that was moved to the border may have no room, while a point beside it has. */
  private void splitNear(Point center, Face face) {
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < 9 * 9; i++) {
      int x = center.x() + (i % 9 - 4) * minDistance / 3;
      int y = center.y() + (i / 9 - 4) * minDistance / 3;
      points.add(snapToBorder(new Point(x, y)));
    }
    insertMostCentral(points, face);
  }

  private boolean insertMostCentral(List<Point> points, Face face) {
    points.sort(Comparator.comparingLong(face::inCircumcircle).reversed());
    for (Point point : points) {
      if (delaunay.insert(point, face, minDistance)) {
        return true;
      }
    }
    return false;
  }

  /** A vertex just inside the border would leave a sliver, so it goes onto the border. */
  private Point snapToBorder(Point point) {
    return new Point(snapToBorder(point.x(), width), snapToBorder(point.y(), height));
  }

  private int snapToBorder(int at, int size) {
    if (Math.min(at, size - at) >= borderMargin) {
      return at;
    }
    return at < size - at ? 0 : size;
  }

  /** The faces that are needed, wound clockwise as a full rect's are. */
  private TexelMesh collect() {
    List<Point> corners = new ArrayList<>();
    for (Face face : delaunay.faces()) {
      if (!face.removed && silhouette.touches(face)) {
        corners.addAll(List.of(face.corners[0], face.corners[2], face.corners[1]));
      }
    }
    Map<Point, Integer> numbers = new LinkedHashMap<>();
    int[] indices = new int[corners.size()];
    for (int i = 0; i < indices.length; i++) {
      numbers.putIfAbsent(corners.get(i), numbers.size());
      indices[i] = numbers.get(corners.get(i));
    }
    float[] points = new float[2 * numbers.size()];
    int at = 0;
    for (Point point : numbers.keySet()) {
      points[at++] = point.x();
      points[at++] = point.y();
    }
    return new TexelMesh(points, indices);
  }
}
