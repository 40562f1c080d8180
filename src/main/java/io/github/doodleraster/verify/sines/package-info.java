/** A device's own sines: which a probe asks for, and how its answer is read. Not exported. */
package io.github.doodleraster.verify.sines;
