package io.github.doodleraster.check;

/** The sizes beyond which a job is refused. */
public final class Limits {
  /** Pixels along one side of a frame or a texture. */
  public static final int SIDE = 16_384;

  /** Vertices in one mesh, and in one frame. */
  public static final int VERTICES = 1 << 24;

  /** Triangles in one mesh, and in one frame. */
  public static final int TRIANGLES = 1 << 25;

  private Limits() {}

  /** Refuses a picture with a side below 1 or above {@link #SIDE}. */
  public static void requireSize(String what, int width, int height) {
    if (width < 1 || height < 1 || width > SIDE || height > SIDE) {
      throw Require.refusal(what, "from 1 to " + SIDE + " pixels a side", width + " x " + height);
    }
  }
}
