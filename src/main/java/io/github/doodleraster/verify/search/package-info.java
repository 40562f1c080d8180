/** Looks for the several changes that together turn a scene into a capture. It proves nothing. */
package io.github.doodleraster.verify.search;
