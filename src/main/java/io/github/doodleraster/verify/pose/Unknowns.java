package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.ForwardingArithmetic;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Vertex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What a frame's vertex stages leave to the device's sine. A {@code fract} whose argument swings
 * when a sine or a cosine moves by its last bits is an <em>unknown</em>: on a device with no
 * profile it may be anything from 0 to 1. They are found by running the stages, so a hash of a
 * user's own has them as the doodle's does.
 *
 * <p>A picture shows only where a vertex is, so a draw's unknowns are put in two groups, by the
 * direction in which they move it. A vertex then has two <em>offsets</em>, one along each of these
 * <em>axes</em>, which run from -0.5 to 0.5 as the group's unknowns run from 0 to 1.
 *
 * <p>Not for several threads.
 */
public final class Unknowns {
  /** Later calls of {@code fract} in one vertex are left as they are. */
  private static final int MOST_CALLS = 32;

  /** How many vertices of each draw are tried. */
  private static final int SAMPLES = 8;

  private static final float NUDGE = 0x1p-14f;

  /** Hashes magnify a sine by ten thousand or more, and smooth uses of it by about 1. */
  private static final float LEAST_GAIN = 64;

  /** Two motions are parallel if the sine of their angle is below this. */
  private static final double PARALLEL = 0.1;

  /**
   * One unknown of a draw.
   *
   * @param call which of a vertex's calls of {@code fract} it is
   * @param axis its group
   * @param weight how many pixels it moves a vertex along that axis, from 0 to 1; it has a sign
   */
  private record Unknown(int call, int axis, double weight) {}

  private final Geometry geometry;
  private final List<List<Unknown>> byDraw = new ArrayList<>();
  private final Table table = new Table();

  /** The portable arithmetic, but that some fractions are looked up. It notes their arguments. */
  private final class Table extends ForwardingArithmetic {
    /** By call; NaN for the true fraction. */
    final float[] values = new float[MOST_CALLS];

    final float[] arguments = new float[MOST_CALLS];
    float nudge;
    int calls;

    Table() {
      super(Gpu.IEEE.arithmetic());
    }

    @Override
    public float sin(float x) {
      return super.sin(x) + nudge;
    }

    @Override
    public float cos(float x) {
      return super.cos(x) + nudge;
    }

    @Override
    public float fract(float x) {
      if (calls == MOST_CALLS) {
        return super.fract(x);
      }
      arguments[calls] = x;
      float value = values[calls++];
      return Float.isNaN(value) ? super.fract(x) : value;
    }

    Vertex shade(int vertex, Vertex into) {
      calls = 0;
      geometry.shade(vertex, this, into);
      return into;
    }
  }

  /** Finds the unknowns of some draws. */
  public Unknowns(DrawList list) {
    geometry = new Geometry(list);
    for (int draw = 0; draw < list.draws().size(); draw++) {
      int first = geometry.firstVertex(draw);
      long count = geometry.firstVertex(draw + 1) - first;
      long tried = Math.min(SAMPLES, count);
      // A stage may hold some vertices fast, so the one that moves most speaks for the draw.
      byDraw.add(
          LongStream.range(0, tried)
              .mapToObj(i -> find(first + (int) (i * (count - 1) / Math.max(1, tried - 1))))
              .max(Comparator.comparingDouble(Unknowns::pixelsMoved))
              .orElse(List.of()));
    }
  }

  private static double pixelsMoved(List<Unknown> unknowns) {
    return unknowns.stream().mapToDouble(unknown -> Math.abs(unknown.weight)).sum();
  }

  private List<Unknown> find(int vertex) {
    Interrupts.check();
    int[] calls = swingingCalls(vertex);
    IntStream.of(calls).forEach(call -> table.values[call] = 0.5f);
    List<Unknown> unknowns = new ArrayList<>();
    double[][] directions = new double[2][];
    for (int call : calls) {
      table.values[call] = 0;
      Vertex from = table.shade(vertex, new Vertex());
      table.values[call] = 1;
      double[] motion = between(from, table.shade(vertex, new Vertex()));
      table.values[call] = 0.5f;
      double length = length(motion);
      boolean isAcross =
          directions[0] != null
              && Math.abs(cross(directions[0], motion)) > PARALLEL * length(directions[0]) * length;
      int axis = isAcross ? 1 : 0;
      directions[axis] = directions[axis] == null && length > 0 ? motion : directions[axis];
      double along =
          length > 0 ? directions[axis][0] * motion[0] + directions[axis][1] * motion[1] : 0;
      unknowns.add(new Unknown(call, axis, Math.copySign(length, along)));
    }
    return unknowns;
  }

