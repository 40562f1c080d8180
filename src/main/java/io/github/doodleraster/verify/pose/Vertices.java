package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.raster.geometry.VertexLoop;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** What a frame's vertex stages gave, in their {@link Slots slots}. */
public final class Vertices {

  /** Relative to a clip position's size. Far from the origin, sums cancel and lose some 10 bits. */
  private static final double RELATIVE_ROUNDING = 0x1p-14;

  private final Geometry geometry;
  private final Api api;
  private final float[] values;
  private final int stride;

  /** Picture x and y of each vertex, once asked for. */
  private float[] picture;

  /** In pixels, how far from here each vertex may really be; null if all are known. */
  private float[] reach;

  private Vertices(Geometry geometry, Api api, float[] values) {
    this.api = api;
    this.geometry = geometry;
    this.values = values;
    stride = Slots.used(geometry.varyings());
  }

  /** The vertices that a function gives, which sets every value of the one with a number. */
  public static Vertices of(Geometry geometry, Api api, ObjIntConsumer<Vertex> shade) {
    Interrupts.check();
    int stride = Slots.used(geometry.varyings());
    float[] values = new float[geometry.vertexCount() * stride];
    Vertex v = new Vertex();
    for (int number = 0; number < geometry.vertexCount(); number++) {
      shade.accept(v, number);
      VertexLoop.storePosition(v, values, stride * number);
      VertexLoop.storeVaryings(v, geometry.varyings(), values, stride * number);
    }
    return new Vertices(geometry, api, values);
  }

  /** These vertices at other clip positions, four floats each. */
  public Vertices at(float[] positions) {
    float[] moved = values.clone();
    for (int i = 0; i < count(); i++) {
      System.arraycopy(positions, 4 * i, moved, stride * i, 4);
    }
    return new Vertices(geometry, api, moved);
  }

  /** Each clip position, as four floats. */
  public float[] positions() {
    float[] positions = new float[4 * count()];
    for (int i = 0; i < count(); i++) {
      System.arraycopy(values, stride * i, positions, 4 * i, 4);
    }
    return positions;
  }

  /** These vertices as those of other draws that {@link Geometry#sharesVertices share} them. */
  Vertices of(Geometry other) {
    Vertices same = new Vertices(other, api, values);
    same.picture = picture;
    return same;
  }

  /** These vertices with some at the positions that a function gives. */
  public Vertices moved(int[] numbers, ObjIntConsumer<Vertex> place) {
    Interrupts.check();
    float[] moved = values.clone();
    Vertex v = new Vertex();
    for (int number : numbers) {
      place.accept(v, number);
      VertexLoop.storePosition(v, moved, stride * number);
    }
    return new Vertices(geometry, api, moved);
  }

  /**
   * These vertices on a grid of so many fraction bits. Each axis has a bias, of a step, before it
   * is rounded down.
   */
  public Vertices snapped(int bits, double[] bias) {
    float[] positions = positions();
    int[] sizes = {geometry.list().width(), geometry.list().height()};
    for (int vertex = 0; vertex < count(); vertex++) {
      for (int axis = 0; axis < 2; axis++) {
        double steps = sizes[axis] / 2.0 * (1 << bits) / get(vertex, Slots.W);
        double step = Math.floor(get(vertex, axis) * steps + bias[axis]);
        positions[4 * vertex + axis] = (float) (step / steps);
      }
    }
    return at(positions);
  }

  /** These vertices, each standing for any place within so many pixels along each axis. */
  public Vertices withReach(float[] pixels) {
    Vertices loose = new Vertices(geometry, api, values);
    loose.reach = pixels;
    return loose;
  }

  /** How many pixels from here a vertex may really be. */
  public float reach(int vertex) {
    return reach == null ? 0 : reach[vertex];
  }

  public float greatestReach() {
    float greatest = 0;
    for (int vertex = 0; reach != null && vertex < reach.length; vertex++) {
      greatest = Math.max(greatest, reach[vertex]);
    }
    return greatest;
  }

  public Geometry geometry() {
    return geometry;
  }

  /** Whose clip space they are in. */
  public Api api() {
    return api;
  }

  public int count() {
    return geometry.vertexCount();
  }

  public float get(int vertex, int slot) {
    return values[vertex * stride + slot];
  }

  /** Copies all of a vertex's values. */
  public void read(int vertex, Vertex into) {
    int at = vertex * stride;
    into.set(values[at], values[at + 1], values[at + 2], values[at + 3]);
    into.zConverted = true;
    into.u = values[at + Slots.U];
    into.v = values[at + Slots.V];
    into.r = values[at + Slots.RED];
    into.g = values[at + Slots.GREEN];
    into.b = values[at + Slots.BLUE];
    into.a = values[at + Slots.ALPHA];
    for (int i = 0; i < geometry.varyings(); i++) {
      into.varying[i] = values[at + Slots.OWN + i];
    }
  }

