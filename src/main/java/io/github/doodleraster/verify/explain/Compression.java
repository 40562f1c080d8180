package io.github.doodleraster.verify.explain;

import io.github.doodleraster.verify.check.Levels;
import io.github.doodleraster.verify.check.Observed;
import java.util.Arrays;

/**
 * Recognises what JPEG, video and dithering do to a picture. They keep the mean brightness of each
 * small block, and scatter errors of both signs where the picture is flat, as no shader does.
 */
final class Compression {
  private static final int BLOCK = 8;

  /** In levels. At quality 20, JPEG rounds a block's mean by up to 2.5. */
  private static final double MEAN_ERROR = 3;

  /** Clipping to 0 and 255 moves the means of a few blocks further. */
  private static final double SHARE_OF_BLOCKS = 0.95;

  private Compression() {}

  /** Whether a capture is like a compressed copy of a frame. */
  static boolean explains(int[] expected, Observed observed) {
    int width = observed.width();
    int columns = (width + BLOCK - 1) / BLOCK;
    double[] means = new double[columns * ((observed.height() + BLOCK - 1) / BLOCK)];
    int[] ripples = new int[2];
    int before = 0;
    for (int at = width + 1; at < expected.length - width - 1; at++) {
      int pixel = expected[at];
      int found = observed.nearest(at, pixel);
      double error = luma(found) - luma(pixel);
      means[at / width / BLOCK * columns + at % width / BLOCK] += error / (BLOCK * BLOCK);
      boolean isFlat = true;
      for (int i = 0; i < 9; i++) {
        isFlat &= expected[at + (i / 3 - 1) * width + i % 3 - 1] == pixel;
      }
      ripples[error < 0 ? 0 : 1] += isFlat && found != pixel && found != before ? 1 : 0;
      before = found;
    }
    double[] changed = Arrays.stream(means).filter(mean -> mean != 0).toArray();
    // A block's worth of ripples, of each sign, is no accident.
    return Math.min(ripples[0], ripples[1]) >= BLOCK * BLOCK
        && Arrays.stream(changed).filter(mean -> Math.abs(mean) <= MEAN_ERROR).count()
            >= SHARE_OF_BLOCKS * changed.length;
  }

  private static double luma(int argb) {
    return 0.299 * Levels.of(argb, 2) + 0.587 * Levels.of(argb, 1) + 0.114 * Levels.of(argb, 0);
  }
}
