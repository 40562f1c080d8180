package io.github.doodleraster.verify.fit;

import java.util.Arrays;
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

  /** One in so many offsets of a legal pose may be misplaced by a quick fit. */
  private static final int MISPLACED = 12;

  /** The range in which to finish a quick fit: the legal one, unless the offsets overrun it. */
  static Range around(FittedPose pose) {
    double[] shown =
        pose.offsets().stream()
            .flatMapToDouble(
                o -> IntStream.range(0, 2).filter(a -> o.error(a) < ROUGHLY).mapToDouble(o::value))
            .sorted()
            .toArray();
    long beyond = Arrays.stream(shown).filter(v -> Math.abs(v) > 0.5 + ROUGHLY).count();
    if (beyond * MISPLACED <= shown.length) {
      return LEGAL;
    }
    double least = shown[0];
    double most = shown[shown.length - 1];
    // A few values seldom reach the ends of the range that they are drawn from.
    double margin = ROUGHLY + 4.0 / shown.length;
    return new Range(
        WIDE.clamp(least - margin), shown[shown.length / 2], WIDE.clamp(most + margin));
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
