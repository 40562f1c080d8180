package io.github.doodleraster.verify.pose;

import java.util.Arrays;

/**
 * Where a frame's vertices were found to be: fitted to the picture, or given by the device.
 *
 * @param vertices their places
 * @param errors for each vertex, its standard error in pixels along each of the two axes of its
 *     {@link Unknowns}; infinite where the picture does not show it
 * @param isMended whether a fit has brought every pixel within bounds
 */
public record Measurement(Vertices vertices, double[] errors, boolean isMended) {
  /** Vertices that are known. */
  public static Measurement exactly(Vertices vertices) {
    return new Measurement(vertices, new double[2 * vertices.count()], false);
  }

  /** A tile's part of this measurement, zoomed. */
  public Measurement in(Tile tile) {
    int[] kept = tile.vertices();
    double[] some = new double[2 * kept.length];
    Arrays.setAll(some, i -> errors[2 * kept[i / 2] + i % 2]);
    return new Measurement(tile.zoom(vertices), some, isMended);
  }

  /** The greater of a vertex's two errors. */
  public double error(int vertex) {
    return Math.max(errors[2 * vertex], errors[2 * vertex + 1]);
  }
}
