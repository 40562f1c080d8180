package io.github.doodleraster.verify.bounds;

import java.util.List;

/**
 * What a fragment stage may give at a pixel.
 *
 * @param colors the alternatives, from 0 to 1; none if it surely discards
 * @param mayDiscard whether it may leave the pixel as it is
 * @param isNoisy whether it takes a hash whose value is the device's own
 */
record Shaded(List<Box> colors, boolean mayDiscard, boolean isNoisy) {
  static final Shaded NOTHING = new Shaded(List.of(), true, false);
  static final Shaded ANYTHING = new Shaded(List.of(Box.anyColor()), true, false);

  Shaded or(Shaded other) {
    return new Shaded(
        Box.either(colors, other.colors), mayDiscard || other.mayDiscard, isNoisy || other.isNoisy);
  }
}