  /** Pixels from the picture's left (axis 0) or top (axis 1); NaN for a vertex behind the eye. */
  public float picture(int vertex, int axis) {
    if (picture == null) {
      float[] all = new float[2 * count()];
      for (int i = 0; i < count(); i++) {
        double w = get(i, Slots.W) > 0 ? get(i, Slots.W) : Double.NaN;
        all[2 * i] = (float) ((1 + get(i, Slots.X) / w) * geometry.list().width() / 2);
        all[2 * i + 1] = (float) ((1 - get(i, Slots.Y) / w) * geometry.list().height() / 2);
      }
      picture = all;
    }
    return picture[2 * vertex + axis];
  }

  /** The pixels of the frame that are within a margin of some vertices' bounding box. */
  public Area box(int[] vertices, double margin) {
    double[] low = {Double.MAX_VALUE, Double.MAX_VALUE};
    double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE};
    for (int i = 0; i < 2 * vertices.length; i++) {
      low[i % 2] = Math.min(low[i % 2], picture(vertices[i / 2], i % 2) - margin);
      high[i % 2] = Math.max(high[i % 2], picture(vertices[i / 2], i % 2) + margin);
    }
    Area frame = Area.of(geometry.list());
    boolean isBehindEye = Double.isNaN(low[0] + low[1]);
    return isBehindEye ? frame : frame.clip(low[0], low[1], high[0], high[1]);
  }

  /** False only if a triangle's bounding box is more than a margin from an area's pixel centres. */
  public boolean mayReach(int triangle, Area area, float margin) {
    return spans(triangle, 1, area.top() + 0.5f - margin, area.bottom() - 0.5f + margin)
        && spans(triangle, 0, area.left() + 0.5f - margin, area.right() - 0.5f + margin);
  }

  /** The triangles that {@link #mayReach} an area, in order. */
  public int[] trianglesNear(Area area, float margin) {
    return IntStream.range(0, geometry.triangleCount())
        .filter(t -> mayReach(t, area, margin))
        .toArray();
  }

  /** A corner behind the eye is NaN, and so never on one side. */
  private boolean spans(int triangle, int axis, float low, float high) {
    float a = picture(geometry.corner(triangle, 0), axis);
    float b = picture(geometry.corner(triangle, 1), axis);
    float c = picture(geometry.corner(triangle, 2), axis);
    return !(a > high && b > high && c > high) && !(a < low && b < low && c < low);
  }

  /** Those of some clip coordinates, four a vertex, that are not the same number as here. */
  public IntStream differing(float[] positions) {
    return IntStream.range(0, positions.length)
        .filter(i -> Float.compare(get(i / 4, i % 4) + 0f, positions[i] + 0f) != 0);
  }

  /** The vertices that are further from their given clip positions than rounding explains. */
  public IntStream farFrom(float[] positions) {
    return IntStream.range(0, count()).filter(vertex -> isFar(vertex, positions));
  }

  private boolean isFar(int vertex, float[] positions) {
    float size = Float.MIN_NORMAL;
    float distance = 0;
    for (int slot = Slots.X; slot <= Slots.W; slot++) {
      size = Math.max(size, Math.abs(get(vertex, slot)));
      distance = Math.max(distance, Math.abs(get(vertex, slot) - positions[4 * vertex + slot]));
    }
    return Float.isFinite(size) && !(distance <= size * RELATIVE_ROUNDING);
  }

  /** How many pixels a vertex is from its place in another pose, along the farther axis. */
  public float distance(int vertex, Vertices other) {
    return Math.max(
        Math.abs(picture(vertex, 0) - other.picture(vertex, 0)),
        Math.abs(picture(vertex, 1) - other.picture(vertex, 1)));
  }

  /** Whether each vertex of another pose is within its {@link #reach} here, and so many pixels. */
  public boolean reachTo(Vertices other, double pixels) {
    return IntStream.range(0, count()).noneMatch(i -> distance(i, other) > reach(i) + pixels);
  }

  /** A 64-bit digest of all the values. */
  public long digest() {
    long digest = 0;
    for (float value : values) {
      digest = digest(digest, value);
    }
    return digest;
  }

  /** A digest with one more value. The two zeros count as one. */
  public static long digest(long digest, float value) {
    long mixed = (digest + Float.floatToIntBits(value + 0f) + 1) * 0x9e3779b97f4a7c15L;
    return mixed ^ (mixed >>> 29);
  }
}