  private int[] swingingCalls(int vertex) {
    Arrays.fill(table.values, Float.NaN);
    table.nudge = NUDGE;
    table.shade(vertex, new Vertex());
    float[] nudged = table.arguments.clone();
    table.nudge = 0;
    table.shade(vertex, new Vertex());
    return IntStream.range(0, table.calls)
        .filter(call -> Math.abs(nudged[call] - table.arguments[call]) > LEAST_GAIN * NUDGE)
        .toArray();
  }

  /** Pixels rightward and downward; none if either vertex is behind the eye. */
  private double[] between(Vertex from, Vertex to) {
    double right = ((double) to.x / to.w - (double) from.x / from.w) * geometry.list().width() / 2;
    double down = ((double) from.y / from.w - (double) to.y / to.w) * geometry.list().height() / 2;
    return from.w > 0 && to.w > 0 && Double.isFinite(right + down)
        ? new double[] {right, down}
        : new double[2];
  }

  public static double length(double[] motion) {
    return Math.sqrt(motion[0] * motion[0] + motion[1] * motion[1]);
  }

  static double cross(double[] a, double[] b) {
    return a[0] * b[1] - a[1] * b[0];
  }

  public Geometry geometry() {
    return geometry;
  }

  /** Whether any unknown moves a vertex. */
  public boolean exist() {
    return byDraw.stream().anyMatch(unknowns -> pixelsMoved(unknowns) > 0);
  }

  /** Sets a vertex to what its stage gives with two offsets, which may lie beyond their range. */
  public Vertex shade(int vertex, double first, double second, Vertex into) {
    Arrays.fill(table.values, Float.NaN);
    for (Unknown unknown : byDraw.get(geometry.drawOfVertex(vertex))) {
      double offset = unknown.axis == 0 ? first : second;
      table.values[unknown.call] = (float) (0.5 + Math.signum(unknown.weight) * offset);
    }
    return table.shade(vertex, into);
  }

  /** The pose in which every vertex has the same two offsets. */
  public Vertices at(double first, double second) {
    return Vertices.of(
        geometry, Api.OPENGL, (vertex, number) -> shade(number, first, second, vertex));
  }

  /** The pose on one of many made-up devices, each with a sine of its own. */
  public Vertices atRandom(long seed) {
    return Evaluation.IEEE.withSineError(Envelope.ANY_SINE, seed).run(geometry);
  }

  /** How many pixels a vertex moves rightward and downward, over the range of one offset. */
  public double[] motion(int vertex, int axis) {
    double first = axis == 0 ? 0.5 : 0;
    double second = 0.5 - first;
    return between(
        shade(vertex, -first, -second, new Vertex()), shade(vertex, first, second, new Vertex()));
  }

  /**
   * The argument of a vertex's first unknown, or NaN if it has none. Vertices that have the same
   * one hash the same point, and those that have opposite ones hash opposite points.
   */
  public float key(int vertex) {
    shade(vertex, 0, 0, new Vertex());
    List<Unknown> unknowns = byDraw.get(geometry.drawOfVertex(vertex));
    return unknowns.isEmpty() ? Float.NaN : table.arguments[unknowns.get(0).call];
  }

  /** The same without its sign: vertices that have one point count as one draw of the hash. */
  public float point(int vertex) {
    return Math.abs(key(vertex));
  }

  /** Each unknown's share in one of a draw's offsets, which is their weighted mean. */
  List<Double> shares(int draw, int axis) {
    List<Unknown> group =
        byDraw.get(draw).stream().filter(it -> it.axis == axis && it.weight != 0).toList();
    return group.stream().map(it -> Math.abs(it.weight) / pixelsMoved(group)).toList();
  }
}
