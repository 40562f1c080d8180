package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Api;

/**
 * Turns a draw's projected vertices and indices into the triangles that a device rasterizes. By
 * default it clips each by itself. An instance belongs to one thread, and allocates nothing.
 */
public class Assembler {
  /** Takes the triangles, in order. */
  public interface Sink {
    /**
     * Takes a triangle whose projected vertices start at {@code a}, {@code b} and {@code c}.
     *
     * @param vertices the draw's own array, or else a scratch array that is good only for this call
     * @param index the number of the mesh's triangle that this is, or is a piece of
     * @param clipped whether the triangle went through the clipper
     */
    void triangle(float[] vertices, int a, int b, int c, int index, boolean clipped);
  }

  protected final Clipper clipper;
  protected final Api api;
  protected float[] vertices;
  protected int[] indices;

  /** How many varyings of its own the draw's stage has. */
  protected int ownVaryings;

  private int base;

  public Assembler(Clipper clipper, Api api) {
    this.api = api;
    this.clipper = clipper;
  }

  /** Starts on a draw that has vertex i, already projected, at {@code base + i * Slots.STRIDE}. */
  public final void begin(float[] vertices, int base, int[] indices, int ownVaryings) {
    this.ownVaryings = ownVaryings;
    clipper.slots = Slots.used(ownVaryings);
    this.vertices = vertices;
    this.base = base;
    this.indices = indices;
  }

  /** Passes on a range of the draw's triangles. Any split into ranges gives what the whole does. */
  public void assemble(int first, int end, Sink sink) {
    for (int t = first; t < end; t++) {
      int a = corner(3 * t);
      int b = corner(3 * t + 1);
      int c = corner(3 * t + 2);
      if (anyOutside(a, b, c)) {
        for (int i = 2, count = clip(a, b, c); i < count; i++) {
          sink.triangle(
              clipper.corners(),
              fanCorner(i, 0) * Slots.STRIDE,
              fanCorner(i, 1) * Slots.STRIDE,
              fanCorner(i, 2) * Slots.STRIDE,
              t,
              true);
        }
      } else {
        sink.triangle(vertices, a, b, c, t, false);
      }
    }
  }

  /** Corner k of the fan's triangle that reaches corner i. The hub is the provoking vertex. */
  protected final int fanCorner(int i, int k) {
    if (api == Api.VULKAN) {
      return k == 0 ? 0 : i - 2 + k;
    }
    return k == 2 ? 0 : i - 1 + k;
  }

  /** Where the vertex starts that the index at this place names. */
  protected final int corner(int place) {
    return base + indices[place] * Slots.STRIDE;
  }

  /** Whether a triangle has a vertex outside a clip plane. */
  protected final boolean anyOutside(int a, int b, int c) {
    float[] v = vertices;
    return v[a + Slots.OUTSIDE] + v[b + Slots.OUTSIDE] + v[c + Slots.OUTSIDE] != 0;
  }

  /** Leaves what is left of a triangle in the clipper, and returns its number of corners. */
  protected final int clip(int a, int b, int c) {
    float[] v = vertices;
    int all = (int) v[a + Slots.OUTSIDE] & (int) v[b + Slots.OUTSIDE] & (int) v[c + Slots.OUTSIDE];
    return all != 0 ? 0 : clipper.clip(v, a, b, c);
  }
}
