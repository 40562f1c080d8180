package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.raster.geometry.VertexLoop;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** A frame's draws with their vertices and triangles numbered from first draw to last. */
public final class Geometry {
  private final DrawList list;
  private final int[] firstVertex;
  private final int[] firstTriangle;
  private final int[] corners;
  private final int[] drawOf;
  private final int[] drawOfVertex;
  private final int varyings;
  private int[] sheets;
  private long[] edges;

  public Geometry(DrawList list) {
    this.list = list;
    List<Draw> draws = list.draws();
    int triangles = draws.stream().mapToInt(draw -> draw.mesh().triangleCount()).sum();
    varyings = draws.stream().mapToInt(Draw::varyings).max().orElse(0);
    firstVertex = new int[draws.size() + 1];
    firstTriangle = new int[draws.size() + 1];
    corners = new int[3 * triangles];
    drawOf = new int[triangles];
    int at = 0;
    for (int draw = 0; draw < draws.size(); draw++) {
      Mesh mesh = draws.get(draw).mesh();
      firstVertex[draw + 1] = firstVertex[draw] + mesh.vertexCount();
      firstTriangle[draw + 1] = firstTriangle[draw] + mesh.triangleCount();
      for (int index : mesh.indices()) {
        drawOf[at / 3] = draw;
        corners[at++] = firstVertex[draw] + index;
      }
    }
    drawOfVertex = new int[vertexCount()];
    for (int draw = 0; draw < draws.size(); draw++) {
      Arrays.fill(drawOfVertex, firstVertex[draw], firstVertex[draw + 1], draw);
    }
  }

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
              && draw.vertexStage().equals(other.draws().get(i).vertexStage());
    }
    return same;
  }

  /** The most varyings of its own that a stage has. */
  public int varyings() {
    return varyings;
  }

  public int vertexCount() {
    return firstVertex[firstVertex.length - 1];
  }

  public int triangleCount() {
    return drawOf.length;
  }

  public int firstVertex(int draw) {
    return firstVertex[draw];
  }

  public int firstTriangle(int draw) {
    return firstTriangle[draw];
  }

  /** The vertex at corner 0, 1 or 2 of a triangle. */
  public int corner(int triangle, int corner) {
    return corners[3 * triangle + corner];
  }

  public int[] corners(int triangle) {
    return Arrays.copyOfRange(corners, 3 * triangle, 3 * triangle + 3);
  }

  public int drawOfVertex(int vertex) {
    return drawOfVertex[vertex];
  }

  /** Runs the stage of one vertex. */
  void shade(int vertex, Arithmetic arithmetic, Vertex into) {
    int draw = drawOfVertex[vertex];
    VertexLoop.run(
        list.draws().get(draw), vertex - firstVertex[draw], list.time(), arithmetic, into);
  }

  /** The corners of some triangles, each once and in order. */
  public int[] verticesOf(int[] triangles) {
    BitSet vertices = new BitSet();
    for (int i = 0; i < 3 * triangles.length; i++) {
      vertices.set(corner(triangles[i / 3], i % 3));
    }
    return vertices.stream().toArray();
  }

  /** The triangles of each {@link #sheet}. */
  public List<int[]> sheets() {
    int[] starts =
        IntStream.rangeClosed(0, triangleCount())
            .filter(t -> t == triangleCount() || sheet(t) == t)
            .toArray();
    return IntStream.range(1, starts.length)
        .mapToObj(i -> IntStream.range(starts[i - 1], starts[i]).toArray())
        .toList();
  }

  public int drawOf(int triangle) {
    return drawOf[triangle];
  }

  /**
   * The first triangle of a triangle's <em>sheet</em>: the run of triangles that shares no vertex
   * with others. As a rule it is one sprite, even where a batcher has joined many into one draw.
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
    return ((long) from << 32) | to;
  }

  /** The numbers of a draw's vertices. */
  public IntStream verticesOf(int draw) {
    return IntStream.range(firstVertex[draw], firstVertex[draw + 1]);
  }
}
