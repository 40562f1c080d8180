/**
 * SwiftShader, as Chromium builds it. Not exported.
 *
 * <p>The rules were read from its source. Other builds default to 8 sub-pixel bits and to filtering
 * in 16 bits, and were not measured. This one snaps to 1/16 pixel, which is the coarsest that the
 * specifications allow, so a frame can be far from another device's at every sharp edge.
 *
 * <p>It differs from the others in kind at clipping. They make new triangles with new attributes,
 * while it clips only the outline and keeps the planes of the whole triangle; see {@link
 * SwiftShaderAssembler}. It takes one derivative for a whole quad, along the lower row and the left
 * column, and blends in float from the unrounded source.
 *
 * <p>It never checks w. The profile follows it for a w of NaN, but not for one of -infinity.
 */
package io.github.doodleraster.gpu.swiftshader;
