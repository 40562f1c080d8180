package io.github.doodleraster.gpu;

/**
 * Which triangles are not drawn. As in OpenGL, the front is the side that is counter-clockwise in
 * the picture.
 */
public enum Cull {
  /** Both sides are drawn. */
  NONE,
  /** Clockwise triangles are left out. */
  BACK,
  /** Counter-clockwise ones are. */
  FRONT
}
