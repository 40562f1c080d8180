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

  /** Every special function passes through here. One of one argument has 0 for the second. */
  protected float special(SpecialFunction function, float first, float second) {
    return function.of(device, first, second);
  }

  @Override
  public float sin(float x) {
    return special(SpecialFunction.SIN, x, 0);
  }

  @Override
  public float cos(float x) {
    return special(SpecialFunction.COS, x, 0);
  }

  @Override
  public float tan(float x) {
    return special(SpecialFunction.TAN, x, 0);
  }

  @Override
  public float atan(float y, float x) {
    return special(SpecialFunction.ATAN, y, x);
  }

  @Override
  public float pow(float x, float y) {
    return special(SpecialFunction.POW, x, y);
  }

  @Override
  public float exp(float x) {
    return special(SpecialFunction.EXP, x, 0);
  }

  @Override
  public float exp2(float x) {
    return special(SpecialFunction.EXP2, x, 0);
  }

  @Override
  public float log(float x) {
    return special(SpecialFunction.LOG, x, 0);
  }

  @Override
  public float log2(float x) {
    return special(SpecialFunction.LOG2, x, 0);
  }

  @Override
  public float sqrt(float x) {
    return special(SpecialFunction.SQRT, x, 0);
  }

  @Override
  public float inversesqrt(float x) {
    return special(SpecialFunction.INVERSESQRT, x, 0);
  }

  @Override
  public float length(float x, float y) {
    return special(SpecialFunction.LENGTH, x, y);
  }

  @Override
  public float mod(float x, float y) {
    return special(SpecialFunction.MOD, x, y);
  }

  @Override
  public float step(float edge, float x) {
    return device.step(edge, x);
  }

  @Override
  public float clamp(float x, float low, float high) {
    return device.clamp(x, low, high);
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
