package io.github.doodleraster.verify.explain;

import io.github.doodleraster.verify.check.Comparison;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What was found about a capture.
 *
 * @param reason why it has its verdict
 * @param comparison the capture against the right frame, as it was judged
 * @param passes whether that comparison passes, so that no pixel is held against the frame
 * @param explanations those that do equally well, likeliest first
 * @param free the pose that was measured, or null
 * @param hint changes that remove nearly all the error, where none removes it
 * @param draw the one draw that the reason is about, or -1
 */
public record Findings(
    Reason reason,
    Comparison comparison,
    boolean passes,
    List<Explanation> explanations,
    FreePose free,
    List<Change> hint,
    int draw) {
  /** What a wrong clock may look like in one frame. */
  private static final Set<Difference> OF_CLOCK =
      EnumSet.range(Difference.TIME_FLOOR, Difference.TIME_WRAPPED);

  /** Findings about a comparison that passes. */
  public static Findings passing(Reason reason, Comparison match) {
    return new Findings(reason, match, true, List.of(), null, List.of(), -1);
  }

  /** Findings about one that does not. */
  public static Findings failing(Reason reason, Comparison comparison) {
    return new Findings(reason, comparison, false, List.of(), null, List.of(), -1);
  }

  public Findings explainedBy(List<Explanation> some) {
    return new Findings(reason, comparison, passes, some, free, hint, draw);
  }

  /** These findings, naming a difference that no change stands for. */
  public Findings naming(Difference difference) {
    return explainedBy(List.of(new Explanation(List.of(Change.of(difference)), comparison)));
  }

  /** These findings with the pose that was measured. */
  public Findings in(FreePose pose) {
    return new Findings(reason, comparison, passes, explanations, pose, hint, draw);
  }

  public Findings hinting(List<Change> changes) {
    return new Findings(reason, comparison, passes, explanations, free, changes, draw);
  }

  public Findings because(Reason other) {
    return because(other, -1);
  }

  /** These findings with another reason, which is about one draw. */
  Findings because(Reason other, int itsDraw) {
    return new Findings(other, comparison, passes, explanations, free, hint, itsDraw);
  }

  /** Whether a wrong clock alone could have led to these findings. */
  public boolean mayBeOfClock() {
    return explanations.isEmpty()
        ? reason == Reason.OTHER_POSE || reason == Reason.NOT_THIS_POSE
        : explanations.get(0).differences().stream().allMatch(OF_CLOCK::contains);
  }

  /**
   * These findings as those on the first frame that shows a wrong clock, which may be any of some.
   */
  public Findings ofClock(List<Change> faults) {
    return because(faults.isEmpty() ? Reason.WRONG_CLOCK : Reason.EXPLAINED)
        .explainedBy(faults.stream().map(it -> new Explanation(List.of(it), comparison)).toList());
  }

  /** The comparison of the likeliest explanation, or else the one with the right frame. */
  public Comparison match() {
    return explanations.isEmpty() ? comparison : explanations.get(0).match();
  }

  /** Whether a changed scene passes. A difference that is only named has no such match. */
  public boolean hasChangedMatch() {
    return match() != comparison;
  }
}
