package io.github.doodleraster.gpu.rules;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/**
 * A closed outline that cannot be drawn as triangles, since it is too large or has a dent. It is
 * filled a row of samples at a time, from the last rising edge that crosses the row to the last
 * falling one. Each row is passed on as a sliver: a triangle that covers those samples alone.
 */
public final class Outline {
  /** Its ends are snapped positions, which as floats are whole numbers of any size. */
  private record Edge(float fromX, float fromY, float toX, float toY) {}

  private final Target target;
  private final boolean ownsTopEdges;
  private final List<Edge> edges = new ArrayList<>();

  /** An outline with no edges yet. For the fill rule, see {@link Viewport#ownsTopEdges}. */
  public Outline(Target target, boolean ownsTopEdges) {
    this.target = target;
    this.ownsTopEdges = ownsTopEdges;
  }

  /** Adds an edge between two finite snapped positions. */
  public void addEdge(float fromX, float fromY, float toX, float toY) {
    edges.add(new Edge(fromX, fromY, toX, toY));
  }

  /**
   * Passes on the rows that the outline runs around clockwise.
   *
   * @param sliver the three vertices that planes are fitted to; their snapped slots are overwritten
   * @param triangle the number of the mesh's triangle
   */
  public void fill(float[] sliver, int triangle, Assembler.Sink sink) {
    for (int row = 0; row < target.height() * target.samples(); row++) {
      int sample = row % target.samples();
      int level = row / target.samples() * Viewport.PIXEL + target.sampleY(sample);
      int start = 0;
      int end = 0;
      for (Edge edge : edges) {
        if (isBelow(edge.fromY, level) && !isBelow(edge.toY, level)) {
          start = firstPixelPast(edge, level, sample);
        } else if (isBelow(edge.toY, level) && !isBelow(edge.fromY, level)) {
          end = firstPixelPast(edge, level, sample);
        }
      }
      if (start < end) {
        // The long side passes the row's level halfway along, which is at its end.
        place(sliver, 0, start, level - 1);
        place(sliver, 1, start, level + 1);
        place(sliver, 2, 2 * end - start, level - 1);
        sink.triangle(sliver, 0, Slots.STRIDE, 2 * Slots.STRIDE, triangle, true);
      }
    }
  }

  /** The fill rule decides for a corner that is level with the row's samples. */
  private boolean isBelow(float y, int level) {
    return ownsTopEdges ? y < level : y <= level;
  }

  /** The first pixel of a row whose sample is on an edge or to its right, from 0 to the width. */
  private int firstPixelPast(Edge edge, int level, int sample) {
    BigDecimal x = new BigDecimal(edge.fromX);
    BigDecimal y = new BigDecimal(edge.fromY);
    BigDecimal run = new BigDecimal(edge.toX).subtract(x);
    BigDecimal rise = new BigDecimal(edge.toY).subtract(y);
    BigDecimal timesRise =
        x.subtract(BigDecimal.valueOf(target.sampleX(sample)))
            .multiply(rise)
            .add(BigDecimal.valueOf(level).subtract(y).multiply(run));
    BigDecimal pixel =
        timesRise.divide(
            rise.multiply(BigDecimal.valueOf(Viewport.PIXEL)), 0, RoundingMode.CEILING);
    return (int) Math.max(0, Math.min(target.width(), pixel.doubleValue()));
  }

  private static void place(float[] sliver, int corner, int column, int level) {
    sliver[corner * Slots.STRIDE + Slots.SNAPPED_X] = column * Viewport.PIXEL;
    sliver[corner * Slots.STRIDE + Slots.SNAPPED_Y] = level;
  }
}
