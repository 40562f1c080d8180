/**
 * NVIDIA's GH100 chip. Not exported.
 *
 * <p>Most of this pipeline is fixed-function hardware, which truncates where IEEE rounds and drops
 * the low columns of its products. No float formula gives its last bits, so the units are modelled
 * bit by bit. The rules were inferred from triangles drawn into float targets, and the special
 * functions' tables were fitted to the card's outputs, on which they are exact for every
 * significand.
 *
 * <p>Attributes take the most steps. {@link NvidiaPlaneSetup} singles out a <em>pivot</em>, which
 * faces the longest edge, an <em>anchor</em>, which is the least vertex, and an <em>origin</em>
 * near the lowest one. Slopes come from differences to the pivot and a table's reciprocal of the
 * area, and the anchor's value is carried to the origin. {@link NvidiaInterpolator} sums that plane
 * in fixed point, and multiplies it by the reciprocal of the plane of 1/w.
 *
 * <p>A colour is cut to 12 bits on its way to a byte, and a straight blend is rounded once, not for
 * each product. On an sRGB target the source is encoded and decoded again before it is blended.
 * Derivatives are taken along a pixel's own row and column.
 *
 * <p>Two cases are not followed. About 4% of triangles differ whose vertices tie exactly on a
 * coarse grid with w at or through 0. And setup overflows or underflows differently for w = -0, w
 * over 2^112, and attributes under 2^-110 or over 2^120.
 */
package io.github.doodleraster.gpu.nvidia;
