package io.github.doodleraster.verify.fit;

import java.util.stream.IntStream;

/** Fits a few numbers to a picture. */
public final class LeastSquares {
  /** A residual counts half when it is the square root of this times what a step changes. */
  private static final double OUTLIER = 4;

  /** In levels squared: a residual this small is never an outlier. */
  static final double LEAST_OUTLIER = 4;

  private LeastSquares() {}

  /** The weight of a cell, given the squares of its residual and of what a step changes there. */
  static double weight(double squared, double contrast) {
    return 1 / (1 + squared / (LEAST_OUTLIER + OUTLIER * contrast));
  }

  /**
   * How much of each of some {@link Step#difference differences} makes the last of them. One that
   * shows nothing gets 0.
   */
  public static double[] solve(float[][] columns) {
    int count = columns.length - 1;
    double[][] matrix = new double[count][count + 1];
    for (int cell = 0; cell < columns[0].length / 4; cell++) {
      double contrast = 0;
      for (int i = 0; i < count; i++) {
        contrast += Step.dot(columns[i], columns[i], cell);
      }
      double weight = weight(Step.dot(columns[count], columns[count], cell), contrast);
      for (int i = 0; i < count && contrast > 0; i++) {
        for (int j = 0; j <= count; j++) {
          matrix[i][j] += weight * Step.dot(columns[i], columns[j], cell);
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
    return IntStream.range(0, count).mapToDouble(i -> matrix[i][count] / matrix[i][i]).toArray();
  }
}
