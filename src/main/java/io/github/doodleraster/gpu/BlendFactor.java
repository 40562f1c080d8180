package io.github.doodleraster.gpu;

/**
 * What the source or the destination is multiplied by before the two are added. For the alpha
 * channel, a colour is the alpha.
 */
public enum BlendFactor {
  ZERO,
  ONE,
  SRC_COLOR,
  ONE_MINUS_SRC_COLOR,
  SRC_ALPHA,
  ONE_MINUS_SRC_ALPHA,
  DST_COLOR,
  ONE_MINUS_DST_COLOR,
  DST_ALPHA,
  ONE_MINUS_DST_ALPHA
}
