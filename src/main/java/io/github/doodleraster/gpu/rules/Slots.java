package io.github.doodleraster.gpu.rules;

/** Where each value of a shaded vertex sits, counted from its start in a {@code float[]}. */
public final class Slots {
  /** Clip-space x, followed by y, z and w. */
  public static final int X = 0;

  public static final int Y = 1;
  public static final int Z = 2;
  public static final int W = 3;

  /** The first varying. They are u, v, red, green, blue and alpha. */
  public static final int U = 4;

  public static final int V = 5;
  public static final int RED = 6;
  public static final int GREEN = 7;
  public static final int BLUE = 8;
  public static final int ALPHA = 9;

  /**
   * Window x in pixels, not yet snapped. A {@link Viewport} sets the slots from here to {@link
   * #OUTSIDE}.
   */
  public static final int WINDOW_X = 10;

  public static final int WINDOW_Y = 11;
  public static final int INVERSE_W = 12;

  /**
   * Window x as a whole number of 1/256 pixels, so that pixel i has its centre at 256 i + 128. This
   * and the next slot alone decide what a triangle covers.
   */
  public static final int SNAPPED_X = 13;

  public static final int SNAPPED_Y = 14;

  /** A whole number with a bit for each clip plane that the vertex is outside of. */
  public static final int OUTSIDE = 15;

  /**
   * The first of a stage's own varyings. They come last, so that a draw with none reads one cache
   * line a vertex.
   */
  public static final int OWN = 16;

  /** The most that a stage may have. */
  public static final int MOST_OWN = 16;

  /** Floats from one vertex to the next. */
  public static final int STRIDE = OWN + MOST_OWN;

  /** How many varyings every vertex has. */
  public static final int VARYINGS = 6;

  private Slots() {}

  /** The slot of a varying, counting u to alpha and then a stage's own. */
  public static int ofVarying(int number) {
    return number < VARYINGS ? U + number : OWN + number - VARYINGS;
  }

  /** The slots up to the last that a stage gives, if it has so many varyings of its own. */
  public static int used(int own) {
    return own == 0 ? WINDOW_X : OWN + own;
  }
}
