package io.github.doodleraster.raster;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.raster.stage.StagePair;

/**
 * A vertex shader. It must depend on its arguments alone: it is called from several threads, in no
 * fixed order, and may be called more than once for a vertex.
 */
@FunctionalInterface
public interface VertexStage {
  /** Changes the vertex in place, computing with the device's arithmetic. */
  void apply(Vertex vertex, Arithmetic gpu);

  /** The stage that multiplies each position by a matrix. */
  static VertexStage transform(Matrix matrix) {
    Require.present("matrix", matrix);
    return (vertex, gpu) -> gpu.transform(matrix, vertex);
  }

  /** This stage, and then another. */
  default VertexStage andThen(VertexStage next) {
    return new StagePair(this, Require.present("next", next));
  }
}
