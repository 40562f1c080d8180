package io.github.doodleraster.verify.model;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.raster.geometry.VertexLoop;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** What a frame's vertex stages gave, in the {@link Slots slots} from x to alpha. */
public final class Vertices {
  private static final int STRIDE = Slots.ALPHA + 1;

  /** Relative to a clip position's size. Far from the origin, sums cancel and lose some 10 bits. */
  private static final double ROUNDING = 0x1p-14;

  /** So many triangles in a row are passed over at once if none is near. */
  private static final int RUN = 32;

  private final Geometry geometry;
  private final Api api;
  private final float[] values;

  /** Picture x and y of each vertex, once asked for. */
  private float[] picture;

  /** For each run of triangles the least x, greatest x, least y and greatest y, once asked for. */
  private float[] runBoxes;

  private Vertices(Geometry geometry, Api api, float[] values) {
    this.api = api;
    this.geometry = geometry;
    this.values = values;
  }

  /** Runs the stages, and {@code beforeEach} ahead of every vertex. */
  public static Vertices shade(
      Geometry geometry, Arithmetic arithmetic, Api api, Runnable beforeEach) {
    float[] values = new float[geometry.vertexCount() * STRIDE];
    VertexLoop loop = new VertexLoop(arithmetic, geometry.list().time());
    int at = 0;
    for (Draw draw : geometry.list().draws()) {
      for (int i = 0; i < draw.mesh().vertexCount(); i++, at += STRIDE) {
        beforeEach.run();
        loop.shade(draw, i, i + 1, values, at, STRIDE);
      }
    }
    return new Vertices(geometry, api, values);
  }

  /** These vertices at other clip positions, four floats each. */
  public Vertices at(float[] positions) {
    float[] moved = values.clone();
    for (int i = 0; i < count(); i++) {
      System.arraycopy(positions, 4 * i, moved, STRIDE * i, 4);
    }
    return new Vertices(geometry, api, moved);
  }

  /** Each clip position, as four floats. */
  public float[] positions() {
    float[] positions = new float[4 * count()];
    for (int i = 0; i < count(); i++) {
      System.arraycopy(values, STRIDE * i, positions, 4 * i, 4);
    }
    return positions;
  }

  /**
   * These vertices as those of other draws, which have {@link Geometry#sharesVertices the same}.
   */
  public Vertices of(Geometry other) {
    Vertices same = new Vertices(other, api, values);
    same.picture = picture;
    return same;
  }

  /** These vertices with some replaced: {@code change} sets every value of the one it is given. */
  public Vertices with(int[] numbers, ObjIntConsumer<Vertex> change) {
    float[] changed = values.clone();
    Vertex v = new Vertex();
    for (int number : numbers) {
      change.accept(v, number);
      float[] slots = {v.x, v.y, v.z, v.w, v.u, v.v, v.r, v.g, v.b, v.a};
      System.arraycopy(slots, 0, changed, STRIDE * number, STRIDE);
    }
    return new Vertices(geometry, api, changed);
  }

  /** Whose vertices these are. */
  public Geometry geometry() {
    return geometry;
  }

  /** Whose clip space they are in. */
  public Api api() {
    return api;
  }

  /** How many there are. */
  public int count() {
    return geometry.vertexCount();
  }

  /** One value of a vertex. */
  public float get(int vertex, int slot) {
    return values[vertex * STRIDE + slot];
  }

  /** Copies all of a vertex's values. */
  public void read(int vertex, Vertex into) {
    int at = vertex * STRIDE;
    into.set(values[at], values[at + 1], values[at + 2], values[at + 3]);
    into.zConverted = true;
    into.u = values[at + Slots.U];
    into.v = values[at + Slots.V];
    into.r = values[at + Slots.RED];
    into.g = values[at + Slots.GREEN];
    into.b = values[at + Slots.BLUE];
    into.a = values[at + Slots.ALPHA];
  }

  /** Pixels from the picture's left (axis 0) or top (axis 1); NaN for a vertex behind the eye. */
  public float picture(int vertex, int axis) {
    if (picture == null) {
      picture = new float[2 * count()];
      for (int i = 0; i < count(); i++) {
        double w = get(i, Slots.W) > 0 ? get(i, Slots.W) : Double.NaN;
        picture[2 * i] = (float) ((1 + get(i, Slots.X) / w) * geometry.list().width() / 2);
        picture[2 * i + 1] = (float) ((1 - get(i, Slots.Y) / w) * geometry.list().height() / 2);
      }
    }
    return picture[2 * vertex + axis];
  }

