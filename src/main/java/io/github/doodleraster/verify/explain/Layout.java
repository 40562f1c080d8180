package io.github.doodleraster.verify.explain;

import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.verify.check.Damage;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.pose.Area;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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

  private final Hypothesis hypothesis;
  private final Reference reference;
  private final Observed observed;
  private final BitSet wrong;

  /**
   * The change that has left the fewest pixels wrong, or null; and how many a better one leaves.
   */
  private Change best;

  private int toBeat;

  private Layout(Hypothesis hypothesis, Reference reference) {
    this.hypothesis = hypothesis;
    this.reference = reference;
    observed = hypothesis.observed();
    wrong = wrongIn(reference.render());
    toBeat = wrong.cardinality() / 2;
  }

  /**
   * Some changes with the one more that mends most pixels; or none, unless it mends half of them.
   * What they say of scissors and missing draws is measured again.
   *
   * @param like gives the device and the pose
   */
  static List<Change> best(Hypothesis intended, List<Change> found, Reference like) {
    List<Change> kept = found.stream().filter(it -> !(it.value() instanceof Scissor)).toList();
    Hypothesis changed = intended.with(kept);
    Layout layout = new Layout(changed, found.isEmpty() ? like : like.of(changed.list()));
    Damage damage = Damage.of(layout.reference.vertices(), layout.wrong);
    if (!damage.draws().isEmpty()) {
      layout.tryEach(damage);
    }
    return layout.best == null ? List.of() : Change.join(kept, layout.best);
  }

  private void tryEach(Damage damage) {
    List<Integer> all = damage.draws();
    List<Integer> worst = all.stream().limit(MOST_DRAWS).toList();
    double half = damage.shares()[all.get(0)] / 2;
    Set<Set<Integer>> scopes = new LinkedHashSet<>();
    worst.forEach(draw -> scopes.add(Set.of(draw)));
    scopes.add(all.stream().filter(it -> damage.shares()[it] > half).collect(Collectors.toSet()));
    scopes.add(Set.copyOf(all));
    scopes.forEach(this::tryHiding);
    if (damage.isInOverlaps()) {
      tryOrders(worst);
    }
  }

  private int[] draw(Change change) {
    return reference.of(hypothesis.with(List.of(change)).list()).render();
  }

  private void offer(Change change, int[] frame) {
    int left = wrongIn(frame).cardinality();
    if (left < toBeat) {
      best = change;
      toBeat = left;
    }
  }

  private BitSet wrongIn(int[] frame) {
    return observed.where(at -> observed.error(at, frame) > FEW_LEVELS);
  }

  /** Leaves some draws out, and then lets them back in wherever the capture shows them. */
  private void tryHiding(Set<Integer> draws) {
    Change notDrawn = Change.notDrawn().on(draws);
    int[] hidden = draw(notDrawn);
    offer(notDrawn, hidden);

    int[] drawn = reference.render();
    Area frame = new Area(0, 0, observed.width(), observed.height());
    int[] theirs =
        IntStream.range(0, hidden.length).filter(at -> hidden[at] != drawn[at]).toArray();
    Area all = frame.around(IntStream.of(theirs));
    Area shown =
        frame.around(
            IntStream.of(theirs)
                .filter(at -> observed.error(at, drawn) < observed.error(at, hidden)));
    if (shown.size() > 0 && !shown.equals(all)) {
      int[] cut = hidden.clone();
      for (int y = shown.top(); y < shown.bottom(); y++) {
        int at = y * frame.width() + shown.left();
        System.arraycopy(drawn, at, cut, at, shown.width());
      }
      // A side that cuts nothing off is the frame's own.
      int left = shown.left() == all.left() ? 0 : shown.left();
      int top = shown.top() == all.top() ? 0 : shown.top();
      int right = shown.right() == all.right() ? frame.right() : shown.right();
      int bottom = shown.bottom() == all.bottom() ? frame.bottom() : shown.bottom();
      Scissor scissor = new Scissor(left, frame.bottom() - bottom, right - left, bottom - top);
      offer(Change.of(Difference.SCISSOR, Key.SCISSOR.is(scissor)).on(draws), cut);
    }
  }

  /** Puts each of some draws in the place of each other, and reverses all. */
  private void tryOrders(List<Integer> draws) {
    List<Integer> usual = IntStream.of(hypothesis.draws()).boxed().toList();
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
    for (List<Integer> order : orders) {
      Change change = Change.of(Difference.DRAW_ORDER, Key.ORDER.is(order));
      offer(change, draw(change));
    }
  }
}
