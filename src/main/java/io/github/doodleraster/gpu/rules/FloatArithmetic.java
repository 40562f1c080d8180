package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Position;
import java.util.List;
import java.util.Set;

/** Each operation rounded once, left to right, with nothing fused. Devices override the rest. */
public abstract class FloatArithmetic implements ClipArithmetic {
  private final Api api;

  protected FloatArithmetic(Api api) {
    this.api = api;
  }

  /** The same device on processors that give it another sine. */
  public List<Arithmetic> onOtherProcessors() {
    return List.of();
  }

  /** The functions in which this only comes close to the device. */
  public Set<SpecialFunction> inexact() {
    return Set.of();
  }

  @Override
  public final Api api() {
    return api;
  }

  @Override
  public float div(float a, float b) {
    return a / b;
  }

  @Override
  public float mad(float a, float b, float c) {
    return a * b + c;
  }

  @Override
  public float dot(float ax, float ay, float bx, float by) {
    return ax * bx + ay * by;
  }

  @Override
  public float dot(float ax, float ay, float az, float bx, float by, float bz) {
    return ax * bx + ay * by + az * bz;
  }

  @Override
  public final void transform(Matrix m, Position p) {
    p.set(row(m, 0, p), row(m, 1, p), row(m, 2, p), row(m, 3, p));
  }

  /** For Vulkan an application replaces the matrix's z row by the mean of its z and w rows. */
  @Override
  public final void toClip(Matrix m, Position p) {
    float z =
        api == Api.VULKAN ? row(mean(m, 0), mean(m, 1), mean(m, 2), mean(m, 3), p) : row(m, 2, p);
    p.set(row(m, 0, p), row(m, 1, p), z, row(m, 3, p));
  }

  private static float mean(Matrix m, int column) {
    return (m.get(2, column) + m.get(3, column)) / 2;
  }

  private float row(Matrix m, int row, Position p) {
    return row(m.get(row, 0), m.get(row, 1), m.get(row, 2), m.get(row, 3), p);
  }

  /** One row of a matrix, {@code m0} to {@code m3}, times a position. */
  protected float row(float m0, float m1, float m2, float m3, Position p) {
    return m0 * p.x + m1 * p.y + m2 * p.z + m3 * p.w;
  }
}
