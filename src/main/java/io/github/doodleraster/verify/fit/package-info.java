/**
 * Reads a pose from a picture. Not exported.
 *
 * <p>The variables are the two offsets of each vertex, which stand for its stage's unknowns. {@link
 * PoseFit} brings them near by Gauss-Newton from coarse to fine, and a {@link LocalSearch} then
 * mends each pixel that is still out of bounds. It counts work and not time, and its random numbers
 * are seeded, so a capture always gets the same pose.
 *
 * <p>A fit only proposes vertices. Every pixel is then held to the same bounds as in any other
 * pose, so a poor fit can cost a verdict but cannot pass a wrong pixel.
 */
package io.github.doodleraster.verify.fit;
