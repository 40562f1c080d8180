package io.github.doodleraster.trial;

import java.util.Locale;

/**
 * One frame, judged in one way.
 *
 * @param message the verdict's first line
 */
record Result(Row row, Way way, Grade grade, double seconds, String message) {
  boolean shouldDecide() {
    return way.shouldDecide(row);
  }

  @Override
  public String toString() {
    String note = grade == Grade.CANNOT_TELL && !shouldDecide() ? " (excused)" : "";
    return String.format(
        Locale.ROOT, "%s%s\t%s %s\t%.1f s\t%s", grade, note, row.name(), way, seconds, message);
  }
}
