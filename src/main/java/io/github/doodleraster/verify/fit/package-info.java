/**
 * Reads a pose from a picture. Not exported.
 *
 * <p>The variables are the two offsets of each vertex, which stand for its stage's unknowns. {@link
 * PoseFit} brings them near by Gauss-Newton on pictures that are blurred less at each step. It
 * first lets them go well past a hash's range, so that a wrong scale is measured and not merely
 * refused, and then narrows that {@link Range} and descends again.
 *
 * <p>The {@link Derivatives} come from the renderer, so they hold under any filter, blend and
 * stage: four renders of a draw, moved each way, give those of all its vertices. Draws that do not
 * overlap share those renders, and the frame is cut into tiles in which few do.
 *
 * <p>Nearest filtering has no derivative, so a {@link LocalSearch} then mends each pixel that is
 * still out of bounds, by random jumps of the vertices that reach it. A pixel weighs more each time
 * that it is tried, until the search leaves the local minimum. It gives up when many pixels are
 * wrong or their count stops falling. It counts work and not time, and its random numbers are
 * seeded, so a capture always gets the same pose. A mesh that wobbles by more than its cells turns
 * triangles over, and its pose is not found.
 *
 * <p>A fit only proposes vertices. Every pixel is then held to the same bounds as in any other
 * pose, so a poor fit can cost a verdict but cannot pass a wrong pixel.
 */
package io.github.doodleraster.verify.fit;
