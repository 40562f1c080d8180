package io.github.doodleraster.verify.fit;

import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.verify.model.Vertices;
import java.util.List;

/**
 * A pose as the picture shows it.
 *
 * @param vertices what the vertex stages give with these offsets
 * @param offsets one for each of the vertices
 * @param withinBounds whether a thorough fit brought every pixel of its area within bounds
 */
public record FittedPose(Vertices vertices, List<Offset> offsets, boolean withinBounds) {
  /**
   * What a vertex gives to which hash. Equal inputs get equal offsets.
   *
   * @param hash the scene's hash, or null if the vertex does not wobble
   * @param x the point's x, with the time added
   * @param y its y
   * @param z its z
   */
  public record Input(Hash hash, float x, float y, float z) {}

  /**
   * One vertex's offset in the hash's units, where -0.5 to 0.5 is legal.
   *
   * @param draw the number of the vertex's draw
   * @param input what was hashed
   * @param x the offset along x
   * @param y the offset along y
   * @param errorX the standard error of x; infinite if the picture does not show it
   * @param errorY that of y
   */
  public record Offset(int draw, Input input, double x, double y, double errorX, double errorY) {
    /** The offset along x (axis 0) or y (axis 1). */
    public double value(int axis) {
      return axis == 0 ? x : y;
    }

    /** Its standard error. */
    public double error(int axis) {
      return axis == 0 ? errorX : errorY;
    }
  }
}
