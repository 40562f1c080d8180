package io.github.doodleraster.raster.geometry;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.rules.ClipArithmetic;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Viewport;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Vertex;
import java.util.Arrays;

/** Runs vertex stages, and lays out what they give as {@link Slots} says. It is for one thread. */
public final class VertexLoop {
  /** Vertices are projected in groups, while they are in the cache. */
  private static final int GROUP = 128;

  private final Arithmetic arithmetic;
  private final float time;
  private final boolean vulkan;
  private final Vertex vertex = new Vertex();

  public VertexLoop(Arithmetic arithmetic, float time) {
    this.arithmetic = arithmetic;
    this.time = time;
    vulkan = arithmetic instanceof ClipArithmetic device && device.api() == Api.VULKAN;
  }

  /**
   * Shades a range of a draw's vertices into an array, from {@code at}.
   *
   * @param stride floats from one vertex to the next: 4 for positions alone, or else at least their
   *     {@link Slots#used}
   */
  public void shade(Draw draw, int from, int to, float[] out, int at, int stride) {
    Vertex v = vertex;
    for (int i = from, next = at; i < to; i++, next += stride) {
      run(draw, i, time, arithmetic, v);
      v.z = vulkan && !v.zConverted ? (v.z + v.w) / 2 : v.z;
      storePosition(v, out, next);
      if (stride > Slots.U) {
        storeVaryings(v, draw.varyings(), out, next);
      }
    }
  }

  /** Sets a vertex to what a draw's stage gives for one of its mesh. */
  public static void run(Draw draw, int index, float time, Arithmetic gpu, Vertex into) {
    draw.mesh().read(index, into);
    into.time = time;
    into.zConverted = false;
    Arrays.fill(into.varying, 0, draw.varyings(), 0);
    draw.vertexStage().apply(into, gpu);
  }

  /** Writes a clip position into its slots. */
  public static void storePosition(Vertex v, float[] out, int at) {
    out[at + Slots.X] = v.x;
    out[at + Slots.Y] = v.y;
    out[at + Slots.Z] = v.z;
    out[at + Slots.W] = v.w;
  }

  /** Writes the uv, the colour and so many varyings of a stage's own into theirs. */
  public static void storeVaryings(Vertex v, int own, float[] out, int at) {
    out[at + Slots.U] = v.u;
    out[at + Slots.V] = v.v;
    out[at + Slots.RED] = v.r;
    out[at + Slots.GREEN] = v.g;
    out[at + Slots.BLUE] = v.b;
    out[at + Slots.ALPHA] = v.a;
    for (int i = 0; i < own; i++) {
      out[at + Slots.OWN + i] = v.varying[i];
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
