package io.github.doodleraster.verify.check;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.plain.Hit;
import io.github.doodleraster.raster.plain.PlainRasterizer;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.pose.Interrupts;
import java.util.Arrays;

/**
 * The least and the greatest value that a profile's device may store in a pixel. They differ only
 * where its sRGB encoding depends on the processor, or where a colour lies so near to a tie that
 * the order of the shader's products decides it: whether the tint comes per vertex or per pixel,
 * say. A compiler is free in that, as a port is.
 */
final class PixelRange {

  private static final float[] FACTORS = {1 - Tolerance.PRODUCT_ERROR, 1 + Tolerance.PRODUCT_ERROR};

  private final DrawList list;
  private final Reference reference;
  private final Blender blender;
  private final PlainRasterizer plain;

  /** The ranges for some of a reference's draws. */
  PixelRange(DrawList list, Reference reference) {
    this.list = list;
    this.reference = reference;
    blender = Profile.of(reference.gpu()).blender();
    plain = PlainRasterizer.of(list, reference.gpu());
  }

  /** Whether a pixel can have its captured value. */
  boolean allows(Observed observed, int at) {
    Interrupts.check();
    int[] low = new int[list.samples()];
    Arrays.fill(low, plain.clear());
    int[] high = low.clone();
    for (Hit hit : plain.hits(at % list.width(), reference.row(at / list.width()))) {
      Rgba shaded = plain.shade(hit);
      for (int s = 0; s < low.length; s++) {
        if (shaded != null && hit.covers(s)) {
          low[s] = blend(hit, shaded, low[s], -1);
          high[s] = blend(hit, shaded, high[s], 1);
        }
      }
    }
    return observed.admits(at, plain.resolve(low, 0), plain.resolve(high, 0));
  }

  /** The least result in each channel for a lean of -1, and the greatest for 1. */
  private int blend(Hit hit, Rgba shaded, int under, int lean) {
    BlendFactors blend = list.draws().get(hit.triangle().draw()).blendFactors();
    int extreme = lean < 0 ? -1 : 0;
    for (float color : FACTORS) {
      for (float alpha : FACTORS) {
        Rgba source = shaded.times(Rgba.of(color, color, color, alpha));
        int pixel = blender.blendBound(source, under, blend, list.colorSpace(), lean);
        for (int mask = 255; mask != 0; mask <<= 8) {
          if (Integer.compareUnsigned(pixel & mask, extreme & mask) * lean > 0) {
            extreme = (extreme & ~mask) | (pixel & mask);
          }
        }
      }
    }
    return extreme;
  }
}
