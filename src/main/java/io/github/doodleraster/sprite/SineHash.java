package io.github.doodleraster.sprite;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Position;
import io.github.doodleraster.raster.Vertex;
import java.util.Arrays;

/**
 * The hash {@code fract(sin(dot(c, weights)) * factors) - 0.5}, with constants of your own. It is
 * immutable. {@link Hash#RANDOM3} and {@link Hash#RAND} are two of them.
 */
public final class SineHash implements Hash {
  private final float[] weights;
  private final float[] factors;
  private final float centre;

  private SineHash(float[] weights, float[] factors, float centre) {
    this.weights = weights;
    this.factors = factors;
    this.centre = centre;
  }

  /**
   * A hash with these constants.
   *
   * @param weights one to three, for as many components of the input
   * @param factors one to three, for x, y and z of the result. The last stands for any left out
   */
  public static SineHash of(float[] weights, float... factors) {
    return new SineHash(
        HashInput.components("weights", weights), HashInput.components("factors", factors), 0.5f);
  }

  /** The weights of the dot product. */
  public float[] weights() {
    return weights.clone();
  }

  /** The factors of the sine. */
  public float[] factors() {
    return factors.clone();
  }

  /** The fractions themselves. Adding 0.5 back would lose the last bits of a small one. */
  SineHash uncentred() {
    return new SineHash(weights, factors, 0);
  }

  @Override
  public void apply(Vertex point, Arithmetic gpu) {
    hash(point, gpu);
  }

  void hash(Position point, Arithmetic gpu) {
    float[] w = weights;
    float sine =
        gpu.sin(
            switch (w.length) {
              case 1 -> point.x * w[0];
              case 2 -> gpu.dot(point.x, point.y, w[0], w[1]);
              default -> gpu.dot(point.x, point.y, point.z, w[0], w[1], w[2]);
            });
    point.x = gpu.fract(sine * factors[0]) - centre;
    point.y = factors.length > 1 ? gpu.fract(sine * factors[1]) - centre : point.x;
    point.z = factors.length > 2 ? gpu.fract(sine * factors[2]) - centre : point.y;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof SineHash that
        && Arrays.equals(weights, that.weights)
        && Arrays.equals(factors, that.factors);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(weights) + Arrays.hashCode(factors);
  }

  @Override
  public String toString() {
    if (equals(RANDOM3)) {
      return "random3";
    }
    return equals(RAND)
        ? "rand"
        : "sine " + Arrays.toString(weights) + " times " + Arrays.toString(factors);
  }
}
