package io.github.doodleraster.verify.pose;

/** One legal way to compute an operation. */
interface Form {
  /**
   * The result for the operands that start at {@code at}, laid out as its {@link Operation} says.
   */
  float of(float[] operands, int at);

  /** How to write it down. */
  String spelling();
}
