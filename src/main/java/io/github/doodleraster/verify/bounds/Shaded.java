package io.github.doodleraster.verify.bounds;

import java.util.List;

/**
 * What a fragment stage may give at a pixel.
 *
 * @param colors the alternatives, from 0 to 1; none if it surely discards
 * @param mayDiscard whether it may leave the pixel as it is
 */
record Shaded(List<Box> colors, boolean mayDiscard) {}
