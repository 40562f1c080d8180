package io.github.doodleraster.verify.pose;

/**
 * Whether a stage draws such a pose as some vertices were measured in.
 *
 * @param oddity what is oddest about them, if they are doubtful or impossible
 * @param axis the one axis along which that is so, or -1
 * @param draw the one draw that this is about, or -1 for the whole frame
 */
public record Judgement(Grade grade, Oddity oddity, int axis, int draw) {
  /** What a pose is found to be, best first. */
  public enum Grade {
    /** The stage draws such poses, and a wrong scale would have shown. */
    PLAUSIBLE,
    /** Nothing is odd, but so few offsets are seen that nothing would be. */
    TOO_FEW,
    /** The stage seldom draws such a pose. */
    DOUBTFUL,
    /** No hash with the stage's range does. */
    IMPOSSIBLE
  }

  /** Whether it is doubtful or impossible. */
  public boolean isOdd() {
    return grade.compareTo(Grade.DOUBTFUL) >= 0;
  }

  public boolean is(Grade other) {
    return grade == other;
  }
}
