/** The legal ways for a compiler to evaluate a vertex stage. Not exported. */
package io.github.doodleraster.verify.pose;
