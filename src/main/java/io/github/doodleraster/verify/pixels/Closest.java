package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Orders;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Picks the frame to show as expected beside a capture that nothing explains. */
final class Closest {
  /** Choices of last bits that are drawn in full. */
  private static final int MOST_FRAMES = 12;

  private final Observed observed;
  private final float[] positions;
  private final SamplePixels witnesses;

  /**
   * The first pose with the fewest misses in each family that has one: their sines may be alike.
   */
  private final Map<List<Gpu>, Fit> ties = new LinkedHashMap<>();

  private Fit best;
  private long least = Long.MAX_VALUE;
  private int drawn;

  Closest(Observed observed, float[] positions, SamplePixels witnesses) {
    this.observed = observed;
    this.positions = positions;
    this.witnesses = witnesses;
  }

  void consider(Fit pose, List<Gpu> gpus) {
    Vertices vertices = pose.candidate().vertices();
    long misses =
        positions == null
            ? witnesses.misses(new Bounds(vertices, Precision.PROFILES), observed)
            : IntStream.range(0, vertices.count())
                .filter(i -> !vertices.isNear(i, positions))
                .count();
    if (keep(pose, misses)) {
      ties.clear();
    }
    if (misses == least) {
      ties.putIfAbsent(gpus, pose);
    }
  }

  /** The best pose, with the best device of its family, direction of y and last bits. */
  Fit refine() {
    Fit closest = null;
    long fewest = Long.MAX_VALUE;
    for (Map.Entry<List<Gpu>, Fit> tie : ties.entrySet()) {
      refine(tie.getKey(), tie.getValue());
      if (least < fewest) {
        fewest = least;
        closest = best;
      }
    }
    return closest;
  }

  private void refine(List<Gpu> family, Fit pose) {
    best = pose;
    drawn = 0;
    Orders orders = pose.orders();
    least = Long.MAX_VALUE;
    if (positions != null) {
      orders.lastBits(
          pose.evaluation(),
          pose.candidate().vertices(),
          (evaluation, vertices) -> {
            keep(
                Search.usual(family.get(0), vertices, orders, evaluation),
                wrongCoordinates(vertices));
            return least == 0 ? best : null;
          });
      least = Long.MAX_VALUE;
    }
    Fit placed = best;
    for (boolean downward : new boolean[] {false, true}) {
      family.forEach(
          gpu -> draw(gpu, placed.evaluation(), placed.candidate().vertices(), downward));
    }
    Reference chosen = best.candidate();
    if (positions == null
        && witnesses.misses(new Bounds(chosen.vertices(), Precision.PROFILES), observed) <= 16) {
      orders.lastBits(
          pose.evaluation(),
          chosen.vertices(),
          (evaluation, vertices) -> {
            draw(chosen.gpu(), evaluation, vertices, chosen.downward());
            return least <= 1 || ++drawn == MOST_FRAMES ? best : null;
          });
    }
  }

  private long wrongCoordinates(Vertices vertices) {
    return IntStream.range(0, positions.length)
        .filter(i -> vertices.get(i / 4, i % 4) != positions[i])
        .count();
  }

  private void draw(Gpu gpu, Evaluation evaluation, Vertices vertices, boolean downward) {
    Reference candidate = new Reference(gpu, vertices, ShadingOrder.USUAL, downward);
    keep(
        new Fit(candidate, best.orders(), evaluation),
        observed.differing(candidate.render()).cardinality());
  }

  private boolean keep(Fit fit, long misses) {
    if (misses >= least) {
      return false;
    }
    least = misses;
    best = fit;
    return true;
  }
}
