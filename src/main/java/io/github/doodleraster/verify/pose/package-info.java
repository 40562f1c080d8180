/**
 * Where were the vertices? The legal ways for a compiler to evaluate a vertex stage, and the poses
 * that they give. Not exported.
 */
package io.github.doodleraster.verify.pose;
