package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Vertex;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A measured pose in the units of some draws' {@link Unknowns}, where a right hash stays between
 * -0.5 and 0.5. Offset {@code 2 * vertex + axis} is that of a vertex along an axis.
 */
public final class Offsets {
  /** The greatest standard error of an offset that is <em>seen</em>: a quarter is then no half. */
  public static final double SEEN = 0.05;

  /** A normal error exceeds so many standard errors to one side 3 times in 100,000. */
  static final double SURE = 4;

  /** In pixels: float rounding, and the curve of a motion in perspective. */
  private static final double LEAST_STRAY = 1.0 / 16;

  /** The same for z and w, relative to w. */
  private static final double DEPTH_ERROR = 0.01;

  final Unknowns unknowns;

  /** The pose in which every offset is 0. */
  public final Vertices rest;

  public final double[] values;

  /** Their standard errors. */
  public final double[] errors;

  /** By vertex, its {@link Unknowns#point}. */
  final float[] points;

  /** The vertices that are surely somewhere that no offsets lead to. */
  final BitSet strays = new BitSet();

  /** The offsets that take each vertex of some draws to where it was measured. */
  public Offsets(Unknowns unknowns, Measurement measured) {
    this.unknowns = unknowns;
    rest = unknowns.at(0, 0);
    values = new double[2 * rest.count()];
    errors = new double[values.length];
    points = new float[rest.count()];
    for (int vertex = 0; vertex < rest.count(); vertex++) {
      points[vertex] = unknowns.point(vertex);
      solve(vertex, measured);
    }
  }

  private void solve(int vertex, Measurement measured) {
    double[][] motions = {unknowns.motion(vertex, 0), unknowns.motion(vertex, 1)};
    double[] moved = new double[2];
    Arrays.setAll(moved, i -> measured.vertices().picture(vertex, i) - rest.picture(vertex, i));
    double[] left = moved.clone();
    for (int axis = 0; axis < 2; axis++) {
      double[] motion = motions[axis];
      double[] other = motions[1 - axis];
      double length = Unknowns.length(motion);
      double value =
          Unknowns.cross(motion, other) != 0
              ? Unknowns.cross(moved, other) / Unknowns.cross(motion, other)
              : (moved[0] * motion[0] + moved[1] * motion[1]) / (length * length);
      int at = 2 * vertex + axis;
      values[at] = Double.isFinite(value) ? value : 0;
      errors[at] =
          Double.isFinite(value) ? measured.errors()[at] / length : Double.POSITIVE_INFINITY;
      Arrays.setAll(left, i -> left[i] - values[at] * motion[i]);
    }
    Vertex expected =
        unknowns.shade(vertex, values[2 * vertex], values[2 * vertex + 1], new Vertex());
    boolean isThere = Unknowns.length(left) <= LEAST_STRAY + SURE * measured.error(vertex);
    // A vertex that the stage itself puts behind the eye has no place to be judged by.
    strays.set(
        vertex,
        Float.isFinite(rest.picture(vertex, 0))
            && !(isThere && hasDepth(measured.vertices(), vertex, expected)));
  }

  /** Whether a vertex has the w of another, and its z in OpenGL's clip space or in Vulkan's. */
  private static boolean hasDepth(Vertices pose, int vertex, Vertex other) {
    float z = pose.get(vertex, Slots.Z);
    double zError = Math.min(Math.abs(z - other.z), Math.abs(z - (other.z + other.w) / 2));
    return Math.max(zError, Math.abs(pose.get(vertex, Slots.W) - other.w)) <= DEPTH_ERROR * other.w;
  }

  /** Whether the picture shows an offset. */
  public boolean isSeen(int offset) {
    return errors[offset] <= SEEN;
  }

  /**
   * The seen offsets of some vertices that any hash draws independently. Vertices that hash equal
   * or opposite points count once, and so do both axes where one number moves both.
   */
  int[] independent(int[] vertices) {
    int[] both = IntStream.of(vertices).filter(v -> isSeen(2 * v) && isSeen(2 * v + 1)).toArray();
    boolean isOneNumber =
        4 * IntStream.of(both).filter(this::hasEqualOffsets).count() >= 3L * both.length;
    Map<List<Number>, Integer> clearest = new LinkedHashMap<>();
    for (int i = 0; i < 2 * vertices.length; i++) {
      int offset = 2 * vertices[i / 2] + i % 2;
      if (isSeen(offset)) {
        clearest.merge(
            List.of(points[offset / 2], isOneNumber ? 0 : i % 2),
            offset,
            (a, b) -> errors[b] < errors[a] ? b : a);
      }
    }
    return clearest.values().stream().mapToInt(offset -> offset).toArray();
  }

  /** The same for the vertices of some draws. */
  public int[] independent(IntPredicate draws) {
    IntStream all = IntStream.range(0, rest.count());
    return independent(all.filter(v -> draws.test(rest.geometry().drawOfVertex(v))).toArray());
  }

  private boolean hasEqualOffsets(int vertex) {
    double apart = Math.abs(Math.abs(values[2 * vertex]) - Math.abs(values[2 * vertex + 1]));
    return apart <= Distribution.GRAIN + 2 * (errors[2 * vertex] + errors[2 * vertex + 1]);
  }

  /**
   * Whether nine in ten of the points have the same offsets. A hash keeps only a sine's last bits,
   * so a coarse sine does that, as does a time so large that it swamps the positions. An H100's
   * sine leaves about 64 offsets, so fewer points than a quad's may agree by chance.
   */
  public boolean isCollapsed() {
    Set<List<Float>> places = new HashSet<>();
    Map<List<Long>, Integer> counts = new HashMap<>();
    for (int v = 0; v < rest.count(); v++) {
      if (isSeen(2 * v) && places.add(List.of(rest.picture(v, 0), rest.picture(v, 1)))) {
        long first = Math.round(values[2 * v] / Distribution.GRAIN);
        long second = Math.round(values[2 * v + 1] / Distribution.GRAIN);
        counts.merge(List.of(first, second), 1, Integer::sum);
      }
    }
    return places.size() >= 4 && 10 * Collections.max(counts.values()) >= 9 * places.size();
  }
}
