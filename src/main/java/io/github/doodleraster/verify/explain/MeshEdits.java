package io.github.doodleraster.verify.explain;

import io.github.doodleraster.raster.Mesh;
import java.util.Arrays;
import java.util.List;

/** What a port may do to a scene's meshes. */
public final class MeshEdits {

  private MeshEdits() {}

  /** The same vertices in other triangles. */
  public static Mesh withIndices(Mesh mesh, int[] indices) {
    return like(mesh, mesh.uvs(), indices);
  }

  private static Mesh like(Mesh mesh, float[] uvs, int[] indices) {
    Mesh other = Mesh.of(mesh.positions(), uvs, indices);
    return mesh.hasColors() ? other.withColors(mesh.colors()) : other;
  }

  /** Each v is 1 - v, which differs from the other uv origin in last bits. */
  static Mesh flippedV(Mesh mesh) {
    float[] uvs = mesh.uvs();
    for (int i = 1; i < uvs.length; i += 2) {
      uvs[i] = 1 - uvs[i];
    }
    return like(mesh, uvs, mesh.indices());
  }

  /** Turns the edge that each pair of triangles shares, where it shares one. */
  static Mesh otherDiagonals(Mesh mesh) {
    int[] indices = mesh.indices();
    for (int at = 0; at + 6 <= indices.length; at += 6) {
      List<Integer> first = Arrays.stream(indices, at, at + 3).boxed().toList();
      int[] added =
          Arrays.stream(indices, at + 3, at + 6).filter(i -> !first.contains(i)).toArray();
      List<Integer> second = Arrays.stream(indices, at + 3, at + 6).boxed().toList();
      for (int k = 0; k < 3 && added.length == 1; k++) {
        if (!second.contains(first.get(k))) {
          int tip = first.get(k);
          int[] turned = {
            tip, first.get((k + 1) % 3), added[0], tip, added[0], first.get((k + 2) % 3)
          };
          System.arraycopy(turned, 0, indices, at, turned.length);
        }
      }
    }
    return withIndices(mesh, indices);
  }
}
