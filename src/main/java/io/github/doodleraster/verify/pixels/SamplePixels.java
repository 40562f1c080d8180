package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.model.Observed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** The few pixels on which a candidate is tried before its whole frame is drawn. */
final class SamplePixels {
  private static final int CELLS = 12;
  private static final int MOST_REFUTERS = 12;

  private final int width;

  /** For bounds: the sharpest pixel of each part of the capture, and any that refuted a pose. */
  private final List<Integer> pixels = new ArrayList<>();

  /** For exact candidates: the pixels that refuted the latest ones. */
  private final List<Integer> refuters = new ArrayList<>();

  SamplePixels(Observed observed) {
    width = observed.width();
    long[] sharpest = new long[CELLS * CELLS];
    for (int y = 1; y < observed.height(); y++) {
      for (int x = 1; x < width; x++) {
        int pixel = observed.pixel(x, y);
        long contrast =
            contrast(pixel, observed.pixel(x - 1, y)) + contrast(pixel, observed.pixel(x, y - 1));
        if (contrast > 0) {
          int cell = y * CELLS / observed.height() * CELLS + x * CELLS / width;
          sharpest[cell] = Math.max(sharpest[cell], contrast << 32 | y * width + x);
        }
      }
    }
    Arrays.stream(sharpest).sorted().distinct().forEach(best -> pixels.add(0, (int) best));
  }

  private static int contrast(int a, int b) {
    int sum = 0;
    for (int shift = 0; a != b && shift < 32; shift += 8) {
      sum += Math.abs((a >>> shift & 255) - (b >>> shift & 255));
    }
    return sum;
  }

  /** Whether no witness is outside the bounds. One that is will be asked first next time. */
  boolean allow(Bounds bounds, Observed observed) {
    return all(pixels, at -> bounds.distance(observed, at % width, at / width) == 0);
  }

  /**
   * Whether a candidate, as it is or in any coloring, may give every pixel that refuted the latest
   * ones.
   */
  boolean allow(Reference candidate, Observed observed, boolean anyColoring) {
    return all(refuters, at -> candidate.gives(observed, at % width, at / width, anyColoring));
  }

  /** Whether the pixel that last refuted a candidate is within the bounds. */
  boolean latestAllows(Bounds bounds, Observed observed) {
    return refuters.isEmpty()
        || bounds.distance(observed, refuters.get(0) % width, refuters.get(0) / width) == 0;
  }

  /** How far the witnesses are outside the bounds, to rank wrong poses. */
  int misses(Bounds bounds, Observed observed) {
    return pixels.stream()
        .mapToInt(at -> Math.min(4, bounds.distance(observed, at % width, at / width)))
        .sum();
  }

  /** Keeps a pixel that refuted a whole frame. */
  void add(int at) {
    for (List<Integer> list : List.of(pixels, refuters)) {
      list.remove((Integer) at);
      list.add(0, at);
    }
    refuters.subList(Math.min(refuters.size(), MOST_REFUTERS), refuters.size()).clear();
  }

  private static boolean all(List<Integer> witnesses, IntPredicate agrees) {
    for (int i = 0; i < witnesses.size(); i++) {
      if (!agrees.test(witnesses.get(i))) {
        witnesses.add(0, witnesses.remove(i));
        return false;
      }
    }
    return true;
  }
}
