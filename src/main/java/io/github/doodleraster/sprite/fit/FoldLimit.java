package io.github.doodleraster.sprite.fit;

import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.sprite.Doodle;
import java.util.Arrays;

/**
 * How far a mesh's vertices may move, whatever the hash, before a triangle could fold: flip over
 * and cover its neighbour, which shows as a tear in the picture.
 *
 * <p>If each corner moves by at most h along each axis, twice the triangle's area changes by at
 * most {@code h * p + 4 * h * h}, where p is the sum of its edges' extents along x and y.
 */
final class FoldLimit {
  /** The share of a triangle's area that it may lose. */
  private static final double MAX_AREA_LOSS = 0.9;

  /** The largest noise scale for each vertex: the least that its triangles allow. */
  private final float[] maxScales;

  FoldLimit(Mesh mesh) {
    float[] xyz = mesh.positions();
    int[] indices = mesh.indices();
    maxScales = new float[mesh.vertexCount()];
    Arrays.fill(maxScales, Float.POSITIVE_INFINITY);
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
      for (int i = first; i < first + 3; i++) {
        maxScales[indices[i]] = Math.min(maxScales[indices[i]], (float) (2 * h));
      }
    }
  }

  /** A noise scale up to which no triangle can fold under a hash from -0.5 to 0.5. */
  float safeScale() {
    float least = Float.POSITIVE_INFINITY;
    for (float scale : maxScales) {
      least = Math.min(least, scale);
    }
    return least;
  }

  /** Whether the doodle can move a vertex further than its triangles allow. */
  boolean mayFold(Doodle doodle) {
    return centredScale(doodle) > safeScale();
  }

  /** The doodle, with smaller offsets for the corners of thin triangles, so that none can fold. */
  Doodle applyTo(Doodle doodle) {
    if (!mayFold(doodle)) {
      return doodle;
    }
    float[] factors = new float[maxScales.length];
    for (int i = 0; i < factors.length; i++) {
      factors[i] = Math.min(1, maxScales[i] / centredScale(doodle));
    }
    return doodle.withHash(new FoldLimitedHash(doodle.hash(), factors));
  }

  /** A noise scale up to which no triangle can fold under this doodle's range. */
  float safeScale(Doodle doodle) {
    return safeScale() / rangeWidth(doodle);
  }

  /** The noise scale at which a hash from -0.5 to 0.5 spreads vertices as far. */
  private static float centredScale(Doodle doodle) {
    return Math.abs(doodle.noiseScale()) * rangeWidth(doodle);
  }

  private static int rangeWidth(Doodle doodle) {
    return doodle.range() == Doodle.Range.SIGNED ? 2 : 1;
  }
}
