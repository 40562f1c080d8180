package io.github.doodleraster.verify.fit;

import java.util.Random;
import java.util.stream.IntStream;

/**
 * Where a fit may take an offset, in the hash's units. It guides the search and judges nothing.
 *
 * @param low the least value
 * @param centre the best guess for a vertex of which nothing is known
 * @param high the greatest value
 */
record Range(double low, double centre, double high) {
  /** Room for a pose that is uncentred, or three times too large. */
  static final Range WIDE = new Range(-1.75, 0, 1.75);

  /** Room for a legal pose and little more, so that hidden vertices cannot stray. */
  static final Range LEGAL = new Range(-0.55, 0, 0.55);

  /** The greatest standard error of an offset that says anything about the range. */
  private static final double ROUGHLY = 0.1;

  /**
   * A quick fit misplaces some offsets of a legal pose. So a draw may have one beyond the legal
   * range, and one more for so many that are within it.
   */
  private static final int MISPLACED = 12;

  /** The range in which to finish a quick fit: the legal one, unless the offsets overrun it. */
  static Range around(Variables variables, double[] errors) {
    double[] values = variables.values;
    int[] shown = IntStream.range(0, values.length).filter(i -> errors[i] < ROUGHLY).toArray();
    // By draw, so that one sprite that is moved is not lost among others that are not.
    int[] lead = new int[variables.geometry.list().draws().size()];
    for (int i : shown) {
      lead[variables.geometry.drawOfVertex(i / 2)] +=
          Math.abs(values[i]) - errors[i] > 0.5 ? MISPLACED : -1;
    }
    if (IntStream.of(lead).allMatch(it -> it <= MISPLACED)) {
      return LEGAL;
    }
    double[] sorted = IntStream.of(shown).mapToDouble(i -> values[i]).sorted().toArray();
    // A few values seldom reach the ends of the range that they are drawn from.
    double margin = ROUGHLY + 4.0 / sorted.length;
    double high = WIDE.clamp(sorted[sorted.length - 1] + margin);
    return new Range(WIDE.clamp(sorted[0] - margin), sorted[sorted.length / 2], high);
  }

  /** How far from 0 an offset can be. */
  double limit() {
    return Math.max(-low, high);
  }

  double clamp(double offset) {
    return Math.max(low, Math.min(high, offset));
  }

  double anywhere(Random random) {
    return low + (high - low) * random.nextDouble();
  }
}
