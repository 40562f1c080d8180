package io.github.doodleraster.verify;

import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.report.Overlay;
import io.github.doodleraster.verify.report.Pictures;
import io.github.doodleraster.verify.report.Ranges;
import io.github.doodleraster.verify.report.Report;
import io.github.doodleraster.verify.report.Summary;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/** Gathers what a report shows of a conclusion. */
final class ReportData {
  private final Conclusion conclusion;
  private final Pictures pictures;

  ReportData(Conclusion conclusion, FrameDiff diff) {
    this.conclusion = conclusion;
    pictures = pictures(diff);
  }

  Report report(Summary summary) {
    Comparison comparison = conclusion.comparison();
    return new Report(
        summary,
        pictures,
        Ranges.of(comparison, pictures),
        Overlay.of(comparison.reference().vertices(), conclusion.fitted()));
  }

  /** The changes of the likeliest explanation, each with its size. */
  List<Summary.Named> differences() {
    return conclusion.explanations().stream()
        .limit(1)
        .flatMap(
            set ->
                set.changes().stream()
                    .map(one -> new Summary.Named(one.difference().id(), size(one, set))))
        .toList();
  }

  /** The pixels that stay wrong when all the other changes are allowed for. */
  private Optional<IntSummaryStatistics> size(Change change, Explanation set) {
    Hypothesis right = conclusion.comparison().hypothesis();
    boolean isOnlyNamed =
        change.difference().stage() == Difference.Stage.WHOLE || change.applyTo(right) == right;
    // A fitted or given pose stays where it is, whatever is done to the hash.
    if (isOnlyNamed || change.movesVertices() && set.fit().reference().pose().given() != null) {
      return Optional.empty();
    }
    List<Change> others = Change.without(set.changes(), change);
    Pictures without =
        others.isEmpty() ? pictures : pictures(set.fit().with(Change.applyAll(others, right)));
    return Optional.of(without.wrong().stream().map(without::levels).summaryStatistics());
  }

  private static Pictures pictures(Comparison comparison) {
    Reference reference = comparison.reference();
    return pictures(
        new FrameDiff(reference, comparison.observed(), reference.render(), comparison.wrong()));
  }

  private static Pictures pictures(FrameDiff diff) {
    return new Pictures(diff.observed().width(), diff.expected(), diff.actual(), diff.wrong());
  }
}
