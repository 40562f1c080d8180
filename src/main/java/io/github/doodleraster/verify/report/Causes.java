package io.github.doodleraster.verify.report;

import io.github.doodleraster.io.codec.Json;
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
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts explanations into words: what differs, and both ways out. */
final class Causes {
  private static final int MOST_NUMBERS = 4;

  private final Given given;
  private final Hypothesis intended;

  Causes(Given given, Hypothesis intended) {
    this.given = given;
    this.intended = intended;
  }

  /** Some changes as one clause. */
  String clause(List<Change> changes) {
    return changes.stream().map(this::clause).collect(Collectors.joining("; and "));
  }

  private String clause(Change change) {
    if (change.difference() == Difference.DRAW_ORDER) {
      List<Integer> order = ((List<?>) change.value()).stream().map(Integer.class::cast).toList();
      return Advice.clause(change)
          + ": "
          + draws(
              order.stream().filter(draw -> !order.get(draw).equals(draw)).toList(), draw -> "");
    }
    return Advice.clause(change)
        + (change.draws() == null ? "" : " (only " + draws(change.draws()) + ")");
  }

  /**
   * Some draws in their order, by the numbers of their sprites if there is a scene, and by their
   * textures' names.
   */
  String draws(Set<Integer> draws) {
    return draws(draws.stream().sorted().toList(), draw -> "");
  }

  /** The same in any order, with more about each. */
  String draws(List<Integer> draws, IntFunction<String> more) {
    StringJoiner some = new StringJoiner(", ");
    for (int draw : draws.subList(0, Math.min(draws.size(), MOST_NUMBERS))) {
      some.add(
          given.numbersOf(List.of(draw)).get(0)
              + given
                  .list()
                  .draws()
                  .get(draw)
                  .texture()
                  .name()
                  .map(name -> " " + Json.quote(name))
                  .orElse("")
              + more.apply(draw));
    }
    return (given.scene() == null ? "draw" : "sprite")
        + (draws.size() > 1 ? "s " : " ")
        + some
        + (draws.size() > MOST_NUMBERS ? " and " + (draws.size() - MOST_NUMBERS) + " more" : "");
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
    Hypothesis rest = intended.with(Change.without(explanation.changes(), change));
    Pictures with = Pictures.of(match, new BitSet());
    Pictures without = Pictures.of(match.with(rest.list(), rest.observed()), new BitSet());
    IntStream mended =
        IntStream.range(0, with.expected().length)
            .filter(at -> without.levels(at) > with.levels(at));
    return Optional.of(mended.map(without::levels).summaryStatistics());
  }
}
