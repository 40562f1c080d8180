package io.github.doodleraster.raster.geometry;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.rules.Assembler;
import io.github.doodleraster.gpu.rules.Outline;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;

/**
 * Takes the triangles that a device assembles, drops those that are culled or have no area, and
 * hands the rest to {@link #accept} clockwise (y upward). They may lie outside the frame.
 */
public abstract class TriangleStream implements Assembler.Sink {
  /** No snapped coordinate of a triangle that is handed on reaches this magnitude. */
  private static final int REACH = 1 << 29;

  /** The snapped corners of the triangle in hand, in 1/256 pixel. */
  public int ax;

  public int ay;
  public int bx;
  public int by;
  public int cx;
  public int cy;

  /** Twice its area. */
  public long area;

  private final Assembler assembler;
  private final boolean isVulkan;
  private final Target target;
  private final boolean ownsTopEdges;

  // The draw in hand.
  private Cull cull;
  private float[] vertices;
  private int base;
  private int[] indices;

  /** A stream for one thread, and for frames with the same target as this one. */
  protected TriangleStream(Viewport viewport, DrawList frame) {
    target = targetOf(frame);
    assembler = viewport.newAssembler(target);
    isVulkan = viewport.api() == Api.VULKAN;
    ownsTopEdges = viewport.ownsTopEdges();
  }

  /** What a frame is drawn into. */
  public static Target targetOf(DrawList frame) {
    return new Target(frame.width(), frame.height(), frame.colorSpace(), frame.samples());
  }

  /** Takes a triangle, as {@link Assembler.Sink#triangle} describes it. */
  protected abstract void accept(float[] v, int a, int b, int c, int index, boolean clipped);

  /**
   * Streams a range of a draw's triangles. All of its vertices are projected, from {@code base}.
   */
  public final void assemble(
      Draw draw, float[] vertices, int base, int[] indices, int first, int end) {
    cull = draw.cull();
    this.vertices = vertices;
    this.base = base;
    this.indices = indices;
    assembler.begin(vertices, base, indices, draw.varyings());
    assembler.assemble(first, end, this);
  }

  @Override
  public final void triangle(float[] v, int a, int b, int c, int index, boolean clipped) {
    if (cull != Cull.NONE && facesFront(index) == (cull == Cull.FRONT)) {
      return;
    }
    if (!(inReach(v, a) && inReach(v, b) && inReach(v, c))) {
      fillDistant(v, new int[] {a, b, c}, index);
      return;
    }
    int x0 = (int) v[a + Slots.SNAPPED_X];
    int y0 = (int) v[a + Slots.SNAPPED_Y];
    int x1 = (int) v[b + Slots.SNAPPED_X];
    int y1 = (int) v[b + Slots.SNAPPED_Y];
    cx = (int) v[c + Slots.SNAPPED_X];
    cy = (int) v[c + Slots.SNAPPED_Y];
    long signed = (long) (x1 - x0) * (cy - y0) - (long) (y1 - y0) * (cx - x0);
    if (signed > 0 && isVulkan) {
      // A triangle is turned over around its provoking vertex, which is the first in Vulkan.
      triangle(v, a, c, b, index, clipped);
    } else if (signed != 0) {
      boolean swap = signed > 0;
      area = Math.abs(signed);
      ax = swap ? x1 : x0;
      ay = swap ? y1 : y0;
      bx = swap ? x0 : x1;
      by = swap ? y0 : y1;
      accept(v, swap ? b : a, swap ? a : b, c, index, clipped);
    }
  }

  /** Draws a triangle with a corner beyond {@link #REACH}, as a device with no guard band does. */
  private void fillDistant(float[] v, int[] corners, int index) {
    float[] sliver = new float[3 * Slots.STRIDE];
    Outline forward = new Outline(target, ownsTopEdges);
    Outline backward = new Outline(target, ownsTopEdges);
    for (int i = 0; i < 3; i++) {
      float x = v[corners[i] + Slots.SNAPPED_X];
      float y = v[corners[i] + Slots.SNAPPED_Y];
      if (!Float.isFinite(x) || !Float.isFinite(y)) {
        return;
      }
      int next = corners[(i + 1) % 3];
      forward.addEdge(x, y, v[next + Slots.SNAPPED_X], v[next + Slots.SNAPPED_Y]);
      backward.addEdge(v[next + Slots.SNAPPED_X], v[next + Slots.SNAPPED_Y], x, y);
      System.arraycopy(v, corners[i], sliver, i * Slots.STRIDE, Slots.STRIDE);
    }
    // No long holds its area, so its winding is unknown. Only the clockwise outline covers
    // anything.
    forward.fill(sliver, index, this);
    backward.fill(sliver, index, this);
  }

  /**
   * Whether a triangle of the mesh is counter-clockwise in the picture: as it was snapped, or in
   * clip space if it must be clipped.
   */
  private boolean facesFront(int index) {
    int a = base + indices[3 * index] * Slots.STRIDE;
    int b = base + indices[3 * index + 1] * Slots.STRIDE;
    int c = base + indices[3 * index + 2] * Slots.STRIDE;
    float[] v = vertices;
    if (v[a + Slots.OUTSIDE] + v[b + Slots.OUTSIDE] + v[c + Slots.OUTSIDE] == 0) {
      int x = Slots.SNAPPED_X;
      return (cross(a, b, x) + cross(b, c, x) + cross(c, a, x) > 0) != isVulkan;
    }
    return v[a + Slots.W] * cross(b, c, Slots.X)
            + v[b + Slots.W] * cross(c, a, Slots.X)
            + v[c + Slots.W] * cross(a, b, Slots.X)
        > 0;
  }

  /** The cross product of two vertices' x and y, which are in a slot and the next. */
  private double cross(int p, int q, int x) {
    return (double) vertices[p + x] * vertices[q + x + 1]
        - (double) vertices[q + x] * vertices[p + x + 1];
  }

  private static boolean inReach(float[] v, int at) {
    return Math.abs(v[at + Slots.SNAPPED_X]) < REACH && Math.abs(v[at + Slots.SNAPPED_Y]) < REACH;
  }
}
