package io.github.doodleraster.verify.explain;

import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Matcher;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Lists the differences that a match does not rule out: they pass too, or fail only by chance. */
public final class Unseen {
  /** What the judgement of a measured pose tells. Of other changes of a pose it tells nothing. */
  private static final Set<Difference> JUDGED =
      Set.of(Difference.NO_WOBBLE, Difference.HASH_UNCENTRED, Difference.HASH_COLLAPSED);

  private Unseen() {}

  /** Those of which some usual change is not ruled out. */
  public static List<Difference> in(
      Comparison match,
      Hypothesis intended,
      List<Change> catalogue,
      Matcher matcher,
      Chance chance) {
    float[] measured = match.reference().pose().measured();
    Matcher its =
        measured == null ? matcher.on(match.reference().pose().gpus()) : matcher.fixedAt(measured);
    List<Tolerance> passing =
        its.ladder(intended.list()).stream().filter(Tolerance::allowsMatch).toList();
    Set<Difference> unseen = EnumSet.noneOf(Difference.class);
    for (Change change : catalogue) {
      if (!change.isUsual() || unseen.contains(change.difference())) {
        continue;
      }
      Hypothesis changed = intended.with(List.of(change));
      Predicate<Comparison> holdsItsOwn =
          rival ->
              passing.indexOf(rival.tolerance()) <= passing.indexOf(match.tolerance())
                  || !chance.needsChange(
                      match, changed, Optional.of(rival), change, List.of(change));
      boolean isUnseen =
          measured != null && change.movesVertices()
              ? !JUDGED.contains(change.difference())
              : its.tightest(changed.list(), changed.observed(), passing)
                  .filter(holdsItsOwn)
                  .isPresent();
      if (isUnseen) {
        unseen.add(change.difference());
      }
    }
    return List.copyOf(unseen);
  }
}
