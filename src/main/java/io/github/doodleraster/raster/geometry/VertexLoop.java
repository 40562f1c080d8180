package io.github.doodleraster.raster.geometry;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.rules.ClipArithmetic;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Viewport;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Vertex;

/** Runs vertex stages, and lays out what they give as {@link Slots} says. It is for one thread. */
public final class VertexLoop {
  /** Vertices are projected in groups, while they are in the cache. */
  private static final int GROUP = 128;

  private final Arithmetic arithmetic;
  private final float time;
  private final boolean vulkan;
  private final Vertex vertex = new Vertex();

  /** A loop that computes with this arithmetic, at this time. */
  public VertexLoop(Arithmetic arithmetic, float time) {
    this.arithmetic = arithmetic;
    this.time = time;
    vulkan = arithmetic instanceof ClipArithmetic device && device.api() == Api.VULKAN;
  }

  /**
   * Shades a range of a draw's vertices into an array, from {@code at}.
   *
   * @param stride floats from one vertex to the next: 4 for positions alone, or else 10 or more
   */
  public void shade(Draw draw, int from, int to, float[] out, int at, int stride) {
    Vertex v = vertex;
    for (int i = from, next = at; i < to; i++, next += stride) {
      draw.mesh().read(i, v);
      v.time = time;
      v.zConverted = false;
      draw.vertexStage().apply(v, arithmetic);
      out[next + Slots.X] = v.x;
      out[next + Slots.Y] = v.y;
      out[next + Slots.Z] = vulkan && !v.zConverted ? (v.z + v.w) / 2 : v.z;
      out[next + Slots.W] = v.w;
      if (stride > Slots.U) {
        out[next + Slots.U] = v.u;
        out[next + Slots.V] = v.v;
        out[next + Slots.RED] = v.r;
        out[next + Slots.GREEN] = v.g;
        out[next + Slots.BLUE] = v.b;
        out[next + Slots.ALPHA] = v.a;
      }
    }
  }

  /** Shades a range and takes it to a frame's window, with vertex 0 at {@code base}. */
  public void project(
      Draw draw, int from, int to, Viewport viewport, DrawList frame, float[] out, int base) {
    for (int first = from; first < to; first += GROUP) {
      int end = Math.min(to, first + GROUP);
      shade(draw, first, end, out, base + first * Slots.STRIDE, Slots.STRIDE);
      for (int i = first; i < end; i++) {
        viewport.project(out, base + i * Slots.STRIDE, frame.width() / 2f, frame.height() / 2f);
      }
    }
  }
}
