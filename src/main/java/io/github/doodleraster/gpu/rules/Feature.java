package io.github.doodleraster.gpu.rules;

/** A state that some profile draws only approximately. */
public enum Feature {
  /** The filter depends on the level of detail. */
  MIN_FILTER,
  MIPMAPS,
  /** Mipmaps of a texture with a side that is not a power of two. */
  NPOT_MIPMAPS,
  SRGB_MIPMAPS,
  MULTISAMPLING,

  /** Mesa draws up to half a pixel left of it and below it. */
  MULTISAMPLED_SCISSOR
}
