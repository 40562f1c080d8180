package io.github.doodleraster.gpu;

/** The graphics API through which a device draws. A scene is the same picture through either. */
public enum Api {
  /**
   * OpenGL and WebGL, and the default. Window y grows upward, a triangle's last vertex is its
   * provoking vertex, and clip z runs from -w to w.
   */
  OPENGL,

  /**
   * Vulkan, with the negative viewport height that keeps clip y upward. Window y grows downward,
   * the first vertex provokes, and clip z runs from 0 to w. A scene's matrices are converted to
   * that range, and so is the z that a vertex stage of your own gives.
   */
  VULKAN
}
