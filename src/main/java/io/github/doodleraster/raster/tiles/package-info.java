/**
 * Shares a frame between threads in bands of rows, and finds which fragments of each band can be
 * seen, so that only those go down the pipeline. Not exported.
 */
package io.github.doodleraster.raster.tiles;
