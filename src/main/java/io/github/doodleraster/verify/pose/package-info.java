/**
 * Where were the vertices? Not exported.
 *
 * <p>A <em>pose</em> is where a frame's vertex stages put its vertices. A hash magnifies the last
 * bits of its input and of a sine, so one shader has many right poses, and they are known in two
 * ways. {@link Poses} lists them exactly, for each device whose sine is known and each {@link
 * Orders order} in which a compiler may evaluate the stage. {@link Unknowns} describes them for any
 * other device: the fractions that hang on the sine may then be anything from 0 to 1. From that
 * come the {@link Envelope} of all poses, and the {@link Plausibility} of a measured one.
 *
 * <p>The orders are those that GLSL leaves open: each multiply-add fused or not, every order of a
 * dot or matrix product, a quotient as such or through a reciprocal, and any way of rounding a tie.
 * A stage's calls are numbered and each is varied, up to 8,192 evaluations.
 *
 * <p>A measured pose is judged only by the offsets that the picture fixes well, and those that a
 * hash may give alike count once. It is impossible if the stage draws so odd a pose less than once
 * in 1,000, and doubtful if less than once in 100. Offsets that cannot rule out half the scale, or
 * 1.5 times it, are too few to judge.
 *
 * <p>Nothing here looks at a pixel, or asks which class a stage is: stages are only run.
 */
package io.github.doodleraster.verify.pose;
