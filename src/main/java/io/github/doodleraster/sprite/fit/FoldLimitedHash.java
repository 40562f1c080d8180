package io.github.doodleraster.sprite.fit;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.sprite.Hash;

/** Another hash, with each vertex's offset times a factor of its own. No shader has such a hash. */
final class FoldLimitedHash implements Hash {
  private final Hash hash;
  private final float[] factors;

  FoldLimitedHash(Hash hash, float[] factors) {
    this.hash = hash;
    this.factors = factors;
  }

  @Override
  public void apply(Vertex point, Arithmetic gpu) {
    hash.apply(point, gpu);
    shrink(point);
  }

  @Override
  public void applyAtPose(Vertex point, float noiseSnap, Arithmetic gpu) {
    hash.applyAtPose(point, noiseSnap, gpu);
    shrink(point);
  }

  private void shrink(Vertex offset) {
    float factor = factors[offset.index];
    offset.set(offset.x * factor, offset.y * factor, offset.z * factor, offset.w);
  }

  @Override
  public String toString() {
    return hash
        + " as Scene.fitting limits it on thin triangles (a noise scale of your own avoids that)";
  }
}
