package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.raster.stage.ForwardingFragment;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Part of a frame: an area, and the triangles that can reach it. It is the one way to draw less
 * than a whole frame. {@link #cut} leaves the other triangles out, which changes no bit of what is
 * left. {@link #zoom} then makes the area a small frame of its own, which moves last bits.
 */
public final class Tile {
  private final Geometry frame;
  private final Area area;

  private final int[] vertices;
  private final List<Part> parts = new ArrayList<>();
  private Geometry geometry;

  /**
   * What is kept of one draw.
   *
   * @param kept the indices of its vertices, ascending
   * @param meshes the cut form of each mesh that the draw has been given with
   */
  private record Part(int draw, int[] kept, Map<Mesh, Mesh> meshes) {}

  /** A stage that sees each vertex of a cut mesh under its index in the whole one. */
  private record Renumbered(VertexStage stage, int[] kept) implements VertexStage {
    @Override
    public void apply(Vertex vertex, Arithmetic gpu) {
      vertex.index = kept[vertex.index];
      stage.apply(vertex, gpu);
    }
  }

  private record Zoomed(VertexStage stage, Tile tile) implements VertexStage {
    @Override
    public void apply(Vertex vertex, Arithmetic gpu) {
      stage.apply(vertex, gpu);
      tile.zoom(vertex);
    }
  }

  /** An area of a frame, with some of its triangles in their order. */
  public Tile(Geometry frame, Area area, int[] triangles) {
    this.frame = frame;
    this.area = area;

    vertices = frame.verticesOf(triangles);
    for (int from = 0, to = 0; from < triangles.length; from = to) {
      int draw = frame.drawOf(triangles[from]);
      while (to < triangles.length && frame.drawOf(triangles[to]) == draw) {
        to++;
      }
      int first = frame.firstVertex(draw);
      int[] corners =
          IntStream.range(3 * from, 3 * to)
              .map(i -> frame.corner(triangles[i / 3], i % 3) - first)
              .toArray();
      Part part =
          new Part(draw, IntStream.of(corners).sorted().distinct().toArray(), new WeakHashMap<>());
      Mesh mesh = frame.list().draws().get(draw).mesh();
      part.meshes.put(mesh, cut(mesh, part.kept, corners));
      parts.add(part);
    }
  }

  /** An area with the triangles that come within some pixels of it in a pose. */
  public static Tile near(Vertices pose, Area area, float margin) {
    return new Tile(pose.geometry(), area, pose.trianglesNear(area, margin));
  }

  /** Some vertices of a mesh, with those of some triangles whose corners are all among them. */
  private static Mesh cut(Mesh mesh, int[] kept, int[] corners) {
    FloatBuffer positions = FloatBuffer.allocate(3 * kept.length);
    FloatBuffer uvs = FloatBuffer.allocate(2 * kept.length);
    FloatBuffer colors = FloatBuffer.allocate(4 * kept.length);
    Vertex v = new Vertex();
    for (int index : kept) {
      mesh.read(index, v);
      positions.put(v.x).put(v.y).put(v.z);
      uvs.put(v.u).put(v.v);
      colors.put(v.r).put(v.g).put(v.b).put(v.a);
    }
    int[] places = IntStream.of(corners).map(index -> Arrays.binarySearch(kept, index)).toArray();
    IntPredicate isKept = at -> places[at] >= 0 && places[at + 1] >= 0 && places[at + 2] >= 0;
    int[] indices =
        IntStream.range(0, places.length)
            .filter(i -> isKept.test(i - i % 3))
            .map(i -> places[i])
            .toArray();
    Mesh part = Mesh.of(positions.array(), uvs.array(), indices);
    return mesh.hasColors() ? part.withColors(colors.array()) : part;
  }

  /** A draw of some vertices alone, given by their indices in ascending order. */
  public static Draw points(Draw draw, int[] kept) {
    return draw.withMesh(cut(draw.mesh(), kept, new int[0]))
        .withVertexStage(new Renumbered(draw.vertexStage(), kept));
  }

  public Area area() {
    return area;
  }

  /** The number in the frame of each of its vertices, ascending. */
  public int[] vertices() {
    return vertices;
  }

  /** The index that one of its vertices has in its whole mesh. */
  public int indexInMesh(int vertex) {
    return vertices[vertex] - frame.firstVertex(frame.drawOfVertex(vertices[vertex]));
  }

  /** The number in the frame of each of its draws. */
  public int[] draws() {
    return parts.stream().mapToInt(Part::draw).toArray();
  }

  /**
   * A frame with only this tile's triangles.
   *
   * @param target gives the frame's size and states
   * @param draws gives each of this tile's draws, counted from 0. It may differ from the scene's in
   *     anything but the number of its vertices
   */
  public DrawList cut(DrawList target, IntFunction<Draw> draws) {
    List<Draw> cut = new ArrayList<>();
    for (Part part : parts) {
      Draw draw = draws.apply(cut.size());
      Mesh mesh = part.meshes.computeIfAbsent(draw.mesh(), it -> cut(it, part.kept, it.indices()));
      cut.add(draw.withMesh(mesh).withVertexStage(new Renumbered(draw.vertexStage(), part.kept)));
    }
    return target.withDraws(cut);
  }

  /** Draws that were {@link #cut}, as a frame of the area's size. */
  public DrawList zoom(DrawList cut) {
    List<Draw> draws = new ArrayList<>();
    for (Draw draw : cut.draws()) {
      Draw zoomed = draw.withVertexStage(new Zoomed(draw.vertexStage(), this));
      Scissor its = draw.scissor();
      Scissor moved =
          new Scissor(
              its.x() - area.left(),
              its.y() + area.bottom() - cut.height(),
              its.width(),
              its.height());
      draws.add(withPixelsAt(zoomed, moved, area.left(), area.top(), 1));
    }
    return DrawList.of(area.width(), area.height())
        .withDraws(draws)
        .withClear(cut.clear())
        .withTime(cut.time())
        .withColorSpace(cut.colorSpace())
        .withSamples(cut.samples());
  }

  /** Stretches clip space so that the area fills it. */
  private void zoom(Vertex v) {
    double width = frame.list().width();
    double height = frame.list().height();
    v.x = (float) ((v.x * width + v.w * (width - 2 * area.left())) / area.width() - v.w);
    v.y = (float) ((v.y * height - v.w * (height - 2 * area.top())) / area.height() + v.w);
  }

  /** This tile's part of a pose of the frame, zoomed. */
  public Vertices zoom(Vertices pose) {
    return zoom(pose.api(), (vertex, number) -> pose.read(number, vertex));
  }

  /** The same for the pose that a function gives, which sets the frame's vertex with a number. */
  public Vertices zoom(Api api, ObjIntConsumer<Vertex> pose) {
    if (geometry == null) {
      DrawList list = frame.list();
      geometry = new Geometry(zoom(cut(list, i -> list.draws().get(parts.get(i).draw))));
    }
    return Vertices.of(
        geometry,
        api,
        (vertex, number) -> {
          pose.accept(vertex, vertices[number]);
          zoom(vertex);
        });
  }

  /**
   * A draw as it must be in a frame of some height that is drawn upside down, but for its vertices.
   */
  public static Draw upsideDown(Draw draw, int height) {
    Scissor moved = upsideDown(draw.scissor(), height);
    Cull other = draw.cull() == Cull.BACK ? Cull.FRONT : Cull.BACK;
    return withPixelsAt(
        draw.cull() == Cull.NONE ? draw : draw.withCull(other), moved, 0, height - 1, -1);
  }

  /** The same for a scissor. */
  public static Scissor upsideDown(Scissor its, int height) {
    return its.equals(Scissor.NONE)
        ? its
        : new Scissor(its.x(), height - its.y() - its.height(), its.width(), its.height());
  }

  /** A draw whose fragment stage takes pixel (x, y) for {@code (left + x, top + down * y)}. */
  private static Draw withPixelsAt(Draw draw, Scissor scissor, int left, int top, int down) {
    Draw moved = draw.scissor().equals(Scissor.NONE) ? draw : draw.withScissor(scissor);
    FragmentStage stage = draw.fragmentStage();
    UnaryOperator<Fragment> told =
        drawn ->
            new ForwardingFragment(drawn) {
              @Override
              public int x() {
                return left + drawn.x();
              }

              @Override
              public int y() {
                return top + down * drawn.y();
              }

              @Override
              public float dFdy(float value) {
                return down * drawn.dFdy(value);
              }
            };
    return stage instanceof ArrayStage
        ? moved
        : moved.withFragmentStage((drawn, gpu) -> stage.shade(told.apply(drawn), gpu));
  }
}
