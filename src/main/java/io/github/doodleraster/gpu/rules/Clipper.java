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

  protected final Viewport viewport;

  /** Half of the frame's size in pixels. */
  protected final float halfWidth;

  protected final float halfHeight;

  /** How many slots of a new corner are interpolated. Those that a viewport sets are replaced. */
  protected int slots = Slots.WINDOW_X;

  protected Clipper(Viewport viewport, Target target) {
    this.viewport = viewport;
    halfWidth = target.halfWidth();
    halfHeight = target.halfHeight();
  }

  /**
   * Cuts the triangle whose projected vertices start at {@code a}, {@code b} and {@code c}.
   *
   * @return the number of corners left, to be drawn as a fan around the first
   */
  public abstract int clip(float[] vertices, int a, int b, int c);

  /** Makes a triangle's vertices the corners, and gives the planes that any is outside of. */
  protected final int load(float[] v, int a, int b, int c) {
    int crossed = 0;
    for (int corner = 0; corner < 3; corner++) {
      int at = corner == 0 ? a : corner == 1 ? b : c;
      System.arraycopy(v, at, corners, corner * Slots.STRIDE, Slots.STRIDE);
      sources[corner] = corner;
      crossed |= (int) v[at + Slots.OUTSIDE];
    }
    return crossed;
  }

  /** The projected corners, until the next call. */
  public final float[] corners() {
    return corners;
  }

  /** Which of the triangle's vertices a corner is: 0, 1, 2 or {@link #MADE}. */
  public final int source(int corner) {
    return sources[corner];
  }
}
