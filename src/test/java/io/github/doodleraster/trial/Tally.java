package io.github.doodleraster.trial;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The counts of a trial's results. */
record Tally(List<Result> results) {
  private static final String GROUP = "%-18s %-9s %-11s %-8s";
  private static final String COUNTS = "%-49s %6s %6s %11s %17s %12s %6s %8s%n";

  List<Result> graded(Grade grade) {
    return results.stream().filter(result -> result.grade() == grade).toList();
  }

  /** The results of the ways that are meant to decide. */
  Tally deciding() {
    return new Tally(results.stream().filter(Result::shouldDecide).toList());
  }

  /** A line for each device, way and kind of port, and then the sums. */
  String table() {
    StringBuilder table = new StringBuilder();
    table.append(
        COUNTS.formatted(
            GROUP.formatted("device", "way", "port", "decides"),
            "frames",
            "true",
            "false pass",
            "false accusation",
            "cannot tell",
            "error",
            "seconds"));
    Map<String, List<Result>> groups =
        results.stream()
            .collect(Collectors.groupingBy(Tally::group, TreeMap::new, Collectors.toList()));
    groups.forEach((group, members) -> table.append(new Tally(members).line(group)));
    table.append(line("all"));
    table.append(deciding().line("all that are meant to decide"));
    return table.toString();
  }

  private static String group(Result result) {
    Row row = result.row();
    String decides = result.shouldDecide() ? "yes" : "no";
    return GROUP.formatted(row.device(), result.way(), row.truth(), decides);
  }

  private String line(String label) {
    double seconds = results.stream().mapToDouble(Result::seconds).sum();
    return String.format(
        Locale.ROOT,
        COUNTS,
        label,
        results.size(),
        graded(Grade.TRUE).size(),
        graded(Grade.FALSE_PASS).size(),
        graded(Grade.FALSE_ACCUSATION).size(),
        graded(Grade.CANNOT_TELL).size(),
        graded(Grade.ERROR).size(),
        Math.round(seconds));
  }
}
