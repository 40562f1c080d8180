/** The ways in which a frame can differ from its scene, each as a small change that composes. */
package io.github.doodleraster.verify.differences;
