/**
 * Takes fragments from covered pixels to blended ones, in arrays, through stages that are each
 * chosen by itself. It equals the plain rasterizer byte for byte. Not exported.
 */
package io.github.doodleraster.raster.pipeline;
