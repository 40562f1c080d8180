package io.github.doodleraster.sprite;

import io.github.doodleraster.gpu.Matrix;

/** Scales, then turns counter-clockwise about z, then moves. */
record Transform(float x, float y, float z, float degrees, float scaleX, float scaleY) {
  static final Transform NONE = new Transform(0, 0, 0, 0, 1, 1);

  Matrix matrix() {
    return Matrix.translate(x, y, z)
        .times(Matrix.rotate(degrees))
        .times(Matrix.scale(scaleX, scaleY, 1));
  }
}
