/** Stages that are made of other stages, and the means to take them apart. Not exported. */
package io.github.doodleraster.raster.stage;
