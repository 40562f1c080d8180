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
  private final boolean isWatertight;
  private boolean nearOutline;
  private boolean mayFold;
  private int sign;
  private int winding;

  Layer(BlendFactors blend, double x, double y, boolean isWatertight) {
    this.isWatertight = isWatertight;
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
    nearOutline |= isWatertight ? triangle.meetsOutline(doubts) : doubts != 0;
    mayFold |= !triangle.keepsWinding || triangle.sign != sign;
    winding += triangle.holds(x + 1.1e-6, y + 1.7e-6) ? triangle.sign : 0; // Off any edge.
    fragments.add(new Fragment(source, doubts == 0));
  }

  /** The levels that may be left after this layer has been drawn over any of those given. */
  List<Box> over(List<Box> before, BlendBounds blender) {
    boolean once = !nearOutline && !mayFold && Math.abs(winding) == 1;
    // The levels if no triangle so far has covered the centre, and if one has.
    List<Box> undrawn = before;
    List<Box> drawn = List.of();
    for (Fragment fragment : fragments) {
      List<Box> under = once ? before : Box.either(undrawn, drawn);
      List<Box> blended = new ArrayList<>();
      for (Box color : fragment.source().colors()) {
        under.forEach(levels -> blended.add(blender.blend(color, levels, blend)));
      }
      List<Box> over = Box.either(fragment.source().mayDiscard() ? under : List.of(), blended);
      drawn = fragment.isSure() && !once ? over : Box.either(drawn, over);
      undrawn = fragment.isSure() ? List.of() : undrawn;
    }
    return !nearOutline && winding != 0 ? drawn : Box.either(undrawn, drawn);
  }
}
