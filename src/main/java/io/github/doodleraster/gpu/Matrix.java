package io.github.doodleraster.gpu;

import io.github.doodleraster.check.Require;
import java.util.Arrays;

/** An immutable 4 x 4 matrix of finite floats that multiplies column vectors, as in OpenGL. */
public final class Matrix {
  /** The matrix that changes nothing. */
  public static final Matrix IDENTITY = of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

  private final float[] columnMajor;

  private Matrix(float[] columnMajor) {
    Require.length("matrix", columnMajor.length, 16);
    for (float value : columnMajor) {
      Require.finite("each value of a matrix", value);
    }
    this.columnMajor = columnMajor;
  }

  /** A matrix of 16 values, a column at a time, as {@code glUniformMatrix4fv} takes them. */
  public static Matrix of(float... columnMajor) {
    return new Matrix(Require.present("matrix", columnMajor).clone());
  }

  /**
   * The projection of {@code glOrtho}, which looks along -z. {@code ortho(0, width, 0, height, -1,
   * 1)} makes a unit a pixel.
   */
  public static Matrix ortho(
      float left, float right, float bottom, float top, float near, float far) {
    float width = span("right - left", right - left);
    float height = span("top - bottom", top - bottom);
    float depth = span("far - near", far - near);
    return translate(-(right + left) / width, -(top + bottom) / height, -(far + near) / depth)
        .times(scale(2 / width, 2 / height, -2 / depth));
  }

  private static float span(String name, float length) {
    if (Require.finite(name, length) == 0) {
      throw Require.refusal(name, "other than 0", length);
    }
    return length;
  }

  /** The matrix that moves by (x, y, z). */
  public static Matrix translate(float x, float y, float z) {
    return of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1);
  }

  /** The matrix that scales each axis. */
  public static Matrix scale(float x, float y, float z) {
    return of(x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1);
  }

  /**
   * The matrix that turns about z, from x toward y. It is exact at right angles, so that a quarter
   * turn keeps texels on pixels.
   */
  public static Matrix rotate(float degrees) {
    float sin = sine(Require.finite("degrees", degrees));
    float cos = sine(degrees + 90.0);
    return of(cos, sin, 0, 0, 0 - sin, cos, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
  }

  private static float sine(double degrees) {
    return degrees % 180 == 0 ? 0 : (float) StrictMath.sin(StrictMath.toRadians(degrees % 360));
  }

  /** The value in a row and a column, each from 0 to 3. */
  public float get(int row, int column) {
    return columnMajor[
        4 * Require.between("column", column, 0, 3) + Require.between("row", row, 0, 3)];
  }

  /**
   * The product {@code this * right}, each sum taken left to right with nothing fused.
   *
   * @throws IllegalArgumentException if a value overflows
   */
  public Matrix times(Matrix right) {
    float[] product = new float[16];
    for (int column = 0; column < 4; column++) {
      for (int row = 0; row < 4; row++) {
        float sum = get(row, 0) * right.get(0, column);
        for (int k = 1; k < 4; k++) {
          sum += get(row, k) * right.get(k, column);
        }
        product[4 * column + row] = sum;
      }
    }
    return new Matrix(product);
  }

  /** A copy of the 16 values, a column at a time. */
  public float[] toArray() {
    return columnMajor.clone();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Matrix that && Arrays.equals(columnMajor, that.columnMajor);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(columnMajor);
  }

  @Override
  public String toString() {
    return Arrays.toString(columnMajor);
  }
}
