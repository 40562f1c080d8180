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

/** SwiftShader's planes in the shared vector loops, its float filter, and its two usual blends. */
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
    return texture.filter() == Filter.BILINEAR;
  }

  @Override
  protected boolean wrapCoordinates(TexelSource texture, boolean alongU, float[] values, int size) {
    boolean repeats = texture.wrap(alongU) != Wrap.CLAMP;
    if (repeats) {
      wrap(texture.wrap(alongU), values, size);
    }
    return repeats;
  }

  private static void wrap(Wrap wrap, float[] values, int size) {
    fold(wrap, values, size);
    clamp(values, 0, Math.nextDown(1f), size);
  }

  @Override
  public void filter(Batch b, TexelSource texture) {
    if (isPlain(b, texture)) {
      bilinear(b, texture);
      finish(b, texture);
    } else {
      filterEach(b, texture, null);
    }
  }

  @Override
  public void filterLevel(Batch b, TexelSource texture, float[] shares) {
    if (isPlain(b, texture)) {
      bilinear(b, texture);
    } else {
      filterEach(b, texture, shares);
    }
  }

  private static boolean isPlain(Batch b, TexelSource texture) {
    return b.bounded
        && texture.filter() == Filter.BILINEAR
        && texture.colorSpace() == ColorSpace.GAMMA;
  }

  /** The fractions are floats, found from u and v again. The channels are left unfinished. */
  @Override
  protected void bilinear(Batch b, TexelSource texture) {
    float[] alongU = fractions(b, texture, 0);
    float[] alongV = fractions(b, texture, 1);
    for (int c = 0; c <= Batch.ALPHA; c++) {
      int shift = c == Batch.ALPHA ? 24 : 16 - 8 * c;
      float[] low = mixRow(b, b.texels00, b.texels10, shift, alongU, b.channels[c]);
      float[] high = mixRow(b, b.texels01, b.texels11, shift, alongU, b.floats[2]);
      for (int i = 0, size = b.size; i < size; i++) {
        low[i] = (low[i] + alongV[i] * (high[i] - low[i])) * 256;
      }
    }
  }

  private static float[] fractions(Batch b, TexelSource texture, int axis) {
    float[] values = b.floats[axis];
    System.arraycopy(b.varyings[axis], 0, values, 0, b.size);
    wrap(texture.wrap(axis == 0), values, b.size);
    float texels = texture.size(axis == 0);
    for (int i = 0, size = b.size; i < size; i++) {
      float position = values[i] * texels - 0.5f;
      values[i] = position - Lanes.floor(position);
    }
    return values;
  }

  private static float[] mixRow(Batch b, int[] p, int[] q, int shift, float[] along, float[] out) {
    float[] next = b.lanes.unpack(q, shift, 255, b.floats[3], b.size);
    b.lanes.unpack(p, shift, 255, out, b.size);
    for (int i = 0, size = b.size; i < size; i++) {
      out[i] = out[i] - Lanes.ROUND + along[i] * (next[i] - out[i]);
    }
    return out;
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
          (over(alpha * factor, under >>> 24, alpha) << 24)
              | (over(unit(c[0][i]) * factor, (under >> 16) & 255, alpha) << 16)
              | (over(unit(c[1][i]) * factor, (under >> 8) & 255, alpha) << 8)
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
