package io.github.doodleraster.verify.model;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Position;
import io.github.doodleraster.raster.VertexStage;
import java.util.function.DoubleUnaryOperator;

/**
 * A device's arithmetic with another {@code round} and {@code fract}. A vertex stage of a user's
 * own can be changed only through the arithmetic that it is given.
 *
 * @param gpu the device's
 * @param rounding stands for {@code round}
 * @param fraction stands for {@code fract}
 */
public record AlteredArithmetic(
    Arithmetic gpu, DoubleUnaryOperator rounding, DoubleUnaryOperator fraction)
    implements Arithmetic {
  /** A stage that is given these functions. */
  public static VertexStage in(
      VertexStage stage, DoubleUnaryOperator round, DoubleUnaryOperator fract) {
    return (vertex, gpu) -> stage.apply(vertex, new AlteredArithmetic(gpu, round, fract));
  }

  @Override
  public float round(float x) {
    return gpu.round((float) rounding.applyAsDouble(x));
  }

  @Override
  public float fract(float x) {
    return (float) fraction.applyAsDouble(x);
  }

  @Override
  public float sin(float x) {
    return gpu.sin(x);
  }

  @Override
  public float cos(float x) {
    return gpu.cos(x);
  }

  @Override
  public float smoothstep(float low, float high, float x) {
    return gpu.smoothstep(low, high, x);
  }

  @Override
  public float div(float a, float b) {
    return gpu.div(a, b);
  }

  @Override
  public float mad(float a, float b, float c) {
    return gpu.mad(a, b, c);
  }

  @Override
  public float dot(float ax, float ay, float bx, float by) {
    return gpu.dot(ax, ay, bx, by);
  }

  @Override
  public float dot(float ax, float ay, float az, float bx, float by, float bz) {
    return gpu.dot(ax, ay, az, bx, by, bz);
  }

  @Override
  public void transform(Matrix matrix, Position position) {
    gpu.transform(matrix, position);
  }
}
