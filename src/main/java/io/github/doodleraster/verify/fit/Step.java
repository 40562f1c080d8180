package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.check.Levels;
import io.github.doodleraster.verify.check.Observed;

/**
 * One step of the descent from coarse to fine.
 *
 * @param cell the side of the squares of pixels that are averaged; those above 1 are blurred too
 * @param pixels how many pixels a draw is moved each way to find the picture's derivative
 */
public record Step(int cell, double pixels) {
  /** The step that draws in a vertex from a few times so many pixels away. */
  public static Step of(double pixels) {
    return new Step(pixels < 1 ? 1 : (int) (2 * pixels), pixels);
  }

  /** In pixels, how far outside a triangle its moving can change a cell. */
  double margin() {
    return cell == 1 ? pixels : pixels + cell;
  }

  /** How many cells span so many pixels. */
  public int cells(int length) {
    return (length + cell - 1) / cell;
  }

  /** A capture less a picture of it, with four channels for each cell. */
  public float[] residual(Observed observed, int[] drawn) {
    return difference(observed, observed.nearest(drawn), drawn);
  }

  /** One picture of a capture's size less another, with four channels for each cell. */
  public float[] difference(Observed like, int[] a, int[] b) {
    int width = like.width();
    int columns = cells(width);
    float[] sums = new float[4 * columns * cells(like.height())];
    int channels = like.hasAlpha() ? 4 : 3;
    float share = 1f / (cell * cell);
    for (int y = 0, at = 0; at < a.length; y++) {
      for (int x = 0; x < width; x++, at++) {
        if (a[at] != b[at]) {
          int to = 4 * (y / cell * columns + x / cell);
          for (int c = 0; c < channels; c++) {
            sums[to + c] += share * Levels.difference(a[at], b[at], c);
          }
        }
      }
    }
    return cell == 1 ? sums : blur(blur(sums, 4, 4 * columns), 4 * columns, sums.length);
  }

  /** The sum over one cell's channels of two differences' products. */
  static double dot(float[] a, float[] b, int cell) {
    int i = 4 * cell;
    return a[i] * b[i] + a[i + 1] * b[i + 1] + a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3];
  }

  /** Weights of 1, 2 and 1 for values a stride apart, within runs of a length. */
  private static float[] blur(float[] values, int stride, int run) {
    float[] blurred = new float[values.length];
    for (int start = 0; start < values.length; start += run) {
      for (int i = start; i < start + run; i++) {
        float before = i - stride < start ? 0 : values[i - stride];
        float after = i + stride < start + run ? values[i + stride] : 0;
        blurred[i] = (before + after) / 4 + values[i] / 2;
      }
    }
    return blurred;
  }
}
