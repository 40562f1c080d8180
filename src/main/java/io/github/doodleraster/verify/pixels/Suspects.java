package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.verify.model.Observed;
import java.util.function.IntPredicate;

/**
 * The pixels of a large frame that are likeliest to be wrong in every pose: those that are far from
 * the reference where the reference is flat. The bounds for any pose are too slow to find for all.
 */
public final class Suspects {
  /** The frame is cut into about so many squares, and each gives one suspect. */
  private static final int SQUARES = 4096;

  private Suspects() {}

  /** Whether none of them is wrong in a comparison. */
  public static boolean allow(Comparison comparison) {
    Observed observed = comparison.observed();
    int[] expected = comparison.reference().render();
    int side = (int) Math.ceil(Math.sqrt((double) expected.length / SQUARES));
    IntPredicate isRight = comparison.pixelTest();
    for (int top = 0; top < observed.height(); top += side) {
      for (int left = 0; left < observed.width(); left += side) {
        int suspect = inSquare(observed, expected, left, top, side);
        if (suspect >= 0 && !isRight.test(suspect)) {
          return false;
        }
      }
    }
    return true;
  }

  /** As {@code y * width + x}, or -1 if the square is as expected. */
  private static int inSquare(Observed observed, int[] expected, int left, int top, int side) {
    int width = observed.width();
    int suspect = -1;
    float most = 0;
    for (int y = top; y < Math.min(observed.height(), top + side); y++) {
      for (int x = left; x < Math.min(width, left + side); x++) {
        int at = y * width + x;
        int error = Observed.levelsApart(observed.nearest(x, y, expected[at]), expected[at]);
        float surprise = error <= most ? 0 : error / (1f + slope(expected, at, width));
        suspect = surprise > most ? at : suspect;
        most = Math.max(most, surprise);
      }
    }
    return suspect;
  }

  private static int slope(int[] frame, int at, int width) {
    int slope = 0;
    for (int step : new int[] {-width, -1, 1, width}) {
      slope += Observed.levelsApart(frame[at], frame[Math.floorMod(at + step, frame.length)]);
    }
    return slope;
  }
}
