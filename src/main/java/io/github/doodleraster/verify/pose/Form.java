package io.github.doodleraster.verify.pose;

/**
 * One legal way to compute an operation.
 *
 * @param spelling how to write it down
 * @param formula what it gives
 */
record Form(String spelling, Formula formula) {
  interface Formula {
    /** The result for the operands from {@code at} on, laid out as their {@link Operation} says. */
    float of(float[] operands, int at);
  }
}
