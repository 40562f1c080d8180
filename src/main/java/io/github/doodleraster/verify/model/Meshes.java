package io.github.doodleraster.verify.model;

import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Vertex;
import java.nio.FloatBuffer;

/** Parts of meshes. */
public final class Meshes {
  private Meshes() {}

  /** The same vertices in other triangles. */
  public static Mesh withIndices(Mesh mesh, int[] indices) {
    Mesh other = Mesh.of(mesh.positions(), mesh.uvs(), indices);
    return mesh.hasColors() ? other.withColors(mesh.colors()) : other;
  }

  /** Some of the vertices, in triangles whose indices count those. */
  public static Mesh of(Mesh mesh, int[] vertices, int[] indices) {
    FloatBuffer positions = FloatBuffer.allocate(3 * vertices.length);
    FloatBuffer uvs = FloatBuffer.allocate(2 * vertices.length);
    FloatBuffer colors = FloatBuffer.allocate(4 * vertices.length);
    Vertex v = new Vertex();
    for (int vertex : vertices) {
      mesh.read(vertex, v);
      positions.put(v.x).put(v.y).put(v.z);
      uvs.put(v.u).put(v.v);
      colors.put(v.r).put(v.g).put(v.b).put(v.a);
    }
    Mesh part = Mesh.of(positions.array(), uvs.array(), indices);
    return mesh.hasColors() ? part.withColors(colors.array()) : part;
  }
}
