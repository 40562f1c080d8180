package io.github.doodleraster.verify;

import io.github.doodleraster.verify.differences.Amendment;
import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.pixels.Comparison;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts explanations into words: what differs, and both ways out. */
final class Causes {
  private final Trial trial;

  Causes(Trial trial) {
    this.trial = trial;
  }

  /** Some changes as one clause. */
  String clause(List<Change> changes) {
    return changes.stream().map(this::clause).collect(Collectors.joining("; and "));
  }

  private String clause(Change change) {
    if (change.draws() == null) {
      return change.clause();
    }
    int[] sprites = trial.scene == null ? null : Amendment.spriteNumbers(trial.scene);
    List<Integer> numbers =
        change.draws().stream()
            .map(draw -> sprites == null ? draw : sprites[draw])
            .sorted()
            .toList();
    String some = numbers.stream().limit(8).map(String::valueOf).collect(Collectors.joining(", "));
    String more = numbers.size() > 8 ? " and " + (numbers.size() - 8) + " more" : "";
    return change.clause()
        + " (only "
        + (sprites == null ? "draw" : "sprite")
        + (numbers.size() > 1 ? "s " : " ")
        + some
        + more
        + ", counting from 0)";
  }

  /** The first explanation in full, and what each of the others has in its place. */
  List<String> lines(List<Explanation> explanations) {
    List<String> lines = new ArrayList<>();
    Set<String> told = new HashSet<>();
    for (Explanation explanation : explanations) {
      if (!lines.isEmpty() && explanation.changes().size() > 1) {
        lines.add(
            "equally: "
                + explanation.differences().stream()
                    .map(Difference::id)
                    .collect(Collectors.joining(" with ")));
      }
      String label = lines.isEmpty() ? "cause: " : "or: ";
      for (Change change : explanation.changes()) {
        if (told.add(clause(change))) {
          lines.add(
              label
                  + change.difference().id()
                  + ". "
                  + Wording.sentence(clause(change))
                  + size(change, explanation));
          lines.add("  change the port: " + change.difference().fix());
          if (!change.keys().isEmpty()) {
            lines.add("  or the scene: " + change.keys());
          }
        }
      }
    }
    return lines;
  }

  /** How much one of several changes does. For a lone one, the count of wrong pixels tells. */
  private String size(Change change, Explanation explanation) {
    Comparison fit = explanation.fit();
    if (explanation.changes().size() == 1
        || fit.reference().pose().given() != null
        || change.difference().stage() == Difference.Stage.WHOLE) {
      return "";
    }
    Comparison without =
        fit.with(Change.applyAll(Change.without(explanation.changes(), change), trial.right));
    int pixels = without.wrong().cardinality();
    return " It accounts for " + pixels + (pixels == 1 ? " pixel." : " pixels.");
  }
}
