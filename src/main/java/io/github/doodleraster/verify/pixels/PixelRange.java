package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.plain.Hit;
import io.github.doodleraster.raster.plain.PlainRasterizer;
import io.github.doodleraster.verify.model.Observed;
import java.util.Arrays;

/**
 * The least and the greatest value that a profile's device may store in a pixel. They differ only
 * where its sRGB encoding depends on the processor, or where the shading order is left open.
 */
final class PixelRange {
  /** More than any order of the shader's five products can move a colour, relative to its size. */
  private static final float PRODUCT_ERROR = 0x1p-19f;

  private final DrawList list;
  private final Blender blender;
  private final PlainRasterizer plain;
  private final float[] factors;

  /** The ranges for the draws' own shading, or else for every {@link ShadingOrder} of it. */
  PixelRange(DrawList list, Gpu gpu, boolean anyShadingOrder) {
    this.list = list;
    blender = Profile.of(gpu).blender();
    plain = PlainRasterizer.of(list, gpu);
    factors =
        anyShadingOrder ? new float[] {1 - PRODUCT_ERROR, 1 + PRODUCT_ERROR} : new float[] {1};
  }

  /** Whether the pixel in a row of the draws' frame can have the value of a captured one. */
  boolean holds(int x, int row, Observed observed, int y) {
    int[] low = new int[list.samples()];
    Arrays.fill(low, plain.clear());
    int[] high = low.clone();
    for (Hit hit : plain.hits(x, row)) {
      for (int s = 0; s < low.length; s++) {
        if (hit.covers(s)) {
          low[s] = blend(hit, low[s], -1);
          high[s] = blend(hit, high[s], 1);
        }
      }
    }
    return observed.distance(x, y, plain.resolve(low, 0), plain.resolve(high, 0)) == 0;
  }

  /** The least result in each channel for a lean of -1, and the greatest for 1. */
  private int blend(Hit hit, int under, int lean) {
    BlendFactors blend = list.draws().get(hit.triangle().draw()).blendFactors();
    Rgba shaded = plain.shade(hit);
    int extreme = lean < 0 ? -1 : 0;
    for (float color : factors) {
      for (float alpha : factors) {
        Rgba source = shaded.times(Rgba.of(color, color, color, alpha));
        int pixel = blender.blendBound(source, under, blend, list.colorSpace(), lean);
        for (int mask = 255; mask != 0; mask <<= 8) {
          if (Integer.compareUnsigned(pixel & mask, extreme & mask) * lean > 0) {
            extreme = extreme & ~mask | pixel & mask;
          }
        }
      }
    }
    return extreme;
  }
}
