package io.github.doodleraster.verify.explain;

import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Poses;
import io.github.doodleraster.verify.pose.Tile;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the changes that put a few vertices of one draw where they were measured. A wrong input
 * gives a hash no nearer result than any other, so its changes are tried in every combination; a
 * scale and a shift are solved for.
 */
final class Recipes {
  /** So many vertices tell any two recipes apart, and are quick to run. */
  private static final int POINTS = 10;

  private static final int MOST_CHANGES = 3;
  private static final int KEPT = 4;
  private static final Set<Difference> OUTPUTS =
      Set.of(Difference.HASH_UNCENTRED, Difference.HASH_SWIZZLE);

  /** A change is one of some hundred, so by chance it gains as many bits. */
  private static final double BITS_A_CHANGE = 7;

  /** An H100's sine leaves about 64 offsets, so no point is worth more than one of those. */
  private static final double FINEST = 1.0 / 64;

  /** What a point is worth by chance on average, if the hash gives x and y the same number. */
  private static final double BITS_BY_CHANCE = 1.44;

  /**
   * Some changes, and how well they do.
   *
   * @param pose that of the points, which says on which devices and in which order
   * @param bits how far beyond chance the points agree
   */
  record Recipe(List<Change> changes, Pose pose, double bits) {}

  /** The intended hypothesis with the one draw. */
  private final Hypothesis draw;

  /** The indices in its mesh of the vertices that were measured best. */
  private final int[] points;

  private final Poses poses;
  private final Vertices still;

  /** How far each point has moved along x and along y, in pixels; and the spread of that. */
  private final double[] moved;

  private final double spread;
  private final List<Recipe> best = new ArrayList<>();

  /** A search for one of a window's draws, whose vertices have been measured. */
  Recipes(Window window, int number, Measurement measured, Poses poses) {
    this.poses = poses;
    draw = window.near.only(number);
    Vertices found = measured.vertices();
    Set<List<Float>> places = new HashSet<>();
    int[] surest =
        found
            .geometry()
            .verticesOf(number)
            .filter(v -> Double.isFinite(measured.error(v)))
            .filter(v -> places.add(List.of(found.picture(v, 0), found.picture(v, 1))))
            .boxed()
            .sorted(Comparator.comparingDouble(measured::error))
            .limit(POINTS)
            .mapToInt(v -> v)
            .sorted()
            .toArray();
    points = IntStream.of(surest).map(window.tile::indexInMesh).toArray();
    still = Evaluation.IEEE.run(new Geometry(pointsOf(List.of(Change.still()))));
    int[] origin = {window.tile.area().left(), window.tile.area().top()};
    moved = new double[2 * points.length];
    Arrays.setAll(
        moved,
        i -> origin[i % 2] + found.picture(surest[i / 2], i % 2) - still.picture(i / 2, i % 2));
    spread = Math.sqrt(dot(centred(moved), centred(moved)) / points.length);
  }

  /** The best few recipes that some changes make, best first. */
  List<Recipe> among(List<Change> changes) {
    List<Change> inputs =
        changes.stream().filter(c -> c.difference().scope() == Difference.Scope.HASH).toList();
    List<Change> outputs = changes.stream().filter(c -> OUTPUTS.contains(c.difference())).toList();
    Set<Long> seen = new HashSet<>();
    List<List<Change>> level = List.of(List.of());
    for (int size = 0; size <= MOST_CHANGES && points.length > 0 && !isSettled(); size++) {
      // A set that gives the pose of an earlier one adds nothing, and nor do those built on it.
      level =
          level.stream()
              .filter(set -> seen.add(Evaluation.IEEE.run(new Geometry(pointsOf(set))).digest()))
              .toList();
      List<List<Change>> endings = new ArrayList<>();
      List<List<Change>> more = List.of(List.of());
      for (int total = size; total <= MOST_CHANGES; total++, more = extended(more, outputs)) {
        endings.addAll(more);
      }
      level.forEach(set -> tryEach(set, endings));
      level = extended(level, inputs);
    }
    return best;
  }

  /** Whether no recipe with one more change could do better. */
  private boolean isSettled() {
    return !best.isEmpty()
        && best.get(0).bits() + BITS_A_CHANGE * (best.get(0).changes().size() + 1)
            > points.length * (Chance.log2(1 / FINEST) - 1 - BITS_BY_CHANCE);
  }

