package io.github.doodleraster.verify;

import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.fit.FittedPose;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.search.Lead;
import java.util.List;
import java.util.function.Supplier;

/**
 * What was decided.
 *
 * @param finding why
 * @param comparison the capture against the right frame, as it was judged
 * @param explanations those that do equally well, likeliest first
 * @param unseen the differences that a match does not rule out
 * @param fitted the pose that was fitted to the picture, or null
 * @param lead how near a search came that explained nothing, or null
 */
record Conclusion(
    Finding finding,
    Comparison comparison,
    List<Explanation> explanations,
    Supplier<List<Difference>> unseen,
    FittedPose fitted,
    Lead lead) {
  /** A conclusion that names nothing. */
  Conclusion(Finding finding, Comparison comparison) {
    this(finding, comparison, List.of(), List::of, null, null);
  }

  /** A mismatch that is explained. */
  Conclusion(List<Explanation> explanations, Comparison comparison) {
    this(Finding.EXPLAINED, comparison, explanations, List::of, null, null);
  }

  /** This conclusion, naming a difference that no change stands for. */
  Conclusion naming(Difference difference) {
    Explanation named = new Explanation(List.of(Change.named(difference)), comparison);
    return new Conclusion(finding, comparison, List.of(named), unseen, fitted, lead);
  }

  Conclusion withUnseen(Supplier<List<Difference>> differences) {
    return new Conclusion(finding, comparison, explanations, differences, fitted, lead);
  }

  Conclusion with(FittedPose pose) {
    return new Conclusion(finding, comparison, explanations, unseen, pose, lead);
  }

  Conclusion with(Lead nearest) {
    return new Conclusion(finding, comparison, explanations, unseen, fitted, nearest);
  }
}
