package io.github.doodleraster.testing;

/** How many seeds a property test tries. */
public final class Seeds {
  private Seeds() {}

  /** The first count as a rule, the second under {@code -Pfull}, or else {@code -Ddoodle.seeds}. */
  public static int count(int quick, int full) {
    return Integer.getInteger("doodle.seeds", Boolean.getBoolean("doodle.full") ? full : quick);
  }
}
