package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Vertices;
import java.util.List;
import java.util.stream.StreamSupport;

/**
 * Where one legal evaluation puts a frame's vertices.
 *
 * @param gpus the profiles whose shaders compute in this way
 * @param evaluation how the vertex stages ran
 * @param vertices what they gave
 * @param given the device's own clip positions if they stand in place of those, or null
 */
public record Pose(List<Gpu> gpus, Evaluation evaluation, Vertices vertices, float[] given) {
  /** The same evaluation of other draws. */
  public Pose of(DrawList list) {
    if (list == vertices.geometry().list()) {
      return this;
    }
    if (vertices.geometry().sharesVertices(list)) {
      return with(vertices.of(new Geometry(list)));
    }
    Pose evaluated = new Pose(gpus, evaluation, evaluation.run(new Geometry(list)), null);
    return given == null ? evaluated : evaluated.at(given);
  }

  /** This pose with the device's own clip positions, whatever draws it is later asked about. */
  public Pose at(float[] positions) {
    return new Pose(gpus, evaluation, vertices.at(positions), positions);
  }

  /** The same pose on those of its devices that have Vulkan, in that clip space. */
  public Pose throughVulkan() {
    Evaluation vulkan = evaluation.withApi(Api.VULKAN);
    return new Pose(PoseSearch.throughVulkan(gpus), vulkan, vulkan.run(vertices.geometry()), null);
  }

  /** This pose with its vertices elsewhere. */
  public Pose with(Vertices moved) {
    return new Pose(gpus, evaluation, moved, given);
  }

  /** This pose, and then each that differs from it only in last bits. */
  public Iterable<Pose> lastBits() {
    return () ->
        StreamSupport.stream(orders().lastBits().spliterator(), false)
            .map(e -> e == evaluation ? this : new Pose(gpus, e, e.run(vertices.geometry()), null))
            .iterator();
  }

  /** The order of the vertex stages' operations, in words. */
  public String spelling() {
    return orders().spell();
  }

  private Orders orders() {
    return new Orders(vertices.geometry(), evaluation);
  }
}
