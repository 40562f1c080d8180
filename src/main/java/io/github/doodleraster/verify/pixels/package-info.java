/**
 * Are the pixels right for a pose? Compares a capture with a profile's frame, exactly or within
 * bounds, and finds the tightest fit. Not exported.
 */
package io.github.doodleraster.verify.pixels;
