package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.Assembler;
import io.github.doodleraster.gpu.rules.Clipper;
import io.github.doodleraster.gpu.rules.Outline;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;

/**
 * SwiftShader fills the outline that clipping leaves, with the planes of the whole triangle. So
 * each piece that is passed on has its own snapped positions, already clockwise so that it stays as
 * it is, and every other slot from the triangle's vertices in the order that setup takes them.
 */
final class SwiftShaderAssembler extends Assembler {
  private static final int STRIDE = Slots.STRIDE;

  /** Only an overflow in clipping puts a corner this far away, and products of these fit a long. */
  private static final float REACH = 0x1p28f;

  private final Target target;
  private final float[] piece = new float[3 * STRIDE];

  /** The triangle's vertices, in the order reached so far. */
  private int first;

  private int second;
  private int third;

  /** The outline in 1/256 pixel, which is clockwise if it covers anything. */
  private final long[] xs = new long[SwiftShaderClipper.MAX_CORNERS];

  private final long[] ys = new long[SwiftShaderClipper.MAX_CORNERS];
  private int corners;

  /** Whether that is the opposite of the order in which the device walks it. */
  private boolean reversed;

  SwiftShaderAssembler(Clipper clipper, Api api, Target target) {
    super(clipper, api);
    this.target = target;
  }

  @Override
  public void assemble(int from, int end, Sink sink) {
    for (int t = from; t < end; t++) {
      first = corner(3 * t);
      second = corner(3 * t + 1);
      third = corner(3 * t + 2);
      // The provoking vertex goes first.
      rotate(false, api == Api.OPENGL);
      boolean clipped = anyOutside(first, second, third);
      if (loadOutline()) {
        loadVertices();
        if (isConvex()) {
          fan(t, clipped, sink);
        } else if (corners > 3) {
          rows(t, sink);
        }
      }
    }
  }

  /** Clips, and says whether anything is left. */
  private boolean loadOutline() {
    corners = clip(first, second, third);
    reversed = !isClockwise();
    for (int i = 0; i < corners; i++) {
      int at = (reversed ? corners - 1 - i : i) * STRIDE;
      xs[i] = withinReach(clipper.corners()[at + Slots.SNAPPED_X]);
      ys[i] = withinReach(clipper.corners()[at + Slots.SNAPPED_Y]);
    }
    return corners >= 3;
  }

  private static long withinReach(float snapped) {
    return (long) Math.max(-REACH, Math.min(REACH, snapped));
  }

  /** By the whole triangle's area in float, which can be wrong for a sliver. That is then lost. */
  private boolean isClockwise() {
    float y0 = vertices[first + Slots.WINDOW_Y];
    float y1 = vertices[second + Slots.WINDOW_Y];
    float y2 = vertices[third + Slots.WINDOW_Y];
    float area =
        (y0 - y2) * vertices[second + Slots.WINDOW_X]
            + (y2 - y1) * vertices[first + Slots.WINDOW_X]
            + (y1 - y0) * vertices[third + Slots.WINDOW_X];
    boolean mirrored = isBehind(first) ^ isBehind(second) ^ isBehind(third);
    return (mirrored ? -area : area) > 0;
  }

  private boolean isBehind(int vertex) {
    return Float.floatToRawIntBits(vertices[vertex + Slots.W]) < 0;
  }

  /** Setup starts from the least clip y, and then again from the greatest w. */
  private void loadVertices() {
    float y1 = vertices[second + Slots.Y];
    float y2 = vertices[third + Slots.Y];
    float least = Math.min(vertices[first + Slots.Y], Math.min(y1, y2));
    rotate(y1 == least, y2 == least);
    float w1 = vertices[second + Slots.W];
    float w2 = vertices[third + Slots.W];
    float greatest = Math.max(vertices[first + Slots.W], Math.max(w1, w2));
    rotate(w1 == greatest, w2 == greatest);
    System.arraycopy(vertices, first, piece, 0, STRIDE);
    System.arraycopy(vertices, second, piece, STRIDE, STRIDE);
    System.arraycopy(vertices, third, piece, 2 * STRIDE, STRIDE);
  }

  /** Brings the second or the third vertex to the front. If both ask, the two turns cancel. */
  private void rotate(boolean toSecond, boolean toThird) {
    if (toSecond != toThird) {
      int front = toSecond ? second : third;
      int middle = toSecond ? third : first;
      third = toSecond ? first : second;
      second = middle;
      first = front;
    }
  }

  /** Whether no corner is to the left of any edge. Snapping can dent a clipped outline. */
  private boolean isConvex() {
    for (int p = 0; p < corners; p++) {
      int q = (p + 1) % corners;
      for (int i = 0; i < corners; i++) {
        if ((xs[q] - xs[p]) * (ys[i] - ys[p]) > (ys[q] - ys[p]) * (xs[i] - xs[p])) {
          return false;
        }
      }
    }
    return true;
  }

  private void fan(int triangle, boolean clipped, Sink sink) {
    for (int i = 2; i < corners; i++) {
      place(0, xs[0], ys[0]);
      place(1, xs[i - 1], ys[i - 1]);
      place(2, xs[i], ys[i]);
      sink.triangle(piece, 0, STRIDE, 2 * STRIDE, triangle, clipped);
    }
  }

  /** Fills an outline whose fan would overlap itself. Its edges count in the device's order. */
  private void rows(int triangle, Sink sink) {
    Outline outline = new Outline(target, false);
    for (int i = 0; i < corners; i++) {
      int p = reversed ? (2 * corners - 2 - i) % corners : i;
      int q = (p + 1) % corners;
      outline.addEdge(xs[p], ys[p], xs[q], ys[q]);
    }
    outline.fill(piece, triangle, sink);
  }

  private void place(int corner, long x, long y) {
    piece[corner * STRIDE + Slots.SNAPPED_X] = x;
    piece[corner * STRIDE + Slots.SNAPPED_Y] = y;
  }
}
