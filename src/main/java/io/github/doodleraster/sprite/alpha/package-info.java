/**
 * What is derived from an image's alpha channel: its tight mesh, and its spread colours. Not
 * exported.
 *
 * <p>Unity's own algorithms are not public, so these only do the same jobs. The mesher works on
 * whole texels with exact integer tests, and so gives the same mesh on every machine. It avoids
 * thin triangles because a wobble folds those first: one cannot fold while it is thicker, in
 * texels, than {@code 1.42 * noiseScale * pixelsPerUnit}, and the default mesh and doodle meet
 * that.
 */
package io.github.doodleraster.sprite.alpha;
