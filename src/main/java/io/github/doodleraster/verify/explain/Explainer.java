package io.github.doodleraster.verify.explain;

import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Matcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Turns sets of changes into explanations. An exact match beats one within bounds, tight bounds
 * beat loose ones, and then a smaller set wins; but each change must earn its place by more than
 * chance.
 */
final class Explainer {
  private static final Comparator<Explanation> LIKELIEST =
      Comparator.comparing(it -> it.differences().toArray(Difference[]::new), Arrays::compare);

  private final Hypothesis intended;
  private final List<Change> catalogue;
  private final Matcher matcher;
  private final Chance chance;
  private final BiPredicate<List<Change>, List<Tolerance>> mayMatch;
  private final List<Tolerance> ladder;
  private final Comparator<List<Change>> order =
      Comparator.comparingInt(this::rank).thenComparingInt(List::size);

  /**
   * Those that an explanation may have: all that pass and are tighter than the intended scene's.
   */
  private final List<Tolerance> tolerances;

  private final Map<List<Change>, Optional<Comparison>> matches = new HashMap<>();

  /**
   * An explainer of one capture.
   *
   * @param unchanged the intended scene's tightest match
   * @param mayMatch a quick test that every set passes whose scene matches at some tolerances
   */
  Explainer(
      Hypothesis intended,
      List<Change> catalogue,
      Matcher matcher,
      Chance chance,
      Optional<Comparison> unchanged,
      BiPredicate<List<Change>, List<Tolerance>> mayMatch) {
    this.intended = intended;
    this.catalogue = catalogue;
    this.matcher = matcher;
    this.chance = chance;
    this.mayMatch = mayMatch;
    ladder = matcher.ladder(intended.list());
    matches.put(List.of(), unchanged);
    tolerances = ladder.stream().limit(rank(List.of())).filter(Tolerance::allowsMatch).toList();
  }

  /** If a set matches, the best explanations among it and its neighbours. */
  List<Explanation> near(List<Change> set) {
    return match(set).isEmpty() ? List.of() : best(neighbours(set));
  }

  /**
   * A set that matches, and those that might do as well or better. First it is cut down to its
   * smallest subset that matches as tightly. Then one change is replaced, or one added.
   */
  List<List<Change>> neighbours(List<Change> whole) {
    List<Change> set = Collections.min(subsets(whole), order);
    List<List<Change>> near = subsets(set);
    for (Change one : set) {
      catalogue.stream()
          .filter(other -> other.movesVertices() == one.movesVertices())
          .forEach(other -> near.add(Change.join(Change.without(set, one), other.on(one.draws()))));
    }
    if (rank(set) > 0) {
      // Changes of a pose may cancel, or nearly, so one is tried in the place of all.
      catalogue.stream()
          .filter(Change::movesVertices)
          .forEach(one -> near.add(Change.join(Change.ofPixels(set), one)));
      Change.ofPixels(catalogue).forEach(more -> near.add(Change.join(set, more)));
    }
    // A larger set gains nothing by matching as tightly, and that is slow to find out.
    List<Tolerance> tighter = tolerances.stream().limit(rank(set)).toList();
    near.removeIf(
        other ->
            other.size() > set.size()
                && !matches.containsKey(other)
                && tightest(other, tighter).isEmpty());
    return near;
  }

  private static List<List<Change>> subsets(List<Change> set) {
    List<List<Change>> subsets = new ArrayList<>(List.of(set));
    for (Change change : set) {
      subsets.addAll(subsets.stream().map(subset -> Change.without(subset, change)).toList());
    }
    return subsets;
  }

  /** Of some sets, those that match most tightly and are then smallest, each beyond chance. */
  List<Explanation> best(List<List<Change>> sets) {
    List<Explanation> matching =
        sets.stream()
            .filter(set -> rank(set) < tolerances.size())
            .map(set -> new Explanation(set, match(set).orElseThrow()))
            .sorted(Comparator.comparing(Explanation::changes, order).thenComparing(LIKELIEST))
            .toList();
    List<Explanation> best = new ArrayList<>();
    for (Explanation next : matching) {
      if (best.stream().allMatch(kept -> order.compare(kept.changes(), next.changes()) == 0)
          && best.stream().noneMatch(kept -> kept.differences().equals(next.differences()))
          && next.changes().stream().allMatch(change -> isNeeded(change, next))) {
        best.add(next);
      }
    }
    // Many a change would hide a sprite, and none of them is then shown by the picture.
    Predicate<Explanation> hides = it -> it.differences().contains(Difference.NOT_DRAWN);
    if (best.stream().anyMatch(hides)) {
      best.removeIf(hides.negate());
    }
    // Of those within the same bounds, the likeliest leaves the fewest pixels inexact.
    best.sort(Comparator.comparingLong(it -> it.match().inexact()));
    return best;
  }

  /** The place on the ladder of a set's tightest match. */
  private int rank(List<Change> set) {
    return match(set).map(it -> ladder.indexOf(it.tolerance())).orElse(ladder.size());
  }

  private boolean isNeeded(Change change, Explanation explanation) {
    List<Change> set = explanation.changes();
    List<Change> rest = Change.without(set, change);
    return rank(rest) > rank(set)
        && chance.needsChange(explanation.match(), intended.with(rest), match(rest), change, set);
  }

  private Optional<Comparison> match(List<Change> set) {
    return matches.computeIfAbsent(set, key -> tightest(set, tolerances));
  }

  private Optional<Comparison> tightest(List<Change> set, List<Tolerance> some) {
    if (some.isEmpty() || !mayMatch.test(set, some)) {
      return Optional.empty();
    }
    Hypothesis changed = intended.with(set);
    return matcher.tightest(changed.list(), changed.observed(), some);
  }
}
