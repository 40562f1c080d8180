package io.github.doodleraster.verify.report;

import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.explain.Change;
import io.github.doodleraster.verify.explain.Difference;
import io.github.doodleraster.verify.explain.Explanation;
import io.github.doodleraster.verify.explain.Given;
import io.github.doodleraster.verify.explain.Hypothesis;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts explanations into words: what differs, and both ways out. */
final class Causes {
  private static final int MOST_NUMBERS = 8;

  private final Given given;
  private final Hypothesis right;

  Causes(Given given, Hypothesis right) {
    this.given = given;
    this.right = right;
  }

  /** Some changes as one clause. */
  String clause(List<Change> changes) {
    return changes.stream().map(this::clause).collect(Collectors.joining("; and "));
  }

  private String clause(Change change) {
    return Advice.clause(change)
        + (change.draws() == null ? "" : " (only " + draws(change.draws()) + ")");
  }

  /** Some draws, by the numbers of their sprites if there is a scene. */
  String draws(Set<Integer> draws) {
    int[] sprites = given.scene() == null ? right.draws() : Hypothesis.spriteNumbers(given.scene());
    Stream<Integer> numbers =
        draws.stream().map(draw -> sprites[draw]).sorted().limit(MOST_NUMBERS);
    return (given.scene() == null ? "draw" : "sprite")
        + (draws.size() > 1 ? "s " : " ")
        + numbers.map(String::valueOf).collect(Collectors.joining(", "))
        + (draws.size() > MOST_NUMBERS ? " and " + (draws.size() - MOST_NUMBERS) + " more" : "")
        + ", counting from 0";
  }

  /** The first explanation in full, and what each of the others has in its place. */
  List<String> lines(List<Explanation> explanations) {
    List<String> lines = new ArrayList<>();
    Set<Change> told = new HashSet<>();
    for (Explanation explanation : explanations) {
      boolean isSet = explanation.changes().size() > 1;
      if (!lines.isEmpty() && isSet) {
        Stream<String> ids = explanation.differences().stream().map(Difference::id);
        lines.add("equally: " + ids.collect(Collectors.joining(" with ")));
      }
      String label = lines.isEmpty() ? "cause: " : "or: ";
      for (Change change : explanation.changes().stream().filter(told::add).toList()) {
        // For a lone change, the count of pixels that differ tells its size.
        String size = isSet ? levels(change, explanation).map(Causes::size).orElse("") : "";
        lines.add(label + change.difference().id() + ". " + Advice.sentence(clause(change)) + size);
        lines.add("  change the port: " + Advice.fix(change.difference()));
        if (change.isOfScene()) {
          lines.add("  or the scene: " + Advice.keys(change));
        }
      }
    }
    return lines;
  }

  private static String size(IntSummaryStatistics levels) {
    return " It accounts for "
        + levels.getCount()
        + (levels.getCount() == 1 ? " pixel." : " pixels.");
  }

  /** How far off each pixel is that one change mends, when the others are allowed for. */
  Optional<IntSummaryStatistics> levels(Change change, Explanation explanation) {
    Comparison match = explanation.match();
    // A measured pose stays where it is, whatever is done to the hash.
    if (change.settings().isEmpty() || change.movesVertices() && match.isMeasured()) {
      return Optional.empty();
    }
    Hypothesis rest = right.with(Change.without(explanation.changes(), change));
    Pictures with = Pictures.of(match, new BitSet());
    Pictures without = Pictures.of(match.with(rest.list(), rest.observed()), new BitSet());
    IntStream mended =
        IntStream.range(0, with.expected().length)
            .filter(at -> without.levels(at) > with.levels(at));
    return Optional.of(mended.map(without::levels).summaryStatistics());
  }
}
