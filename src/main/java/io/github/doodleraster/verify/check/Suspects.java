package io.github.doodleraster.verify.check;

import io.github.doodleraster.verify.pose.Area;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Picks the few pixels of a frame that are worth a slow test, from all over it. */
public final class Suspects {
  private Suspects() {}

  /**
   * In each of about so many squares, the pixel that is likeliest to be wrong in every pose: one
   * that is far from a frame where the frame is flat.
   */
  public static int[] of(int[] expected, Observed observed, int squares) {
    IntToDoubleFunction surprise =
        at -> {
          int error = observed.error(at, expected);
          return error == 0 ? 0 : error / (1.0 + slope(expected, at, observed.width()));
        };
    return highest(observed, squares, surprise);
  }

  /** The capture's sharpest pixels, which are the first to change when a vertex moves. */
  static List<Integer> onEdges(Observed observed, int squares) {
    int[] pixels = observed.crop(new Area(0, 0, observed.width(), observed.height())).pixels();
    IntUnaryOperator slope = at -> slope(pixels, at, observed.width());
    // Ties are broken at random, so that both sides of a hard edge get their share. The product
    // wraps round as a hash does, and moves a score by less than 2^-13 of itself.
    IntToDoubleFunction score = at -> slope.applyAsInt(at) * (1 + (at * 0x9e3779b9) * 0x1p-44);
    return IntStream.of(highest(observed, squares, score))
        .boxed()
        .sorted(Comparator.comparingInt(at -> -slope.applyAsInt(at)))
        .toList();
  }

  /** The pixel of each square that has the highest score, unless that is 0. */
  private static int[] highest(Observed observed, int squares, IntToDoubleFunction score) {
    int width = observed.width();
    int side = (int) Math.ceil(Math.sqrt((double) observed.pixels().length / squares));
    int columns = (width + side - 1) / side;
    int[] best = new int[columns * ((observed.height() + side - 1) / side)];
    double[] scores = new double[best.length];
    for (int at = 0; at < observed.pixels().length; at++) {
      double its = score.applyAsDouble(at);
      int square = its == 0 ? 0 : at / width / side * columns + at % width / side;
      if (its > scores[square]) {
        scores[square] = its;
        best[square] = at;
      }
    }
    return IntStream.range(0, best.length).filter(i -> scores[i] > 0).map(i -> best[i]).toArray();
  }

  static int slope(int[] frame, int at, int width) {
    int slope = 0;
    for (int other : new int[] {at - width, at - 1, at + 1, at + width}) {
      slope += other < 0 || other >= frame.length ? 0 : Levels.apart(frame[at], frame[other]);
    }
    return slope;
  }
}
