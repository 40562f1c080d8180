package io.github.doodleraster.gpu;

/**
 * The two basic blends, with the same factors for colour and alpha. {@link BlendFactors} has all.
 */
public enum Blend {
  /** {@code (ONE, ONE_MINUS_SRC_ALPHA)}, as in Unity: the shader multiplies colour by alpha. */
  PREMULTIPLIED,
  /** {@code (SRC_ALPHA, ONE_MINUS_SRC_ALPHA)}, as in libGDX: the blender does. */
  STRAIGHT
}
