/**
 * The harness that draws scenes with real shaders: OpenGL through LWJGL, and WebGL through
 * Chromium. It holds no tests. The tests in {@code devices} and the benchmarks use it.
 */
package io.github.doodleraster.gl;
