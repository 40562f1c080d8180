package io.github.doodleraster.gpu.swiftshader;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.FloatPlaneKernels;
import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.Lanes;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.TexelSource;

/** SwiftShader's planes in the shared vector loops, and its two usual blends. */
final class SwiftShaderKernels extends FloatPlaneKernels {
  SwiftShaderKernels(Interpolator interpolator, Sampler sampler, Blender blender) {
    super(interpolator, sampler, blender, true, false);
  }

  @Override
  protected float centre() {
    return 0;
  }

  @Override
  protected boolean addresses(TexelSource texture, boolean alongU) {
    return texture.filter() == Filter.BILINEAR && texture.wrap(alongU) == Wrap.CLAMP;
  }

  /** A level's channels are not finished, as those of the shared loops are. */
  @Override
  public void filterLevel(Batch b, TexelSource texture, float[] shares) {
    filterEach(b, texture, shares);
  }

  @Override
  public void filter(Batch b, TexelSource texture) {
    filterEach(b, texture, null);
  }

  /** No fraction of a bilinear sample is a byte here. */
  @Override
  protected void bilinear(Batch b, TexelSource texture) {
    filterEach(b, texture, null);
  }

  @Override
  public void blend(Batch b, BlendFactors blend, ColorSpace space, int[] pixels) {
    boolean isStraight = blend.equals(BlendFactors.STRAIGHT);
    if (space != ColorSpace.GAMMA || !isStraight && !blend.equals(BlendFactors.PREMULTIPLIED)) {
      super.blend(b, blend, space, pixels);
      return;
    }
    float[][] c = b.channels;
    for (int i = 0; i < b.size; i++) {
      int at = b.fragments[i] >>> PixelList.PIXEL_BITS;
      int under = pixels[at];
      float alpha = unit(c[Batch.ALPHA][i]);
      float factor = isStraight ? alpha : 1;
      pixels[at] =
          over(alpha * factor, under >>> 24, alpha) << 24
              | over(unit(c[0][i]) * factor, under >> 16 & 255, alpha) << 16
              | over(unit(c[1][i]) * factor, under >> 8 & 255, alpha) << 8
              | over(unit(c[2][i]) * factor, under & 255, alpha);
    }
  }

  private static int over(float source, int stored, float alpha) {
    float sum = source + SwiftShaderBlender.VALUES[stored] * (1 - alpha);
    return Float.floatToRawIntBits((sum < 1 ? sum : 1) * 255 + Lanes.ROUND) & 255;
  }

  private static float unit(float value) {
    return value > 0 ? value < 1 ? value : 1 : 0;
  }
}
