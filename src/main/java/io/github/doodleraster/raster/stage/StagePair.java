package io.github.doodleraster.raster.stage;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.raster.VertexStage;

/** One vertex stage and then another. A sprite takes it apart, to run each in its own space. */
public record StagePair(VertexStage first, VertexStage second) implements VertexStage {
  @Override
  public void apply(Vertex vertex, Arithmetic gpu) {
    first.apply(vertex, gpu);
    second.apply(vertex, gpu);
  }
}
