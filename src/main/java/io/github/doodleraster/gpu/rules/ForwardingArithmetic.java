package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Position;

/** A device's arithmetic as it is, for a subclass to change some operations of. */
public abstract class ForwardingArithmetic implements ClipArithmetic {
  private final Arithmetic device;

  protected ForwardingArithmetic(Arithmetic device) {
    this.device = device;
  }

  @Override
  public float sin(float x) {
    return device.sin(x);
  }

  @Override
  public float cos(float x) {
    return device.cos(x);
  }

  @Override
  public float pow(float x, float y) {
    return device.pow(x, y);
  }

  @Override
  public float round(float x) {
    return device.round(x);
  }

  @Override
  public float floor(float x) {
    return device.floor(x);
  }

  @Override
  public float fract(float x) {
    return device.fract(x);
  }

  @Override
  public float div(float a, float b) {
    return device.div(a, b);
  }

  @Override
  public float mad(float a, float b, float c) {
    return device.mad(a, b, c);
  }

  @Override
  public float mix(float a, float b, float t) {
    return device.mix(a, b, t);
  }

  @Override
  public float smoothstep(float low, float high, float x) {
    return device.smoothstep(low, high, x);
  }

  @Override
  public float dot(float ax, float ay, float bx, float by) {
    return device.dot(ax, ay, bx, by);
  }

  @Override
  public float dot(float ax, float ay, float az, float bx, float by, float bz) {
    return device.dot(ax, ay, az, bx, by, bz);
  }

  @Override
  public void transform(Matrix matrix, Position position) {
    device.transform(matrix, position);
  }

  @Override
  public Api api() {
    return device instanceof ClipArithmetic compiled ? compiled.api() : Api.OPENGL;
  }

  @Override
  public void toClip(Matrix matrix, Position position) {
    if (device instanceof ClipArithmetic compiled) {
      compiled.toClip(matrix, position);
    } else {
      device.transform(matrix, position);
    }
  }

  @Override
  public boolean appliesMatricesInTurn() {
    return device instanceof ClipArithmetic compiled && compiled.appliesMatricesInTurn();
  }
}
