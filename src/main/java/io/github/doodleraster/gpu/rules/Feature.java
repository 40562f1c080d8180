package io.github.doodleraster.gpu.rules;

/** A state that some profile draws only approximately. */
public enum Feature {
  /** The filter depends on the level of detail. */
  MIN_FILTER,
  MIPMAPS,
  MULTISAMPLING,
  /** The shader encodes sRGB, with its own {@code pow}. */
  SRGB_OUTPUT
}
