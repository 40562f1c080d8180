package io.github.doodleraster.cli;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.raster.geometry.VertexLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The wireframe of {@code --show-mesh}. The rasterizer draws no lines, so each edge is a thin quad.
 * This stage places a quad's corners by running the mesh's own stage on the edge's two ends.
 */
final class MeshOverlay implements VertexStage {
  private static final Texture MAGENTA = Texture.of(1, 1, new int[] {0xffff00c8});
  private static final int[] QUAD = {0, 1, 2, 2, 1, 3};
  private static final double HALF_WIDTH_PIXELS = 0.55;

  private final Draw draw;
  private final int width;
  private final int height;

  /** Each edge once, as its lower vertex index in the high half and the other in the low. */
  private final long[] edges;

  private MeshOverlay(Draw draw, int width, int height) {
    this.draw = draw;
    this.width = width;
    this.height = height;
    int[] indices = draw.mesh().indices();
    edges =
        IntStream.range(0, indices.length)
            .mapToLong(i -> edge(indices[i], indices[i - i % 3 + (i + 1) % 3]))
            .sorted()
            .distinct()
            .toArray();
  }

  /** The same frame, with every mesh drawn over it. */
  static DrawList over(DrawList list) {
    List<Draw> draws = new ArrayList<>(list.draws());
    for (Draw draw : list.draws()) {
      MeshOverlay overlay = new MeshOverlay(draw, list.width(), list.height());
      draws.add(Draw.of(overlay.quads(), MAGENTA, overlay));
    }
    return list.withDraws(draws);
  }

  private static long edge(int a, int b) {
    return ((long) Math.min(a, b) << 32) | Math.max(a, b);
  }

  private Mesh quads() {
    int[] indices =
        IntStream.range(0, 6 * edges.length).map(i -> i / 6 * 4 + QUAD[i % 6]).toArray();
    return Mesh.of(new float[12 * edges.length], new float[8 * edges.length], indices);
  }

  @Override
  public void apply(Vertex corner, Arithmetic gpu) {
    long edge = edges[corner.index / 4];
    Vertex a = clipPosition((int) (edge >> 32), corner.time, gpu);
    Vertex b = clipPosition((int) edge, corner.time, gpu);
    // The edge's direction on the screen, with no division by a w that may be 0.
    double alongX = ((double) b.x * a.w - (double) a.x * b.w) * width;
    double alongY = ((double) b.y * a.w - (double) a.y * b.w) * height;
    Vertex end = corner.index % 4 < 2 ? a : b;
    double side = corner.index % 2 == 0 ? HALF_WIDTH_PIXELS : -HALF_WIDTH_PIXELS;
    double thickness = 2 * side * end.w / Math.sqrt(alongX * alongX + alongY * alongY);
    corner.zConverted = end.zConverted;
    corner.set(
        (float) (end.x - thickness * alongY / width),
        (float) (end.y + thickness * alongX / height),
        end.z,
        end.w);
  }

  private Vertex clipPosition(int index, float time, Arithmetic gpu) {
    Vertex vertex = new Vertex();
    VertexLoop.run(draw, index, time, gpu, vertex);
    return vertex;
  }
}
