/**
 * What may a GPU with no profile draw at a pixel, given its vertices? Not exported.
 *
 * <p>{@link Bounds} follows a pixel through the pipeline with ranges in place of values: which
 * triangles may cover it, where their uv may lie, what the texture and the fragment stage may give
 * there, and what blending may leave. {@link Tolerance} holds every allowance on the way.
 */
package io.github.doodleraster.verify.bounds;
