package io.github.doodleraster.verify.fit;

import java.util.stream.IntStream;

/** Fits a few numbers to a picture. */
public final class LeastSquares {
  /** A residual counts half when it is the square root of this times what a step changes. */
  private static final double OUTLIER = 4;

  /** In levels squared: a residual this small is never an outlier. */
  static final double LEAST_OUTLIER = 4;

  /** A slope is not trusted further. */
  private static final double MOST_STEPS = 2;

  private LeastSquares() {}

  /** The weight of a cell, given the squares of its residual and of what a step changes there. */
  static double weight(double squared, double contrast) {
    return 1 / (1 + squared / (LEAST_OUTLIER + OUTLIER * contrast));
  }

  /**
   * One step of Gauss-Newton, in which pixels that no number explains count for little. All the
   * arrays are {@link Step#difference differences}.
   *
   * @param slopes how the picture changes with one step of each number
   * @return how many steps of each make the residual; 0 for a number that shows nothing
   */
  public static double[] solve(float[][] slopes, float[] residual) {
    int count = slopes.length;
    double[][] matrix = new double[count][count + 1];
    for (int cell = 0; cell < residual.length / 4; cell++) {
      double contrast = 0;
      for (float[] slope : slopes) {
        contrast += Step.dot(slope, slope, cell);
      }
      double weight = weight(Step.dot(residual, residual, cell), contrast);
      for (int i = 0; i < count && contrast > 0; i++) {
        for (int j = 0; j <= count; j++) {
          matrix[i][j] += weight * Step.dot(slopes[i], j < count ? slopes[j] : residual, cell);
        }
      }
    }
    for (int i = 0; i < count; i++) {
      matrix[i][i] += 1;
      for (int other = 0; other < count; other++) {
        double ratio = other == i ? 0 : matrix[other][i] / matrix[i][i];
        for (int j = 0; j <= count; j++) {
          matrix[other][j] -= ratio * matrix[i][j];
        }
      }
    }
    return IntStream.range(0, count)
        .mapToDouble(
            i -> Math.max(-MOST_STEPS, Math.min(MOST_STEPS, matrix[i][count] / matrix[i][i])))
        .toArray();
  }
}
