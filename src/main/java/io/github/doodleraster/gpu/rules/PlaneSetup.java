package io.github.doodleraster.gpu.rules;

/**
 * Fits a device's attribute planes to one triangle after another, and allocates nothing. It writes
 * the window x and y that the planes are counted from, and then three floats a plane: its slope
 * along x, its slope along y, and its value at that origin.
 */
public abstract class PlaneSetup {
  /**
   * The floats of a triangle that has all of its planes, with so many varyings of a stage's own.
   */
  public static int floats(int own) {
    return offset(Slots.OWN + own);
  }

  /** Where the plane of a varying, or of {@link Slots#INVERSE_W}, starts among those floats. */
  public static int offset(int slot) {
    // After the origin come u to alpha, then 1/w, and then the stage's own.
    int plane = Math.min(slot - Slots.U, Slots.VARYINGS) + Math.max(0, slot + 1 - Slots.OWN);
    return 2 + 3 * plane;
  }

  /** Starts on a clockwise triangle with some area, and writes its origin. */
  protected abstract void triangle(float[] vertices, int a, int b, int c, float[] out, int at);

  /** Writes the plane of a varying's slot times 1/w, or of 1/w itself. */
  protected abstract void plane(float[] vertices, int slot, float[] out, int at);

  /** Writes a triangle's origin, the planes of u and v, and if asked for all the others. */
  public final void fit(float[] vertices, int a, int b, int c, boolean all, float[] out, int at) {
    triangle(vertices, a, b, c, out, at);
    for (int slot = Slots.U; slot <= (all ? Slots.ALPHA : Slots.V); slot++) {
      plane(vertices, slot, out, at + offset(slot));
    }
    if (all) {
      plane(vertices, Slots.INVERSE_W, out, at + offset(Slots.INVERSE_W));
    }
  }

  /** Adds the planes of so many varyings of a stage's own, for the triangle last fitted. */
  public final void fitOwn(float[] vertices, int own, float[] out, int at) {
    for (int slot = Slots.OWN; slot < Slots.OWN + own; slot++) {
      plane(vertices, slot, out, at + offset(slot));
    }
  }

  /** The value that a slot's plane takes at the vertex that starts at {@code at}. */
  protected static float overW(float[] vertices, int at, int slot) {
    float inverseW = vertices[at + Slots.INVERSE_W];
    return slot == Slots.INVERSE_W ? inverseW : vertices[at + slot] * inverseW;
  }
}
