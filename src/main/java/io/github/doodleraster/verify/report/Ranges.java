package io.github.doodleraster.verify.report;

import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.pixels.Comparison;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The values that a comparison allows its pixels.
 *
 * @param isExact whether it allows only the expected value
 * @param words otherwise, for some pixels: the index, the least value and the greatest
 * @param note which pixels have a range, as a sentence
 */
public record Ranges(boolean isExact, int[] words, String note) {
  /** A range takes some microseconds for each layer on its pixel. */
  static final int MOST_PIXELS = 20_000;

  /** It also looks at every triangle, so a scene of more than 5,000 gets fewer ranges. */
  private static final int MOST_TRIANGLE_TESTS = 5000 * MOST_PIXELS;

  /** The ranges of the pixels that differ most. */
  public static Ranges of(Comparison comparison, Pictures pictures) {
    if (comparison.tolerance().isExact()) {
      return new Ranges(true, new int[0], "The comparison is exact, so it allows one value.");
    }
    Optional<Bounds> bounds = comparison.bounds();
    if (bounds.isEmpty()) {
      return new Ranges(false, new int[0], "This scene has no bounds for an unknown pose.");
    }
    int triangles = comparison.reference().vertices().geometry().triangleCount();
    int most = Math.min(MOST_PIXELS, MOST_TRIANGLE_TESTS / Math.max(1, triangles));
    int[] differing = pictures.worst(most + 1);
    int[] words =
        Arrays.stream(differing)
            .limit(most)
            .flatMap(
                at -> {
                  int[] range = bounds.get().range(at % pictures.width(), at / pictures.width());
                  return IntStream.of(at, range[0], range[1]);
                })
            .toArray();
    String which =
        differing.length <= most
            ? "each pixel that differs"
            : String.format(Locale.ROOT, "the worst %,d of the pixels that differ", most);
    return new Ranges(false, words, "The allowed range is given for " + which + ".");
  }
}
