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
 * <p>Nothing here looks at a pixel, or asks which class a stage is: stages are only run.
 */
package io.github.doodleraster.verify.pose;
