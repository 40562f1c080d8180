package io.github.doodleraster.verify.fit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds what one region's pixels say about the offsets to the normal equations. */
final class Linearization {

  /** The variance of an edge's place, in pixels, given one pixel: anywhere across it if hard. */
  private static final double HARD_EDGE = 0.0833;

  /** The same for a filtered edge, which bounds let stray by some tenth of a pixel. */
  private static final double SOFT_EDGE = 0.01;

  private final Region region;
  private final Equations equations;
  private final float[] residual;

  /** For each triangle, the rows of its corners' x and y, once a pixel has needed them. */
  private final Equations.Row[][] rows;

  /** Products of derivatives, 6 by 6, for each pair of triangles that share a pixel. */
  private final Map<Long, double[]> blocks = new LinkedHashMap<>();

  Linearization(Region region, Step step, Equations equations) {
    this.region = region;
    this.equations = equations;
    residual = step.residual(region.observed, region.render());
    rows = new Equations.Row[region.triangles.length][];
  }

  void add(List<Derivatives> layers) {
    Derivatives[] seen = new Derivatives[layers.size()];
    for (int cell = 0; cell < residual.length / 4; cell++) {
      int depth = 0;
      double contrast = 0;
      for (int i = 0; i < seen.length; i++) {
        double own = layers.get(i).select(cell);
        if (own > 0) {
          contrast += own;
          seen[depth++] = layers.get(i);
        }
      }
      double squared = depth == 0 ? 0 : Step.dot(residual, residual, cell);
      double weight = LeastSquares.weight(squared, contrast);
      for (int a = 0; a < depth; a++) {
        addResidual(seen[a], cell, weight, squared, contrast);
        for (int b = 0; b <= a; b++) {
          addProducts(seen[a], seen[b], cell, a == b ? weight / 2 : weight);
        }
      }
    }
    blocks.forEach(
        (pair, block) -> {
          for (int i = 0; i < block.length; i++) {
            Equations.Row a = rows[(int) (pair / rows.length)][i / 6];
            Equations.Row b = rows[(int) (pair % rows.length)][i % 6];
            a.add(b, block[i]);
            b.add(a, block[i]);
          }
        });
  }

  private void addResidual(
      Derivatives layer, int cell, double weight, double squared, double contrast) {
    int triangle = layer.owner[cell];
    double edge = region.isNearest(triangle) ? HARD_EDGE : SOFT_EDGE;
    if (rows[triangle] == null) {
      rows[triangle] = equations.rows(region.triangles[triangle]);
    }
    for (int axis = 0; axis < 2; axis++) {
      double along = weight * Step.dot(layer.change[axis], residual, cell);
      for (int i = axis; i < 6; i += 2) {
        Equations.Row row = rows[triangle][i];
        double share = weight * layer.barycentric[i / 2] * layer.barycentric[i / 2];
        row.rightSide += along * layer.factors[i];
        row.pixels += share;
        row.misfit += share * squared;
        row.coarseness += share * contrast * edge;
        row.contrast += share / weight * contrast;
        row.unexplained += share / weight * Math.max(0, squared - LeastSquares.LEAST_OUTLIER);
      }
    }
  }

  private void addProducts(Derivatives a, Derivatives b, int cell, double weight) {
    long pair = (long) a.owner[cell] * rows.length + b.owner[cell];
    double[] block = blocks.computeIfAbsent(pair, key -> new double[36]);
    for (int axes = 0; axes < 4; axes++) {
      double product = weight * Step.dot(a.change[axes / 2], b.change[axes % 2], cell);
      for (int i = axes / 2; i < 6; i += 2) {
        for (int j = axes % 2; j < 6; j += 2) {
          block[6 * i + j] += product * a.factors[i] * b.factors[j];
        }
      }
    }
  }
}
