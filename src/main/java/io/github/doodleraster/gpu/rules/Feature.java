package io.github.doodleraster.gpu.rules;

/** A state that some profile draws only approximately. */
public enum Feature {
  /** The filter depends on the level of detail. */
  MIN_FILTER,
  MIPMAPS,
  /** Mipmaps of a texture with a side that is not a power of two. */
  NPOT_MIPMAPS,
  SRGB_MIPMAPS,
  /**
   * A level of detail under a fragment stage that may move the uv. Profiles take the level from the
   * interpolated uv, and real devices from the one that is sampled.
   */
  MOVED_UV_LOD,
  MULTISAMPLING,
  /** The shader encodes sRGB, with its own {@code pow}. */
  SRGB_OUTPUT
}
