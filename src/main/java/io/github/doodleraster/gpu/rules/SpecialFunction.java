package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Arithmetic;

/** The functions of {@link Arithmetic} that the specifications let a device approximate. */
public enum SpecialFunction {
  SIN,
  COS,
  TAN,
  ATAN,
  POW,
  EXP,
  EXP2,
  LOG,
  LOG2,
  SQRT,
  INVERSESQRT,
  LENGTH,
  MOD;

  /** Its value on a device. A function of one argument ignores the second. */
  public float of(Arithmetic device, float first, float second) {
    return switch (this) {
      case SIN -> device.sin(first);
      case COS -> device.cos(first);
      case TAN -> device.tan(first);
      case ATAN -> device.atan(first, second);
      case POW -> device.pow(first, second);
      case EXP -> device.exp(first);
      case EXP2 -> device.exp2(first);
      case LOG -> device.log(first);
      case LOG2 -> device.log2(first);
      case SQRT -> device.sqrt(first);
      case INVERSESQRT -> device.inversesqrt(first);
      case LENGTH -> device.length(first, second);
      case MOD -> device.mod(first, second);
    };
  }
}
