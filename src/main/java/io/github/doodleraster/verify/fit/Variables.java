package io.github.doodleraster.verify.fit;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The offsets that a fit varies, two for each vertex. Vertices of one draw that hash the same point
 * and lie in the same place share theirs, so a mesh cannot tear.
 */
final class Variables {
  final Geometry geometry;

  /** By {@link #offset}. */
  final double[] values;

  /** The same: the value that is likeliest if the picture does not show it. */
  final double[] guesses;

  /** By vertex, its {@link Unknowns#key}. */
  final float[] keys;

  private final Unknowns unknowns;
  private final Vertices rest;
  private final int[] first;

  /** By vertex, another that it is joined to by triangles, which leads to the first of them. */
  private final int[] joined;

  /** By offset, how many pixels it moves its vertex across the picture and down it. */
  private final double[][] motions;

  Variables(Unknowns unknowns) {
    this.unknowns = unknowns;
    geometry = unknowns.geometry();
    rest = unknowns.at(0, 0);
    values = new double[2 * rest.count()];
    guesses = new double[values.length];

    motions = new double[values.length][];
    Arrays.setAll(motions, i -> unknowns.motion(i / 2, i % 2));
    keys = new float[rest.count()];
    first = new int[rest.count()];
    Map<List<Number>, Integer> seen = new HashMap<>();
    for (int v = 0; v < first.length; v++) {
      keys[v] = unknowns.key(v);
      List<Number> point =
          List.of(geometry.drawOfVertex(v), keys[v], rest.picture(v, 0), rest.picture(v, 1));
      first[v] = seen.merge(point, v, Math::min);
    }
    joined = first.clone();
    for (int i = 0; i < 3 * geometry.triangleCount(); i++) {
      int one = root(geometry.corner(i / 3, 0));
      int other = root(geometry.corner(i / 3, i % 3));
      joined[Math.max(one, other)] = Math.min(one, other);
    }
  }

  private int root(int vertex) {
    int root = vertex;
    while (joined[root] != root) {
      joined[root] = joined[joined[root]];
      root = joined[root];
    }
    return root;
  }

  /** A number that a triangle shares with those that it is joined to. */
  int sprite(int triangle) {
    return root(geometry.corner(triangle, 0));
  }

  int offset(int vertex, int axis) {
    return 2 * first[vertex] + axis;
  }

  /** The first offset of a triangle's corner; the second is the next. */
  int atCorner(int triangle, int corner) {
    return offset(geometry.corner(triangle, corner), 0);
  }

  /** Those corners of some triangles that wobble, each by its first offset. */
  BitSet freeVertices(int[] triangles) {
    BitSet free = new BitSet();
    for (int i = 0; i < 3 * triangles.length; i++) {
      int x = atCorner(triangles[i / 3], i % 3);
      free.set(x, pixelsPerUnit(x) + pixelsPerUnit(x + 1) > 0);
    }
    return free;
  }

  /** Whether one of some vertices, given by their first offsets, is a corner of a triangle. */
  boolean touches(int triangle, BitSet vertices) {
    return vertices.get(atCorner(triangle, 0))
        || vertices.get(atCorner(triangle, 1))
        || vertices.get(atCorner(triangle, 2));
  }

  /** How many pixels a vertex moves when this offset grows by 1. */
  double pixelsPerUnit(int offset) {
    return Unknowns.length(motions[offset]);
  }

  /** The part of the frame that a triangle can touch with any offsets within a limit. */
  Area reach(int triangle, double limit) {
    int[] corners = geometry.corners(triangle);
    double most = 0;
    for (int i = 0; i < 2 * corners.length; i++) {
      int v = corners[i / 2];
      most = Math.max(most, Math.abs(motions[2 * v][i % 2]) + Math.abs(motions[2 * v + 1][i % 2]));
    }
    return rest.box(corners, 1 + limit * most);
  }

  /** Sets a vertex to what its stage gives with the offsets as they are now. */
  void shade(int vertex, Vertex into) {
    int x = offset(vertex, 0);
    unknowns.shade(vertex, values[x], values[x + 1], into);
  }

  Vertices vertices() {
    return Vertices.of(geometry, Api.OPENGL, (vertex, number) -> shade(number, vertex));
  }
}
