package io.github.doodleraster.gpu.rules;

/**
 * How a device varies attributes over a triangle. Each attribute times 1/w, and 1/w itself, becomes
 * a plane. A pixel's attribute is the quotient of two planes' values there.
 */
public interface Interpolator {
  /** A plane setup for one thread, and for one kind of target. */
  PlaneSetup newSetup(Target target);

  /**
   * The value of a slot's plane at a window pixel's centre, for a triangle fitted at {@code at}.
   */
  float evaluate(float[] planes, int at, int slot, int x, int y);

  /** An attribute, from its plane's value and that of 1/w. A divisor of 1 must change nothing. */
  float divide(float value, float inverseW);

  /**
   * Whether an attribute that is the same at all corners, where w is 1, has exactly that value at
   * every pixel. If not, a triangle that is neither clipped nor thin must still keep a 1, and stay
   * within 2^-14 of any other value.
   */
  default boolean keepsConstants() {
    return true;
  }

  /**
   * Whether each row and column of a 2 x 2 quad has its own derivative, or the first serves both.
   */
  default boolean hasFineDerivatives() {
    return true;
  }

  /** The perspective-correct value of a varying at a window pixel's centre. */
  default float varying(float[] planes, int at, int slot, int x, int y) {
    return divide(evaluate(planes, at, slot, x, y), evaluate(planes, at, Slots.INVERSE_W, x, y));
  }
}
