package io.github.doodleraster.sprite.fit;

import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.sprite.Doodle;

/**
 * How far a mesh's vertices may move, whatever the hash, before a triangle could fold: flip over
 * and cover its neighbour, which shows as a tear in the picture.
 *
 * <p>If each corner moves by at most h along each axis, twice the triangle's area changes by at
 * most {@code h * p + 4 * h * h}, where p is the sum of its edges' extents along x and y.
 */
final class FoldLimit {
  /** The thinnest triangle limits the whole mesh, so it may lose all but a margin for rounding. */
  private static final double MAX_AREA_LOSS = 0.99;

  /** The least noise scale that any triangle allows. */
  private float safeScale = Float.POSITIVE_INFINITY;

  FoldLimit(Mesh mesh) {
    float[] xyz = mesh.positions();
    int[] indices = mesh.indices();
    for (int first = 0; first < indices.length; first += 3) {
      double twiceArea = 0;
      double p = 0;
      for (int corner = 0; corner < 3; corner++) {
        int a = 3 * indices[first + corner];
        int b = 3 * indices[first + (corner + 1) % 3];
        twiceArea += (double) xyz[a] * xyz[b + 1] - (double) xyz[b] * xyz[a + 1];
        p += Math.abs(xyz[b] - xyz[a]) + Math.abs(xyz[b + 1] - xyz[a + 1]);
      }
      // Solves h * p + 4 * h * h = the area that may be lost. A vertex moves by half the scale.
      double h = (Math.sqrt(p * p + 16 * MAX_AREA_LOSS * Math.abs(twiceArea)) - p) / 8;
      if (twiceArea != 0) { // One with no area has no side to flip over from.
        safeScale = Math.min(safeScale, (float) (2 * h));
      }
    }
  }

  /** A noise scale up to which no triangle can fold under a hash from -0.5 to 0.5. */
  float safeScale() {
    return safeScale;
  }

  /** A noise scale up to which no triangle can fold under this doodle's range. */
  float safeScale(Doodle doodle) {
    return doodle.range() == Doodle.Range.SIGNED ? safeScale / 2 : safeScale;
  }
}
