/** The search for a device and an evaluation that explain a capture. Not exported. */
package io.github.doodleraster.verify.pixels;
