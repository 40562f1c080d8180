package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Where one legal evaluation puts a frame's vertices.
 *
 * @param gpus the profiles whose shaders compute in this way
 * @param evaluation how the vertex stages ran
 * @param vertices what they gave
 * @param measured clip positions, given or fitted, that stand in place of those; or null
 */
public record Pose(List<Gpu> gpus, Evaluation evaluation, Vertices vertices, float[] measured) {
  /** The same evaluation of other draws. */
  public Pose of(DrawList list) {
    if (list == vertices.geometry().list()) {
      return this;
    }
    if (vertices.geometry().sharesVertices(list)) {
      return with(vertices.of(new Geometry(list)));
    }
    return measured == null ? evaluated(list) : evaluated(list).at(measured);
  }

  /** The same evaluation of other draws, wherever this pose was measured to be. */
  public Pose evaluated(DrawList list) {
    return new Pose(gpus, evaluation, evaluation.run(new Geometry(list)), null);
  }

  /** This pose at measured clip positions, whatever draws it is later asked about. */
  public Pose at(float[] positions) {
    return new Pose(gpus, evaluation, vertices.at(positions), positions);
  }

  /** The same pose on those of its devices that have Vulkan, in that clip space. */
  public Pose throughVulkan() {
    Evaluation vulkan = evaluation.withApi(Api.VULKAN);
    return new Pose(Poses.throughVulkan(gpus), vulkan, vulkan.run(vertices.geometry()), null);
  }

  /** This pose with its vertices elsewhere. */
  public Pose with(Vertices moved) {
    return new Pose(gpus, evaluation, moved, measured);
  }

  /** Visits this pose, and then each that differs from it in last bits, while a visitor says to. */
  public void lastBits(Predicate<Pose> goesOn) {
    Geometry geometry = vertices.geometry();
    new Orders(geometry, evaluation)
        .lastBits(
            it ->
                goesOn.test(it == evaluation ? this : new Pose(gpus, it, it.run(geometry), null)));
  }

  /** This pose with the last bits that give the most of some clip positions. */
  public Pose nearest(float[] positions) {
    TreeMap<Long, Pose> byErrors = new TreeMap<>();
    int[] tried = {0};
    lastBits(
        it -> {
          byErrors.putIfAbsent(it.vertices.differing(positions).count(), it);
          return byErrors.firstKey() > 0 && ++tried[0] < Orders.LIMIT;
        });
    return byErrors.firstEntry().getValue();
  }

  /** The order of the vertex stages' operations, in words. */
  public String spelling() {
    return new Orders(vertices.geometry(), evaluation).spell();
  }
}
