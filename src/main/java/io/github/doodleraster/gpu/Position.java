package io.github.doodleraster.gpu;

/** A homogeneous position that a stage changes in place, so that a vertex allocates nothing. */
public class Position {
  /** Grows to the right. */
  public float x;

  /** Grows upward. */
  public float y;

  /** Depth. */
  public float z;

  /** The divisor of the other three; 1 until a perspective matrix changes it. */
  public float w = 1;

  public Position() {}

  /** Sets all four coordinates. */
  public final void set(float x, float y, float z, float w) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
  }
}
