package io.github.doodleraster.verify.bounds;

/**
 * What a fragment stage may give at a pixel.
 *
 * @param color from 0 to 1, or null if it surely discards
 * @param mayDiscard whether it may leave the pixel as it is
 */
record Shaded(Box color, boolean mayDiscard) {}
