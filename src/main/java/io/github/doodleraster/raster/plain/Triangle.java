package io.github.doodleraster.raster.plain;

import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;

/** A triangle of a mesh, or one piece of a clipped one, in window space, where y grows upward. */
public final class Triangle {

  private final int draw;
  private final int index;
  private final boolean clipped;
  private final Profile profile;

  /** Three projected vertices, clockwise. */
  private final float[] corners;

  /** The corners in 1/256 pixel. */
  private final int[] snappedX = new int[3];

  private final int[] snappedY = new int[3];

  private final PlaneSetup setup;

  private float[] planes;

  Triangle(
      int draw, int index, boolean clipped, float[] corners, Profile profile, PlaneSetup setup) {
    this.setup = setup;
    this.draw = draw;
    this.index = index;
    this.clipped = clipped;
    this.corners = corners;
    this.profile = profile;
    for (int i = 0; i < 3; i++) {
      snappedX[i] = (int) corner(i, Slots.SNAPPED_X);
      snappedY[i] = (int) corner(i, Slots.SNAPPED_Y);
    }
  }

  /** The number of its draw in the frame. */
  public int draw() {
    return draw;
  }

  /** The number of the triangle in its mesh. */
  public int index() {
    return index;
  }

  /** Whether this is a piece that clipping made. */
  public boolean clipped() {
    return clipped;
  }

  /**
   * The value in a {@link Slots slot} of corner 0, 1 or 2. The snapped slots outline the triangle.
   * The rest are those that its planes are fitted to, which several pieces may share.
   */
  public float corner(int corner, int slot) {
    return corners[corner * Slots.STRIDE + slot];
  }

  /** A bit for each sample of a window pixel that is inside. */
  int coverage(Target target, int x, int y) {
    int mask = 0;
    for (int s = 0; s < target.samples(); s++) {
      if (covers(x * Viewport.PIXEL + target.sampleX(s), y * Viewport.PIXEL + target.sampleY(s))) {
        mask |= 1 << s;
      }
    }
    return mask;
  }

  /** Whether a point is inside, by the fill rule. */
  private boolean covers(int x, int y) {
    for (int from = 0; from < 3; from++) {
      int to = (from + 1) % 3;
      long inside = -side(from, to, x, y);
      if (inside < 0 || inside == 0 && !owns(from, to)) {
        return false;
      }
    }
    return true;
  }

  /** A point exactly on an edge belongs to a left edge, and to either top or bottom edges. */
  private boolean owns(int from, int to) {
    int rise = snappedY[to] - snappedY[from];
    int run = snappedX[to] - snappedX[from];
    return rise > 0 || rise == 0 && (profile.viewport().ownsTopEdges() ? run > 0 : run < 0);
  }

  /** Positive if the point is to the left of the edge. */
  private long side(int from, int to, long x, long y) {
    return (snappedX[to] - snappedX[from]) * (y - snappedY[from])
        - (snappedY[to] - snappedY[from]) * (x - snappedX[from]);
  }

  /** All of its planes, for a stage with so many varyings of its own. */
  float[] planes(int own) {
    if (planes == null) {
      planes = new float[PlaneSetup.floats(own)];
      setup.fit(corners, 0, Slots.STRIDE, 2 * Slots.STRIDE, true, planes, 0);
      setup.fitOwn(corners, own, planes, 0);
    }
    return planes;
  }

  int left() {
    return least(snappedX);
  }

  int right() {
    return greatest(snappedX);
  }

  int bottom() {
    return least(snappedY);
  }

  int top() {
    return greatest(snappedY);
  }

  private static int least(int[] snapped) {
    return Math.min(snapped[0], Math.min(snapped[1], snapped[2])) >> Viewport.SUBPIXEL_BITS;
  }

  private static int greatest(int[] snapped) {
    return Math.max(snapped[0], Math.max(snapped[1], snapped[2])) >> Viewport.SUBPIXEL_BITS;
  }
}
