package io.github.doodleraster.verify.explain;

import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Damage;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.pose.Area;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the changes that only the whole frame shows, from the draws that are wrong: which are
 * drawn, within which scissor, and in which order.
 */
final class Layout {
  /** So many of the draws that are most wrong are tried one by one. */
  private static final int MOST_DRAWS = 4;

  /** In levels, over all channels: what rounding may leave. */
  private static final int FEW_LEVELS = 8;

  private final Hypothesis right;
  private final Reference closest;
  private final Damage damage;

  /**
   * The changes that were tried, by how many pixels they leave wrong. Of equal ones the first
   * stays.
   */
  private final TreeMap<Long, Change> byWrong = new TreeMap<>();

  private Layout(Hypothesis right, Reference closest) {
    this.right = right;
    this.closest = closest;
    damage = Damage.of(new Comparison(closest, right.observed(), Tolerance.EXACT), false);
  }

  /** The change that mends most pixels, if it mends half of them. */
  static Optional<Change> best(Hypothesis right, Reference closest) {
    Layout layout = new Layout(right, closest);
    // None of these is off by only a little.
    List<Integer> wrong =
        layout.damage.look() == Damage.Look.SLIGHT ? List.of() : layout.damage.draws();
    List<Integer> worst = wrong.stream().limit(MOST_DRAWS).toList();
    Set<Set<Integer>> scopes = new LinkedHashSet<>();
    worst.forEach(draw -> scopes.add(Set.of(draw)));
    double[] shares = layout.damage.shares();
    scopes.add(
        wrong.stream()
            .filter(it -> shares[it] > shares[wrong.get(0)] / 2)
            .collect(Collectors.toSet()));
    scopes.add(Set.copyOf(wrong));
    scopes.stream().filter(scope -> !scope.isEmpty()).forEach(layout::tryHiding);
    if (layout.damage.isInOverlaps() && !wrong.isEmpty()) {
      layout.tryOrders(worst);
    }
    return layout.byWrong.headMap(layout.wrongIn(closest.render()) / 2).values().stream()
        .findFirst();
  }

  private int[] tryOne(Change change) {
    int[] frame = closest.with(closest.pose().of(right.with(List.of(change)).list())).render();
    byWrong.putIfAbsent(wrongIn(frame), change);
    return frame;
  }

  private long wrongIn(int[] frame) {
    return IntStream.range(0, frame.length)
        .filter(at -> right.observed().error(at, frame) > FEW_LEVELS)
        .count();
  }

  /** Leaves some draws out, and then lets them back in wherever the capture shows them. */
  private void tryHiding(Set<Integer> draws) {
    int[] hidden = tryOne(Change.notDrawn().on(draws));
    int[] drawn = closest.render();
    Observed observed = right.observed();
    Area frame = Area.of(right.list());
    int[] theirs =
        IntStream.range(0, hidden.length).filter(at -> hidden[at] != drawn[at]).toArray();
    Area all = frame.around(IntStream.of(theirs));
    Area shown =
        frame.around(
            IntStream.of(theirs)
                .filter(at -> observed.error(at, drawn) < observed.error(at, hidden)));
    if (shown.size() > 0 && !shown.equals(all)) {
      // A side that cuts nothing off is the frame's own.
      int left = shown.left() == all.left() ? 0 : shown.left();
      int top = shown.top() == all.top() ? 0 : shown.top();
      int end = shown.right() == all.right() ? frame.right() : shown.right();
      int bottom = shown.bottom() == all.bottom() ? frame.bottom() : shown.bottom();
      Scissor scissor = new Scissor(left, frame.bottom() - bottom, end - left, bottom - top);
      tryOne(Change.of(Difference.SCISSOR, Key.SCISSOR.is(scissor)).on(draws));
    }
  }

  /** Puts each of some draws in the place of each other, and reverses all. */
  private void tryOrders(List<Integer> draws) {
    List<Integer> usual = IntStream.of(right.draws()).boxed().toList();
    Set<List<Integer>> orders = new LinkedHashSet<>();
    for (int moved : draws) {
      for (int place : draws) {
        List<Integer> order = new ArrayList<>(usual);
        order.add(place, order.remove(moved));
        orders.add(order);
      }
    }
    orders.add(usual.stream().sorted(Comparator.reverseOrder()).toList());
    orders.remove(usual);
    orders.forEach(order -> tryOne(Change.of(Difference.DRAW_ORDER, Key.ORDER.is(order))));
  }
}