  /** Each set with one more change, of a later difference than any that it has. */
  private static List<List<Change>> extended(List<List<Change>> sets, List<Change> changes) {
    List<List<Change>> longer = new ArrayList<>();
    for (List<Change> set : sets) {
      for (Change change : changes) {
        if (set.stream().allMatch(has -> has.difference().compareTo(change.difference()) < 0)) {
          longer.add(Change.join(set, change));
        }
      }
    }
    return longer;
  }

  private void tryEach(List<Change> input, List<List<Change>> endings) {
    List<Pose> orders = new ArrayList<>();
    poses.forEach(pointsOf(input), orders::add);
    for (List<Change> ending : endings) {
      List<Change> changes = Change.join(input, ending);
      Geometry geometry = new Geometry(pointsOf(changes));
      orders.forEach(order -> rate(changes, order.with(order.evaluation().run(geometry))));
    }
  }

  private DrawList pointsOf(List<Change> changes) {
    DrawList list = draw.with(changes).list();
    return list.withDraws(List.of(Tile.points(list.draws().get(0), points)));
  }

  /** Rates a pose as it is, with the best scale, with the best shift, and with both. */
  private void rate(List<Change> changes, Pose pose) {
    double[] offsets = new double[moved.length];
    Arrays.setAll(
        offsets, i -> pose.vertices().picture(i / 2, i % 2) - still.picture(i / 2, i % 2));
    double[] centred = centred(offsets);
    rate(changes, pose, offsets, 1, false);
    rate(changes, pose, offsets, dot(offsets, moved) / dot(offsets, offsets), false);
    rate(changes, pose, offsets, 1, true);
    rate(changes, pose, offsets, dot(centred, moved) / dot(centred, centred), true);
  }

  private void rate(
      List<Change> changes, Pose pose, double[] offsets, double scale, boolean shifts) {
    double[] left = new double[moved.length];
    Arrays.setAll(left, i -> moved[i] - scale * offsets[i]);
    float right = shifts ? (float) Math.rint(2 * mean(left, 0)) / 2 : 0;
    float down = shifts ? (float) Math.rint(2 * mean(left, 1)) / 2 : 0;
    double bits = -BITS_A_CHANGE * (changes.size() + (scale == 1 ? 0 : 1) + (shifts ? 1 : 0));
    for (int i = 0; i < left.length; i += 2) {
      double off = Unknowns.length(new double[] {left[i] - right, left[i + 1] - down}) / spread;
      bits += Chance.log2(1 / Math.max(FINEST, Math.min(1, off))) - BITS_BY_CHANCE;
    }
    boolean isGood = best.size() < KEPT || bits > best.get(KEPT - 1).bits();
    if (Double.isFinite(bits) && isGood && (!shifts || right != 0 || down != 0)) {
      List<Change> all = shifts ? Change.join(changes, Change.shift(right, down)) : changes;
      keep(
          new Recipe(scale == 1 ? all : Change.join(all, Change.scale((float) scale)), pose, bits));
    }
  }

  /** Of recipes that differ only in their factor, the best is kept. */
  private void keep(Recipe recipe) {
    best.add(recipe);
    best.sort(Comparator.comparingDouble(Recipe::bits).reversed());
    Set<List<Change>> seen = new HashSet<>();
    best.removeIf(
        it ->
            !seen.add(it.changes().stream().map(Recipes::withoutFactor).toList())
                || seen.size() > KEPT);
  }

  private static double mean(double[] xy, int axis) {
    double sum = 0;
    for (int i = axis; i < xy.length; i += 2) {
      sum += xy[i];
    }
    return 2 * sum / xy.length;
  }

  private static double[] centred(double[] xy) {
    double[] means = {mean(xy, 0), mean(xy, 1)};
    return IntStream.range(0, xy.length).mapToDouble(i -> xy[i] - means[i % 2]).toArray();
  }

  private static double dot(double[] a, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }

  private static Change withoutFactor(Change change) {
    return change.difference() == Difference.NOISE_SCALE ? Change.scale(1) : change;
  }
}
