/**
 * Why is a capture not its scene, and could a wrong one have passed? Not exported.
 *
 * <p>A {@link Change} gives some {@link Key keys} of a scene other values, for some draws, and is
 * one way of making a {@link Difference}. The {@link Catalogue} lists them. The {@link Search}
 * proposes sets of them by how much error they remove in a {@link Window} of the frame, and proves
 * nothing. The {@link Explainer} keeps a set only if the changed scene then matches every pixel, no
 * part of the set does as well, and that is more than {@link Chance}.
 *
 * <p>{@link Controls} tries a match on frames that are known to be wrong, and {@link FreePose}
 * deals with a pose that no known sine gives. None of them picks an outcome.
 */
package io.github.doodleraster.verify.explain;
