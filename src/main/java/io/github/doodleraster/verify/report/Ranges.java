package io.github.doodleraster.verify.report;

import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.check.Comparison;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * The values that a comparison allows its pixels.
 *
 * @param isExact whether it allows only the expected value
 * @param words otherwise, for some pixels: the index, the least value and the greatest
 * @param note which pixels have a range, as a sentence
 */
record Ranges(boolean isExact, int[] words, String note) {
  /** A range takes some microseconds for each layer on its pixel. */
  static final int MOST_PIXELS = 20_000;

  /** The ranges of the pixels that differ most. */
  static Ranges of(Comparison comparison, Pictures pictures) {
    if (comparison.tolerance().isExact()) {
      return new Ranges(true, new int[0], "The comparison is exact, so it has no ranges.");
    }
    Bounds bounds = comparison.bounds();
    int[] differing = pictures.worst(MOST_PIXELS + 1);
    IntStream.Builder words = IntStream.builder();
    for (int at : Arrays.copyOf(differing, Math.min(differing.length, MOST_PIXELS))) {
      Bounds.Range range = bounds.hull(at);
      words.add(at).add(range.low()).add(range.high());
    }
    String worst =
        String.format(Locale.ROOT, "the worst %,d of the pixels that differ", MOST_PIXELS);
    String which = differing.length <= MOST_PIXELS ? "each pixel that differs" : worst;
    return new Ranges(
        false, words.build().toArray(), "The allowed range is given for " + which + ".");
  }
}
