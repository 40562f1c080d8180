package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Position;

/** Arithmetic that knows the clip space of the API that it was compiled for. */
public interface ClipArithmetic extends Arithmetic {
  /** The API that it was compiled for. */
  Api api();

  /** Multiplies by a matrix that leads to OpenGL's clip space, and ends in that of the API. */
  void toClip(Matrix m, Position p);

  /**
   * Whether the model matrix and the camera's are applied in turn even where a shader has their
   * product. The two ways differ in last bits.
   */
  default boolean appliesMatricesInTurn() {
    return false;
  }
}
