/** From meshes to the triangles that a device rasterizes. Not exported. */
package io.github.doodleraster.raster.geometry;
