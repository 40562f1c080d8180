package io.github.doodleraster.verify.search;

import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.differences.PoseChanges;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Meshes;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.PoseSearch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds the changes that put a few vertices of one draw where they were measured. A wrong input
 * gives a hash no nearer result than any other, so its changes are tried in every combination; a
 * scale and a shift are solved for.
 */
final class Recipes {
  /** So many vertices tell any two recipes apart, and are quick to run. */
  static final int POINTS = 10;

  private static final int MOST_CHANGES = 3;
  private static final int KEPT = 4;

  /** A change is one of some hundred, so by chance it gains as many bits. */
  private static final double BITS_A_CHANGE = 7;

  /** An H100's sine leaves about 64 offsets, so no point is worth more than one of those. */
  private static final double FINEST = 1.0 / 64;

  /** What a point is worth by chance on average, if the hash gives x and y the same number. */
  private static final double BITS_BY_CHANCE = 1.44;

  /** Ten bits for 1 chance in 1,000, and five for the orders of the devices. */
  static final double CONVINCING_BITS = 15;

  /**
   * Some changes, and how well they do.
   *
   * @param pose that of the points, which says on which devices and in which order
   * @param scale the measured factor among the changes, or 1
   * @param bits how far beyond chance the points agree
   */
  record Recipe(List<Change> changes, Pose pose, float scale, double bits) {
    boolean hasScale() {
      return scale != 1;
    }
  }

  private final Hypothesis draw;
  private final int[] points;
  private final PoseSearch poses;
  private final Map<Mesh, Mesh> meshes = new IdentityHashMap<>();
  private final Vertices still;

  /** How far each point has moved along x and along y, in pixels; and the spread of that. */
  private final double[] moved;

  private final double spread;
  private final List<Recipe> best = new ArrayList<>();

  /**
   * A search for one draw.
   *
   * @param draw the right hypothesis with that draw alone
   * @param points vertices of its mesh
   * @param measured the x and y of each in the picture
   */
  Recipes(Hypothesis draw, int[] points, double[] measured, PoseSearch poses) {
    this.draw = draw;
    this.points = points;
    this.poses = poses;
    still = poses.usual(pointsOf(List.of(PoseChanges.still()))).vertices();
    moved =
        IntStream.range(0, measured.length)
            .mapToDouble(i -> measured[i] - still.picture(i / 2, i % 2))
            .toArray();
    double[] mean = mean(moved);
    spread =
        Math.sqrt(
            IntStream.range(0, moved.length)
                    .mapToDouble(i -> (moved[i] - mean[i % 2]) * (moved[i] - mean[i % 2]))
                    .sum()
                / points.length);
  }

  /** The best few recipes that some changes make, best first. */
  List<Recipe> among(List<Change> changes) {
    List<Change> inputs =
        changes.stream().filter(c -> c.difference().stage() == Difference.Stage.HASH).toList();
    List<Change> outputs =
        changes.stream()
            .filter(
                c ->
                    c.difference() == Difference.HASH_UNCENTRED
                        || c.difference() == Difference.HASH_SWIZZLE)
            .toList();
    Set<Long> seen = new HashSet<>();
    List<List<Change>> level = List.of(List.of());
    for (int size = 0; size <= MOST_CHANGES && !isSettled(); size++) {
      // A set that gives the pose of an earlier one adds nothing, and nor do those built on it.
      level =
          level.stream()
              .filter(set -> seen.add(poses.usual(pointsOf(set)).vertices().digest()))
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
            > points.length * (log2(1 / FINEST) - 1 - BITS_BY_CHANCE);
  }

  /** Each set with one more change, of a later difference than any that it has. */
  private static List<List<Change>> extended(List<List<Change>> sets, List<Change> changes) {
    List<List<Change>> longer = new ArrayList<>();
    for (List<Change> set : sets) {
      changes.stream()
          .filter(
              change ->
                  set.stream().allMatch(has -> has.difference().compareTo(change.difference()) < 0))
          .forEach(change -> longer.add(Change.join(set, List.of(change))));
    }
    return longer;
  }

  private void tryEach(List<Change> input, List<List<Change>> endings) {
    List<Pose> orders = new ArrayList<>();
    poses.forEach(pointsOf(input), orders::add);
    for (List<Change> ending : endings) {
      List<Change> changes = Change.join(input, ending);
      Geometry geometry = new Geometry(pointsOf(changes));
      orders.forEach(
          order ->
              rate(
                  changes,
                  ending.isEmpty() ? order : order.with(order.evaluation().run(geometry))));
    }
  }

  private DrawList pointsOf(List<Change> changes) {
    DrawList list = Change.applyAll(changes, draw).list();
    Draw only = list.draws().get(0);
    return list.withDraws(
        List.of(
            only.withMesh(
                meshes.computeIfAbsent(only.mesh(), mesh -> Meshes.of(mesh, points, new int[0])))));
  }

  /** Rates a pose as it is, with the best scale, with the best shift, and with both. */
  private void rate(List<Change> changes, Pose pose) {
    double[] offsets = new double[moved.length];
    Arrays.setAll(
        offsets, i -> pose.vertices().picture(i / 2, i % 2) - still.picture(i / 2, i % 2));
    double[] meanOffset = mean(offsets);
    double[] meanMove = mean(moved);
    for (int form = 0; form < 4; form++) {
      boolean scales = form % 2 == 1;
      boolean shifts = form >= 2;
      double together = 0;
      double squared = 0;
      for (int i = 0; i < moved.length; i++) {
        double offset = offsets[i] - (shifts ? meanOffset[i % 2] : 0);
        together += offset * moved[i];
        squared += offset * offset;
      }
      double scale = scales ? together / squared : 1;
      double right = shifts ? Math.rint(2 * (meanMove[0] - scale * meanOffset[0])) / 2 : 0;
      double down = shifts ? Math.rint(2 * (meanMove[1] - scale * meanOffset[1])) / 2 : 0;
      double bits = -BITS_A_CHANGE * (changes.size() + Integer.bitCount(form));
      for (int i = 0; i < moved.length; i += 2) {
        double x = moved[i] - scale * offsets[i] - right;
        double y = moved[i + 1] - scale * offsets[i + 1] - down;
        bits +=
            log2(1 / Math.max(FINEST, Math.min(1, Math.sqrt(x * x + y * y) / spread)))
                - BITS_BY_CHANCE;
      }
      boolean isGood = best.size() < KEPT || bits > best.get(KEPT - 1).bits();
      if (Double.isFinite(bits) && isGood && (!shifts || right != 0 || down != 0)) {
        List<Change> all =
            shifts
                ? Change.join(changes, List.of(PoseChanges.shift((float) right, (float) down)))
                : changes;
        keep(new Recipe(all, pose, (float) scale, bits));
      }
    }
  }

  private void keep(Recipe recipe) {
    Predicate<Recipe> same =
        other ->
            Change.key(other.changes()).equals(Change.key(recipe.changes()))
                && other.hasScale() == recipe.hasScale();
    if (best.stream().filter(same).allMatch(other -> other.bits() < recipe.bits())) {
      best.removeIf(same);
      best.add(recipe);
      best.sort(Comparator.comparingDouble(Recipe::bits).reversed());
      best.subList(Math.min(KEPT, best.size()), best.size()).clear();
    }
  }

  private static double[] mean(double[] xy) {
    double[] mean = new double[2];
    for (int i = 0; i < xy.length; i++) {
      mean[i % 2] += 2 * xy[i] / xy.length;
    }
    return mean;
  }

  private static double log2(double x) {
    return x == 1 ? 0 : StrictMath.log(x) / StrictMath.log(2);
  }
}
