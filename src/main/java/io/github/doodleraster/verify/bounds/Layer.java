package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.BlendFactors;
import java.util.ArrayList;
import java.util.List;

/**
 * The triangles of one sheet that may cover a sample, as a rule a pixel's centre. Every fill rule
 * is watertight: away from its outline the sheet covers the centre whichever triangle does it, and
 * only once unless it folds.
 */
final class Layer {
  private record Fragment(Shaded source, boolean isSure) {}

  private final List<Fragment> fragments = new ArrayList<>(2);
  private final BlendFactors blend;
  private final double x;
  private final double y;
  private boolean nearOutline;
  private boolean mayFold;
  private int sign;
  private int winding;

  Layer(BlendFactors blend, double x, double y) {
    this.blend = blend;
    this.x = x;
    this.y = y;
  }

  /**
   * Adds a triangle, with its doubts about the point and the range of what its fragment stage gives
   * here.
   */
  void add(LooseTriangle triangle, int doubts, Shaded source) {
    sign = fragments.isEmpty() ? triangle.sign : sign;
    nearOutline |= triangle.meetsOutline(doubts);
    mayFold |= !triangle.keepsWinding || triangle.sign != sign;
    winding += triangle.holds(x + 1.1e-6, y + 1.7e-6) ? triangle.sign : 0; // Off any edge.
    fragments.add(new Fragment(source, doubts == 0));
  }

  /** The levels after this layer has been drawn over those given. */
  Box over(Box before, BlendBounds blender) {
    boolean once = !nearOutline && !mayFold && Math.abs(winding) == 1;
    // The levels if no triangle so far has covered the centre, and if one has; null if impossible.
    Box undrawn = before;
    Box drawn = null;
    for (Fragment fragment : fragments) {
      Box under = once ? before : Box.union(undrawn, drawn);
      Shaded source = fragment.source();
      Box over = source.color() == null ? null : blender.blend(source.color(), under, blend);
      over = source.mayDiscard() ? Box.union(over, under) : over;
      drawn = fragment.isSure() && !once ? over : Box.union(drawn, over);
      undrawn = fragment.isSure() ? null : undrawn;
    }
    return !nearOutline && winding != 0 ? drawn : Box.union(undrawn, drawn);
  }
}
