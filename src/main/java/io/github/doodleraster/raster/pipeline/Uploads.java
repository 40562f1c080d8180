package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;

/** What meshes and textures keep from users, without a copy. Nothing may write to it. */
public interface Uploads {
  /** The mesh's own index array. */
  int[] indices(Mesh mesh);

  /** The texture's grid, or null if it is too large to have one. */
  TexelGrid grid(Texture texture);
}
