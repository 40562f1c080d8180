/** Reads the vertices' offsets from the picture, and judges them as a doodle. Not exported. */
package io.github.doodleraster.verify.fit;
