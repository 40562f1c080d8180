package io.github.doodleraster.verify.differences;

import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.model.Hypothesis;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * One way of making a {@link Difference}: a small edit of the draws, or of how the capture is read.
 *
 * @param difference what it is called
 * @param clause what happened, with any figure that was measured
 * @param keys what makes a scene file say so, or nothing if a scene cannot
 * @param edit the edit
 * @param isOfDraws whether it edits each draw by itself, and so can hold for some only
 * @param usual whether it is a usual form of the difference, which a good scene must show
 * @param draws the numbers of the draws that it holds for, or null for all
 */
public record Change(
    Difference difference,
    String clause,
    String keys,
    UnaryOperator<Hypothesis> edit,
    boolean isOfDraws,
    boolean usual,
    Set<Integer> draws) {

  /** A usual change of every draw. In its keys, ' stands for a quote. */
  static Change of(Difference difference, String keys, UnaryOperator<Hypothesis> edit) {
    return new Change(
        difference, difference.clause(), keys.replace('\'', '"'), edit, false, true, null);
  }

  /** A difference that is only named. */
  public static Change named(Difference difference) {
    return of(difference, "", hypothesis -> hypothesis);
  }

  /** A usual change that edits each draw. */
  static Change ofDraws(Difference difference, String keys, UnaryOperator<Draw> edit) {
    Change all = of(difference, keys, hypothesis -> hypothesis.withEachDraw(edit));
    return new Change(difference, all.clause, all.keys, all.edit, true, true, null);
  }

  /** The same for an edit of the frame's settings. */
  static Change ofFrame(Difference difference, String keys, UnaryOperator<DrawList> edit) {
    return of(difference, keys, hypothesis -> hypothesis.with(edit.apply(hypothesis.list())));
  }

  /** This change in other words. */
  public Change saying(String words) {
    return new Change(difference, words, keys, edit, isOfDraws, usual, draws);
  }

  /** This change as a rare form of its difference. */
  Change rare() {
    return new Change(difference, clause, keys, edit, isOfDraws, false, draws);
  }

  /** This change for some draws only, or for all if that is null. */
  public Change on(Set<Integer> some) {
    return new Change(difference, clause, keys, edit, isOfDraws, usual, some);
  }

  /** The hypothesis with this change. */
  public Hypothesis applyTo(Hypothesis hypothesis) {
    Hypothesis all = edit.apply(hypothesis);
    if (draws == null) {
      return all;
    }
    List<Draw> mixed = new ArrayList<>(hypothesis.list().draws());
    draws.forEach(draw -> mixed.set(draw, all.list().draws().get(draw)));
    return hypothesis.with(hypothesis.list().withDraws(mixed));
  }

  /** Whether another change is of the same difference, and holds for one of the same draws. */
  public boolean overlaps(Change other) {
    return difference == other.difference
        && (draws == null || other.draws == null || !Collections.disjoint(draws, other.draws));
  }

  /**
   * Some changes with more, which replace any that they overlap and extend any that they repeat.
   */
  public static List<Change> join(List<Change> some, List<Change> more) {
    List<Change> all = new ArrayList<>(some);
    for (Change change : more) {
      Set<Integer> union = change.draws == null ? null : new TreeSet<>(change.draws);
      all.stream()
          .filter(has -> union != null && has.draws != null && has.clause.equals(change.clause))
          .forEach(has -> union.addAll(has.draws));
      all.removeIf(change.on(union)::overlaps);
      all.add(change.on(union));
    }
    all.sort(Comparator.comparing(Change::difference));
    return all;
  }

  /** Some changes but one. */
  public static List<Change> without(List<Change> changes, Change one) {
    return changes.stream().filter(other -> other != one).toList();
  }

  /** Whether it changes the pose. */
  public boolean movesVertices() {
    return difference.movesVertices();
  }

  /**
   * What tells one set of changes from another. So no two changes may have the same words and keys.
   */
  public static List<String> key(List<Change> changes) {
    return changes.stream()
        .map(change -> change.clause + change.keys + change.draws)
        .sorted()
        .toList();
  }

  /** The hypothesis with several changes. Their order in the list plays no part. */
  public static Hypothesis applyAll(List<Change> changes, Hypothesis hypothesis) {
    // These may edit sprites, and so need the draws as a scene gave them.
    Set<Difference> first =
        Set.of(
            Difference.HASH_WORLD_SPACE, Difference.ATLAS_BLEED, Difference.TEXTURE_PREMULTIPLIED);
    Comparator<Change> order =
        Comparator.comparing((Change change) -> !first.contains(change.difference))
            .thenComparing(Change::difference);
    Hypothesis changed = hypothesis;
    for (Change change : changes.stream().sorted(order).toList()) {
      changed = change.applyTo(changed);
    }
    return changed;
  }
}
