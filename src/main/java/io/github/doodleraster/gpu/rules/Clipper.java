package io.github.doodleraster.gpu.rules;

/** How a device cuts a triangle that leaves its clip volume. It holds the result, and is reused. */
public abstract class Clipper {
  /** Six planes leave at most nine corners of a triangle; rounding can add more. */
  public static final int MAX_CORNERS = 24;

  /** The {@link #source} of a corner that clipping made. */
  public static final int MADE = -1;

  /** The projected corners of what is left, in order around it. */
  protected final float[] corners = new float[MAX_CORNERS * Slots.STRIDE];

  /** The {@link #source} of each corner, if the device's assembler asks for it. */
  protected final int[] sources = new int[MAX_CORNERS];

  /** Half of the frame's size in pixels. */
  protected final float halfWidth;

  protected final float halfHeight;

  /** How many slots of a new corner are interpolated. Those that a viewport sets are replaced. */
  protected int slots = Slots.WINDOW_X;

  /** A clipper for frames of one size. */
  protected Clipper(float halfWidth, float halfHeight) {
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
  }

  /**
   * Cuts the triangle whose projected vertices start at {@code a}, {@code b} and {@code c}.
   *
   * @return the number of corners left, to be drawn as a fan around the first
   */
  public abstract int clip(float[] vertices, int a, int b, int c);

  /** The projected corners, until the next call. */
  public final float[] corners() {
    return corners;
  }

  /** Which of the triangle's vertices a corner is: 0, 1, 2 or {@link #MADE}. */
  public final int source(int corner) {
    return sources[corner];
  }
}
