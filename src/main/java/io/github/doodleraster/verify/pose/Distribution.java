package io.github.doodleraster.verify.pose;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** How one offset is spread over the poses that a stage draws: evenly, if it is one unknown. */
final class Distribution {
  /** A sine hash in floats may have only 64 values, so two of them are this far apart. */
  static final double GRAIN = 1.0 / 64;

  private static final int SAMPLES = 4096;

  private final double[] sorted = new double[SAMPLES];

  /** The weighted mean of some unknowns, less a half, each of which is a mean of so many. */
  Distribution(List<Double> shares, int parts) {
    Random random = new Random(0);
    for (int i = 0; i < SAMPLES; i++) {
      for (int k = 0; k < shares.size() * parts; k++) {
        // The first takes even steps, so that a lone unknown is exact.
        double unknown = k == 0 ? (i + 0.5) / SAMPLES : random.nextDouble();
        sorted[i] += shares.get(k / parts) / parts * (unknown - 0.5);
      }
    }
    Arrays.sort(sorted);
  }

  /** The chance of a value below this one. */
  double below(double value) {
    int found = Arrays.binarySearch(sorted, value);
    return (double) (found < 0 ? -found - 1 : found) / SAMPLES;
  }

  /** The chance of a value within some distance of a centre. */
  double within(double centre, double distance) {
    return below(centre + distance) - below(centre - distance);
  }

  /** The value that a share of all lie below. */
  double quantile(double share) {
    return sorted[(int) (share * (SAMPLES - 1))];
  }
}
