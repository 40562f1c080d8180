package io.github.doodleraster.raster;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.check.Require;
import java.util.Arrays;

/**
 * Immutable indexed triangles with a position, a uv and a colour at each vertex. Either winding is
 * drawn, unless the draw culls one. A position that is NaN or infinite drops its triangles, as on a
 * GPU. A mesh is equal only to itself.
 */
public final class Mesh {
  private final float[] positions;
  private final float[] uvs;
  final int[] indices;

  /** Null where every vertex is white. */
  private final float[] colors;

  private Mesh(float[] positions, float[] uvs, int[] indices, float[] colors) {
    this.positions = positions;
    this.uvs = uvs;
    this.indices = indices;
    this.colors = colors;
  }

  /**
   * A white mesh from flat arrays, which are copied: xyz and uv a vertex, three indices a triangle.
   *
   * @throws IllegalArgumentException if the lengths disagree, an index names no vertex, or a uv is
   *     not finite
   */
  public static Mesh of(float[] positions, float[] uvs, int[] indices) {
    int vertices = triples("positions", Require.present("positions", positions).length);
    int triangles = triples("indices", Require.present("indices", indices).length);
    Require.between("the number of vertices", vertices, 0, Limits.VERTICES);
    Require.between("the number of triangles", triangles, 0, Limits.TRIANGLES);
    int[] copy = indices.clone();
    for (int i = 0; i < copy.length; i++) {
      if (copy[i] < 0 || copy[i] >= vertices) {
        throw Require.refusal(
            "indices[" + i + "]", "0 or more and below the " + vertices + " vertices", copy[i]);
      }
    }
    return new Mesh(positions.clone(), finiteCopy("uvs", uvs, 2 * vertices), copy, null);
  }

  /** This mesh with an RGBA colour a vertex. */
  public Mesh withColors(float[] colors) {
    return new Mesh(positions, uvs, indices, finiteCopy("colors", colors, 4 * vertexCount()));
  }

  /** This mesh with another xyz a vertex. */
  public Mesh withPositions(float[] positions) {
    Require.length("positions", Require.present("positions", positions).length, 3L * vertexCount());
    return new Mesh(positions.clone(), uvs, indices, colors);
  }

  public int vertexCount() {
    return positions.length / 3;
  }

  public int triangleCount() {
    return indices.length / 3;
  }

  /** A copy of the positions, xyz a vertex. */
  public float[] positions() {
    return positions.clone();
  }

  /** A copy of the texture coordinates, uv a vertex. */
  public float[] uvs() {
    return uvs.clone();
  }

  /** A copy of the indices, three a triangle. */
  public int[] indices() {
    return indices.clone();
  }

  /** Whether colours were given. */
  public boolean hasColors() {
    return colors != null;
  }

  /** A copy of the colours, RGBA a vertex; white if none were given. */
  public float[] colors() {
    if (colors != null) {
      return colors.clone();
    }
    float[] white = new float[4 * vertexCount()];
    Arrays.fill(white, 1);
    return white;
  }

  /** Sets all of a vertex but its time to what a {@link VertexStage} would be given. */
  public void read(int index, Vertex into) {
    Require.between("index", index, 0, vertexCount() - 1);
    into.index = index;
    into.set(positions[3 * index], positions[3 * index + 1], positions[3 * index + 2], 1);
    into.u = uvs[2 * index];
    into.v = uvs[2 * index + 1];
    into.r = colors == null ? 1 : colors[4 * index];
    into.g = colors == null ? 1 : colors[4 * index + 1];
    into.b = colors == null ? 1 : colors[4 * index + 2];
    into.a = colors == null ? 1 : colors[4 * index + 3];
  }

  private static int triples(String name, int length) {
    if (length % 3 != 0) {
      throw Require.refusal("the length of " + name, "a multiple of 3", length);
    }
    return length / 3;
  }

  private static float[] finiteCopy(String name, float[] values, int length) {
    Require.length(name, Require.present(name, values).length, length);
    float[] copy = values.clone();
    for (int i = 0; i < length; i++) {
      if (!Float.isFinite(copy[i])) {
        throw Require.refusal(name + "[" + i + "]", "a finite number", copy[i]);
      }
    }
    return copy;
  }

  @Override
  public String toString() {
    return "Mesh[vertices=" + vertexCount() + ", triangles=" + triangleCount() + "]";
  }
}
