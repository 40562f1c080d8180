package io.github.doodleraster.sprite;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Vertex;

/** Where a {@link Doodle} gets its random offsets. A lambda will do. */
@FunctionalInterface
public interface Hash {
  /** The article's choice: x and y of {@link Noise#random3}. */
  Hash RANDOM3 = SineHash.of(new float[] {17, 59.4f, 15}, 0x1p18f, 0x1p15f, 0x1p21f);

  /** {@link Noise#rand} of x and y, less 0.5. Being one number, it moves both axes alike. */
  Hash RAND = SineHash.of(new float[] {12.9898f, 78.233f}, 43758.5453f);

  /** Replaces a point's x and y with an offset, each from -0.5 to 0.5. It may change z too. */
  void apply(Vertex point, Arithmetic gpu);

  /**
   * The same for the pose that holds at the point's {@link Vertex#time}. Unless overridden, this
   * adds the snapped time to x and hashes the result.
   */
  default void applyAtPose(Vertex point, float noiseSnap, Arithmetic gpu) {
    point.x = Noise.addSnapped(point.x, point.time, noiseSnap, gpu);
    apply(point, gpu);
  }
}
