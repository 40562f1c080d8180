package io.github.doodleraster.verify.model;

import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A frame's draws with their vertices and triangles numbered from first draw to last. */
public final class Geometry {
  private final DrawList list;
  private final int[] firstVertex;
  private final int[] corners;
  private final int[] drawOf;
  private int[] sheets;
  private long[] edges;
  private int[] points;

  /** Numbers the draws' vertices and triangles. */
  public Geometry(DrawList list) {
    this.list = list;
    List<Draw> draws = list.draws();
    int triangles = draws.stream().mapToInt(draw -> draw.mesh().triangleCount()).sum();
    firstVertex = new int[draws.size() + 1];
    corners = new int[3 * triangles];
    drawOf = new int[triangles];
    int at = 0;
    for (int draw = 0; draw < draws.size(); draw++) {
      Mesh mesh = draws.get(draw).mesh();
      firstVertex[draw + 1] = firstVertex[draw] + mesh.vertexCount();
      for (int index : mesh.indices()) {
        drawOf[at / 3] = draw;
        corners[at++] = firstVertex[draw] + index;
      }
    }
  }

  /** The draws. */
  public DrawList list() {
    return list;
  }

  /** Whether other draws have the very meshes, vertex stages and time of these. */
  public boolean sharesVertices(DrawList other) {
    boolean same = other.time() == list.time() && other.draws().size() == list.draws().size();
    for (int i = 0; same && i < list.draws().size(); i++) {
      Draw draw = list.draws().get(i);
      same =
          draw.mesh() == other.draws().get(i).mesh()
              && draw.vertexStage() == other.draws().get(i).vertexStage();
    }
    return same;
  }

  /** The vertices of all draws. */
  public int vertexCount() {
    return firstVertex[firstVertex.length - 1];
  }

  /** The triangles of all draws. */
  public int triangleCount() {
    return drawOf.length;
  }

  /** The number of a draw's first vertex. */
  public int firstVertex(int draw) {
    return firstVertex[draw];
  }

  /**
   * The first vertex that has the same mesh position as this one. A hash gives such vertices one
   * offset, so they count as one point.
   */
  public int point(int vertex) {
    if (points == null) {
      points = new int[vertexCount()];
      Map<List<Float>, Integer> firstAt = new HashMap<>();
      int next = 0;
      for (Draw draw : list.draws()) {
        float[] xyz = draw.mesh().positions();
        for (int i = 0; i < xyz.length; i += 3, next++) {
          Integer first = firstAt.putIfAbsent(List.of(xyz[i], xyz[i + 1], xyz[i + 2]), next);
          points[next] = first == null ? next : first;
        }
      }
    }
    return points[vertex];
  }

  /** The vertex at corner 0, 1 or 2 of a triangle. */
  public int corner(int triangle, int corner) {
    return corners[3 * triangle + corner];
  }

  /** The number of a vertex's draw. */
  public int drawOfVertex(int vertex) {
    int found = Arrays.binarySearch(firstVertex, vertex);
    int draw = found >= 0 ? found : -found - 2;
    while (firstVertex[draw + 1] == vertex) { // Past any draws that have no vertices.
      draw++;
    }
    return draw;
  }

  /** The number of a triangle's draw. */
  public int drawOf(int triangle) {
    return drawOf[triangle];
  }

  /**
   * Which sheet a triangle is in. A sheet is a run of triangles that shares no vertex with others.
   */
  public int sheet(int triangle) {
    if (sheets == null) {
      int[] lastUse = new int[vertexCount()];
      for (int i = 0; i < corners.length; i++) {
        lastUse[corners[i]] = i / 3;
      }
      sheets = new int[triangleCount()];
      for (int t = 0, end = -1; t < sheets.length; t++) {
        sheets[t] = t > end ? t : sheets[t - 1];
        for (int k = 0; k < 3; k++) {
          end = Math.max(end, lastUse[corner(t, k)]);
        }
      }
    }
    return sheets[triangle];
  }

  /** Whether exactly one triangle lies on each side of the edge that faces a corner. */
  public boolean isInnerEdge(int triangle, int corner) {
    if (edges == null) {
      edges = new long[corners.length];
      Arrays.setAll(edges, i -> edge(corners[i], corner(i / 3, (i + 1) % 3)));
      Arrays.sort(edges);
    }
    int from = corner(triangle, (corner + 1) % 3);
    int to = corner(triangle, (corner + 2) % 3);
    return occursOnce(edge(from, to)) && occursOnce(edge(to, from));
  }

  private boolean occursOnce(long edge) {
    int at = Arrays.binarySearch(edges, edge);
    return at >= 0
        && (at == 0 || edges[at - 1] != edge)
        && (at + 1 == edges.length || edges[at + 1] != edge);
  }

  private static long edge(int from, int to) {
    return (long) from << 32 | to;
  }
}
