/**
 * What may a GPU with no profile draw at a pixel, given its vertices? Not exported.
 *
 * <p>{@link Bounds} follows a pixel through the pipeline with ranges in place of values: which
 * triangles may cover it, where their uv may lie, what the texture and the fragment stage may give
 * there, and what blending may leave. {@link Tolerance} holds every allowance on the way. Where the
 * nearest filter may read a red texel or a green one, the pixel has a range for each, since one
 * range for both would let yellow pass.
 *
 * <p>Any fill rule is allowed, attributes may follow the snapped or the unsnapped corners, a vertex
 * colour may have been packed into bytes, and sRGB may be decoded before or after filtering.
 *
 * <p>There are two widths, because some of what the specifications allow has no useful limit. With
 * 4 sub-texel bits, a texture that is magnified 32 times may shift by 2 pixels, which hides a
 * wobble. So a frame passes only within <em>tight</em> bounds, which keep to what real devices do,
 * and is blamed only outside the specifications'. Two faults of real devices are allowed for by
 * name: softpipe's {@link TileCacheFault}, and llvmpipe's half pixel beside a multisampled scissor.
 *
 * <p>A fragment stage has no rule to widen, and Java's own operators cannot carry a range, so
 * {@link StageBounds} runs the stage at the ends of what it is given. A derivative may be any
 * difference among the 3 x 3 pixels around, since devices pair them differently. Each result of a
 * {@code floor} or a {@code step} is followed apart, and a {@code fract} that can wrap takes its
 * whole range. A pixel whose range is then over 64 levels wide is counted as unchecked.
 */
package io.github.doodleraster.verify.bounds;