  /** Twice a triangle's area in pixels: positive if it is clockwise in the picture. */
  public double area(int triangle) {
    double area = 0;
    for (int i = 0; i < 3; i++) {
      int from = geometry.corner(triangle, i);
      int to = geometry.corner(triangle, (i + 1) % 3);
      area +=
          (double) picture(from, 0) * picture(to, 1) - (double) picture(to, 0) * picture(from, 1);
    }
    return area;
  }

  /** False only if a triangle's bounding box is more than {@code margin} from a pixel's centre. */
  public boolean mayReach(int triangle, int x, int y, float margin) {
    return spans(triangle, 1, y + 0.5f, margin) && spans(triangle, 0, x + 0.5f, margin);
  }

  /** The triangles that {@link #mayReach} a pixel, in order. */
  public int[] trianglesNear(int x, int y, float margin) {
    float[] boxes = runBoxes();
    IntStream.Builder near = IntStream.builder();
    for (int at = 0; at < boxes.length; at += 4) {
      boolean isFar =
          boxes[at] > x + 1 + margin
              || boxes[at + 1] < x - margin
              || boxes[at + 2] > y + 1 + margin
              || boxes[at + 3] < y - margin;
      int end = isFar ? 0 : Math.min(geometry.triangleCount(), (at / 4 + 1) * RUN);
      for (int triangle = at / 4 * RUN; triangle < end; triangle++) {
        if (mayReach(triangle, x, y, margin)) {
          near.add(triangle);
        }
      }
    }
    return near.build().toArray();
  }

  /** A vertex behind the eye makes its run's box NaN, which is never far. */
  private float[] runBoxes() {
    if (runBoxes == null) {
      runBoxes = new float[(geometry.triangleCount() + RUN - 1) / RUN * 4];
      for (int corner = 0; corner < 3 * geometry.triangleCount(); corner++) {
        for (int axis = 0; axis < 2; axis++) {
          int at = corner / (3 * RUN) * 4 + 2 * axis;
          float value = picture(geometry.corner(corner / 3, corner % 3), axis);
          boolean isFirst = corner % (3 * RUN) == 0;
          runBoxes[at] = isFirst ? value : Math.min(runBoxes[at], value);
          runBoxes[at + 1] = isFirst ? value : Math.max(runBoxes[at + 1], value);
        }
      }
    }
    return runBoxes;
  }

  /** As {@link #mayReach} along one axis, for any place on it. */
  public boolean spans(int triangle, int axis, float centre, float margin) {
    float a = picture(geometry.corner(triangle, 0), axis) - centre;
    float b = picture(geometry.corner(triangle, 1), axis) - centre;
    float c = picture(geometry.corner(triangle, 2), axis) - centre;
    return !(a > margin && b > margin && c > margin || a < -margin && b < -margin && c < -margin);
  }

  /** The first of the given clip coordinates that is not the same number as here, or -1. */
  public int firstDifference(float[] positions) {
    for (int i = 0; i < positions.length; i++) {
      if (Float.compare(get(i / 4, i % 4) + 0f, positions[i] + 0f) != 0) {
        return i;
      }
    }
    return -1;
  }

  /** Whether every vertex is where the given clip positions have it, but for rounding. */
  public boolean isNear(float[] positions) {
    return IntStream.range(0, count()).allMatch(i -> roundingsFrom(i, positions) <= 1);
  }

  /** How far a vertex is from its given clip position, in units of what rounding can explain. */
  public double roundingsFrom(int vertex, float[] positions) {
    float size = Float.MIN_NORMAL;
    float distance = 0;
    for (int slot = Slots.X; slot <= Slots.W; slot++) {
      size = Math.max(size, Math.abs(get(vertex, slot)));
      distance = Math.max(distance, Math.abs(get(vertex, slot) - positions[4 * vertex + slot]));
    }
    if (!Float.isFinite(size)) {
      return 0;
    }
    return Float.isNaN(distance) ? Double.POSITIVE_INFINITY : distance / (size * ROUNDING);
  }

  /** How many pixels a vertex is from a pixel, along both axes together; NaN behind the eye. */
  public float distance(int vertex, int x, int y) {
    return Math.abs(picture(vertex, 0) - x) + Math.abs(picture(vertex, 1) - y);
  }

  /** Whether each vertex is within so many pixels of another frame's, along each axis. */
  public boolean isWithin(double pixels, Vertices other) {
    return IntStream.range(0, 2 * count())
        .noneMatch(i -> Math.abs(picture(i / 2, i % 2) - other.picture(i / 2, i % 2)) > pixels);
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
    return mixed ^ mixed >>> 29;
  }
}
