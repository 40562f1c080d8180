package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;

/** Vector loops for devices that evaluate planes in float, and round a position to nearest. */
public abstract class FloatPlaneKernels extends ByteKernels {
  /** Rounds a position in 1/256 texel, and counts it from the first texel's centre. */
  private static final float FROM_CENTRE = Lanes.ROUND - 128;

  /** Fused planes add the term for x first; others add it last. */
  private final boolean fused;

  /** Kernels for these rules. */
  protected FloatPlaneKernels(
      Interpolator interpolator,
      Sampler sampler,
      Blender blender,
      boolean exactProducts,
      boolean fused) {
    super(interpolator, sampler, blender, exactProducts);
    this.fused = fused;
  }

  @Override
  public final void interpolate(PixelList f, int firstSlot, int lastSlot) {
    f.lanes.copyBits(f.pixels, f.xs, f.size);
    float firstY = f.bandY + centre() - f.planes[f.at + 1];
    centres(f.xs, f.ys, 1 << f.rowShift, centre() - f.planes[f.at], firstY, f.size);
    super.interpolate(f, firstSlot, lastSlot);
  }

  /** What the planes take for the middle of a pixel, from its whole number. */
  protected float centre() {
    return 0.5f;
  }

  /** Whether the device places a coordinate as these loops do. */
  protected boolean addresses(TexelSource texture, boolean alongU) {
    return true;
  }

  /** Turns the pixels' numbers in {@code xs} into their centres. Every step is exact. */
  private static void centres(float[] xs, float[] ys, float stride, float x0, float y0, int size) {
    float inverse = 1 / stride;
    float middle = (stride - 1) / 2;
    for (int i = 0; i < size; i++) {
      float pixel = xs[i] - Lanes.ROUND;
      float row = Lanes.nearest((pixel - middle) * inverse);
      xs[i] = pixel - row * stride + x0;
      ys[i] = row + y0;
    }
  }

  @Override
  protected final void evaluate(PixelList f, int slot, float[] out) {
    int at = f.at + PlaneSetup.offset(slot);
    float dx = f.planes[at];
    float dy = f.planes[at + 1];
    float c = f.planes[at + 2];
    float[] xs = f.xs;
    float[] ys = f.ys;
    int size = f.size;
    if (fused) {
      for (int i = 0; i < size; i++) {
        out[i] = fused(dx, dy, c, xs[i], ys[i]);
      }
    } else {
      for (int i = 0; i < size; i++) {
        out[i] = unfused(dx, dy, c, xs[i], ys[i]);
      }
    }
  }

  private static float fused(float dx, float dy, float c, float x, float y) {
    return Fma.of(dy, y, Fma.of(dx, x, c));
  }

  private static float unfused(float dx, float dy, float c, float x, float y) {
    return dx * x + (dy * y + c);
  }

  @Override
  public final void locate(PixelList f, TexelSource texture) {
    boolean bilinear = texture.filter() == Filter.BILINEAR && sampler.hasByteFractions(texture);
    if (f.size <= PixelList.FEW && f.affine && f.inside && bilinear) {
      locateFew(f, texture.width() * 256, texture.height() * 256);
    } else {
      super.locate(f, texture);
    }
  }

  private void locateFew(PixelList f, float scaleU, float scaleV) {
    float[] p = f.planes;
    int u = f.at + PlaneSetup.offset(Slots.U);
    int v = f.at + PlaneSetup.offset(Slots.V);
    float x0 = 0.5f - p[f.at];
    float y0 = 0.5f - p[f.at + 1];
    for (int i = 0; i < f.size; i++) {
      float x = Float.intBitsToFloat(Lanes.ROUND_BITS + f.x(i)) - Lanes.ROUND + x0;
      float y = Float.intBitsToFloat(Lanes.ROUND_BITS + f.y(i)) - Lanes.ROUND + y0;
      f.alongU[i] =
          Float.floatToRawIntBits(plane(p[u], p[u + 1], p[u + 2], x, y) * scaleU + FROM_CENTRE);
      f.alongV[i] =
          Float.floatToRawIntBits(plane(p[v], p[v + 1], p[v + 2], x, y) * scaleV + FROM_CENTRE);
    }
  }

  private float plane(float dx, float dy, float c, float x, float y) {
    return fused ? fused(dx, dy, c, x, y) : unfused(dx, dy, c, x, y);
  }

  @Override
  protected final void address(
      PixelList f, TexelSource texture, boolean alongU, float[] values, int[] out) {
    if (!f.bounded || !addresses(texture, alongU)) {
      super.address(f, texture, alongU, values, out);
      return;
    }
    boolean wrapped = wrapCoordinates(texture, alongU, values, f.size);
    toPositions(texture, alongU, values, f.size);
    if (texture.wrap(alongU) == Wrap.CLAMP) {
      if (!f.inside) {
        clamp(values, Lanes.ROUND - 256, Lanes.ROUND + texture.size(alongU) * 256, f.size);
      }
    } else if (!wrapped) {
      repeat(values, texture.period(alongU) * 256, f.size);
    }
    f.lanes.copyBits(values, out, f.size);
  }

  /** Wraps the coordinates and returns true, if the device does so before it scales them. */
  protected boolean wrapCoordinates(TexelSource texture, boolean alongU, float[] values, int size) {
    return false;
  }

  /** Brings coordinates that repeat, or else are mirrored, into 0..1. */
  protected static void fold(Wrap wrap, float[] values, int size) {
    if (wrap == Wrap.REPEAT) {
      for (int i = 0; i < size; i++) {
        values[i] -= Lanes.floor(values[i]);
      }
    } else if (wrap == Wrap.MIRROR) {
      for (int i = 0; i < size; i++) {
        values[i] = Math.abs(2 * (values[i] * 0.5f - Lanes.nearest(values[i] * 0.5f)));
      }
    }
  }

  /** Scales coordinates to positions, plus {@link Lanes#ROUND}. */
  private void toPositions(TexelSource texture, boolean alongU, float[] values, int size) {
    if (texture.filter() == Filter.NEAREST || !sampler.hasByteFractions(texture)) {
      wholeTexels(
          values, texture.size(alongU), texture.filter() == Filter.NEAREST ? 0 : 0.5f, size);
      return;
    }
    float scale = texture.size(alongU) * 256;
    for (int i = 0; i < size; i++) {
      values[i] = values[i] * scale + FROM_CENTRE;
    }
  }

  /** The positions of the texels {@code floor(value * texels - back)}. */
  private static void wholeTexels(float[] values, float texels, float back, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = Lanes.floor(values[i] * texels - back) * 256 + Lanes.ROUND;
    }
  }

  /** Next to a seam this can be a period off, which the border allows. */
  private static void repeat(float[] positions, float period, int size) {
    float inverse = 1 / period;
    for (int i = 0; i < size; i++) {
      positions[i] -= Lanes.nearest((positions[i] - Lanes.ROUND) * inverse - 0.5f) * period;
    }
  }

  /** These devices mix levels only after filtering each in full. */
  @Override
  public void filterLevel(Batch b, TexelSource texture, float[] shares) {
    filter(b, texture);
  }
}
