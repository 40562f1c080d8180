package io.github.doodleraster.verify.pose;

import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Vertex;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Guesses at an offset from those of the vertices around it. A hash makes every guess useless,
 * whereas a wave, a mesh that is moved as a whole or rows that move together make some exact.
 *
 * <p>A vertex is guessed only from vertices with lower numbers, so under a hash each guess's error
 * is independent of the others'.
 */
final class Neighbours {

  /** An edge runs along an axis if it goes so many times as far that way as the other. */
  private static final double STEEP = 2;

  /** A plane is not extended with greater weights, which would magnify its errors. */
  private static final double MOST_WEIGHT = 3;

  private final Offsets offsets;

  /** By the oddity that would make it right, and by offset; NaN where there is none. */
  private final double[][] guesses;

  /** The same: how far away the neighbours were. */
  private final double[][] distances;

  Neighbours(Offsets offsets) {
    this.offsets = offsets;
    guesses = new double[Oddity.values().length][offsets.values.length];
    distances = new double[guesses.length][offsets.values.length];
    Stream.of(guesses).forEach(row -> Arrays.fill(row, Double.NaN));
    Stream.of(distances).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
    Geometry geometry = offsets.rest.geometry();
    Map<List<Integer>, Integer> tips = new HashMap<>();
    for (int edge = 0; edge < 3 * geometry.triangleCount(); edge++) {
      int from = geometry.corner(edge / 3, edge % 3);
      int to = geometry.corner(edge / 3, (edge + 1) % 3);
      int tip = geometry.corner(edge / 3, (edge + 2) % 3);
      copy(Math.max(from, to), Math.min(from, to));
      Integer otherTip = tips.putIfAbsent(List.of(Math.min(from, to), Math.max(from, to)), tip);
      if (otherTip != null) {
        extend(IntStream.of(from, to, tip, otherTip).sorted().toArray());
        copy(Math.max(tip, otherTip), Math.min(tip, otherTip));
      }
    }
  }

  /** The guess at an offset, or NaN. */
  double guess(Oddity way, int offset) {
    return guesses[way.ordinal()][offset];
  }

  private void copy(int vertex, int from) {
    double[] step = step(from, vertex);
    double across = Math.abs(step[0]);
    double along = Math.abs(step[1]);
    Oddity way =
        across > STEEP * along
            ? Oddity.LIKE_ROW
            : along > STEEP * across ? Oddity.LIKE_COLUMN : Oddity.LIKE_DIAGONAL;
    offer(way, vertex, new int[] {from}, new double[] {1});
  }

  /** Guesses the last of four vertices from the first three. */
  private void extend(int[] four) {
    double[] first = step(four[0], four[1]);
    double[] second = step(four[0], four[2]);
    double[] last = step(four[0], four[3]);
    double b = Unknowns.cross(last, second) / Unknowns.cross(first, second);
    double c = Unknowns.cross(first, last) / Unknowns.cross(first, second);
    double[] weights = {1 - b - c, b, c};
    if (DoubleStream.of(weights).allMatch(weight -> Math.abs(weight) <= MOST_WEIGHT)) {
      offer(Oddity.SMOOTH, four[3], Arrays.copyOf(four, 3), weights);
    }
  }

  private void offer(Oddity way, int vertex, int[] from, double[] weights) {
    double distance = IntStream.of(from).mapToDouble(it -> Unknowns.length(step(it, vertex))).sum();
    for (int axis = 0; axis < 2; axis++) {
      double guess = 0;
      for (int i = 0; i < from.length; i++) {
        int offset = 2 * from[i] + axis;
        boolean tells = offsets.isSeen(offset) && offsets.points[from[i]] != offsets.points[vertex];
        guess += tells ? weights[i] * offsets.values[offset] : Double.NaN;
      }
      if (!Double.isNaN(guess) && distance < distances[way.ordinal()][2 * vertex + axis]) {
        distances[way.ordinal()][2 * vertex + axis] = distance;
        guesses[way.ordinal()][2 * vertex + axis] = guess;
      }
    }
  }

  /** From one vertex to another, in the mesh's own x and y. */
  private double[] step(int from, int to) {
    Geometry geometry = offsets.rest.geometry();
    int draw = geometry.drawOfVertex(from);
    Mesh mesh = geometry.list().draws().get(draw).mesh();
    Vertex start = new Vertex();
    Vertex end = new Vertex();
    mesh.read(from - geometry.firstVertex(draw), start);
    mesh.read(to - geometry.firstVertex(draw), end);
    return new double[] {end.x - start.x, end.y - start.y};
  }
}
