package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.model.Geometry;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Finds a sine hash that has collapsed. The hash keeps only a sine's last bits, so a coarse sine,
 * or a time so large that it swamps the positions, gives every vertex the same offset.
 */
public final class DeadWobble {
  /** Nearly every vertex. A half-float sine keeps its last bits only near 0: 2% of the time. */
  static final double SHARE = 0.9;

  /** An H100's sine leaves about 64 offsets, so fewer points than a quad's may agree by chance. */
  static final int FEWEST_POINTS = 4;

  private DeadWobble() {}

  /** Whether the hash collapses in an evaluation, and was not meant to ignore the position. */
  public static boolean in(DrawList list, Evaluation evaluation) {
    return collapses(list, evaluation)
        && !collapses(list.withTime(0), Evaluation.of(Gpu.IEEE.arithmetic()));
  }

  private static boolean collapses(DrawList list, Evaluation evaluation) {
    Geometry geometry = new Geometry(list);
    Evaluator evaluator = new Evaluator(evaluation, null);
    evaluator.run(geometry);
    Map<Integer, Long> hashOfPoint = new HashMap<>();
    for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
      if (evaluator.sineHashes[vertex] != 0) {
        hashOfPoint.putIfAbsent(geometry.point(vertex), evaluator.sineHashes[vertex]);
      }
    }
    return hashOfPoint.size() >= FEWEST_POINTS
        && hashOfPoint.values().stream()
            .collect(Collectors.groupingBy(hash -> hash, Collectors.counting()))
            .values()
            .stream()
            .anyMatch(points -> points >= SHARE * hashOfPoint.size());
  }
}
