package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.Lanes;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.TexelSource;
import java.util.Arrays;

/**
 * NVIDIA evaluates a plane in 45 bits, which do not vectorise, but stays very near its true value.
 * So this brackets each coordinate in 32 bits. Where both ends give one position, that is the
 * device's; the interpolator itself settles the few fragments that are left.
 */
final class NvidiaLocator {
  /** The fraction bits of a coordinate that the sampler keeps. */
  private static final int KEPT_BITS = 21;

  /** The fraction bits of an estimate. The whole part wraps at 16, which any period divides. */
  private static final int ESTIMATE_BITS = 28;

  private static final double ONE = 1 << ESTIMATE_BITS;

  /** The bits of a kept coordinate times a texture's size that lie below 1/256 texel. */
  private static final int FINE_BITS = KEPT_BITS - 8;

  private NvidiaLocator() {}

  /** Finds the positions along one axis of an affine triangle, if none of them needs a clamp. */
  static void locate(
      Interpolator rule, PixelList f, TexelSource texture, boolean alongU, int[] out) {
    int slot = alongU ? Slots.U : Slots.V;
    int texels = texture.size(alongU);
    int bias = bias(texture);
    int mask = mask(texture.wrap(alongU));
    float[] plane = f.planes;
    int at = f.at + PlaneSetup.offset(slot);
    int[] highest = f.spare;
    int size = f.size;
    double dx = plane[at] * ONE;
    double dy = plane[at + 1] * ONE;
    double c = plane[at + 2] * ONE;
    double first = c + dx * (0.5 - plane[f.at]) + dy * (f.bandY + 0.5 - plane[f.at + 1]);
    // The estimate drops under 3 units. The device drops under 20 of its own, each of which is at
    // most 2^-29 of a slope or 2^-41 of the constant.
    double deviceUnit = (Math.abs(dx) + Math.abs(dy)) * 0x1p-29 + Math.abs(c) * 0x1p-41;
    int error = 3 + (int) (20 * deviceUnit);
    long slopeX = (long) (dx * 65536);
    long slopeY = (long) (dy * 65536);
    int differing;
    if (!f.inside) {
      error += lastPlace(f, (long) first, slopeX, slopeY);
    }
    if (size <= PixelList.FEW && f.inside) {
      differing = bracketFew(f, (long) first, slopeX, slopeY, error, texels, bias, out);
    } else {
      estimate(f.pixels, f.rowShift, (int) (long) first, slopeX, slopeY, out, size);
      toPositions(out, error, mask, texels, bias, highest, size);
      toPositions(out, -error, mask, texels, bias, out, size);
      differing = 1;
    }
    for (int i = 0, skip;
        differing != 0 && (skip = Arrays.mismatch(out, i, size, highest, i, size)) >= 0;
        i++) {
      i += skip;
      float exact = rule.evaluate(plane, f.at, slot, f.x(i), f.y(i));
      out[i] = position((int) (long) Math.floor(exact * (1 << KEPT_BITS)) & mask, texels, bias);
    }
  }

  /** Finds the positions of coordinates that are interpolated already, under any wrap. */
  static void address(PixelList f, TexelSource texture, boolean alongU, float[] values, int[] out) {
    int size = f.size;
    int mask = mask(texture.wrap(alongU));
    if (texture.wrap(alongU) == Wrap.CLAMP) {
      for (int i = 0; i < size; i++) {
        values[i] = Math.min(Math.max(values[i], 0), 1);
      }
    } else {
      // Two is a period of either wrap, and taking off the nearest multiple is exact.
      for (int i = 0; i < size; i++) {
        values[i] -= 2 * Lanes.nearest(values[i] * 0.5f);
      }
    }
    for (int i = 0; i < size; i++) {
      values[i] = Lanes.floor(values[i] * (1 << KEPT_BITS)) + Lanes.ROUND;
    }
    f.lanes.copyBits(values, out, size);
    int texels = texture.size(alongU);
    int bias = bias(texture);
    for (int i = 0; i < size; i++) {
      out[i] = position((out[i] - Lanes.ROUND_BITS) & mask, texels, bias);
    }
    if (texture.wrap(alongU) == Wrap.CLAMP) {
      int lastCentre = Lanes.ROUND_BITS + ((texels - 1) << 8);
      for (int i = 0; i < size; i++) {
        out[i] = Math.max(Lanes.ROUND_BITS, Math.min(lastCentre, out[i]));
      }
    }
  }

  /** The bits of a kept coordinate that lie within one period. */
  private static int mask(Wrap wrap) {
    return wrap == Wrap.CLAMP ? -1 : ((wrap == Wrap.MIRROR ? 2 : 1) << KEPT_BITS) - 1;
  }

  /** A nearest sample floors a position. A bilinear one rounds it, and steps back half a texel. */
  private static int bias(TexelSource texture) {
    return texture.filter() == Filter.NEAREST ? 0 : -255 << (FINE_BITS - 1);
  }

  /**
   * The most that the device drops when it cuts one of these coordinates to a float's 24 bits. On a
   * clamped texture that is below the bits which the sampler keeps, but not many repeats out.
   */
  private static int lastPlace(PixelList f, long first, long dx, long dy) {
    int coarser = 12; // leaves room for the whole part
    int[] values = f.spare;
    int size = f.size;
    estimate(
        f.pixels, f.rowShift, (int) (first >> coarser), dx >> coarser, dy >> coarser, values, size);
    int bits = 0;
    for (int i = 0; i < size; i++) {
      bits |= (values[i] ^ (values[i] >> 31)) + 16; // a margin for the estimate's own error
    }
    return (Integer.highestOneBit(bits) >> (23 - coarser)) + 1;
  }

  /** The three vector loops in one. It returns 0 if the two ends agree for every fragment. */
  private static int bracketFew(
      PixelList f, long first, long dx, long dy, int error, int texels, int bias, int[] out) {
    int differing = 0;
    for (int i = 0; i < f.size; i++) {
      long estimate = first + ((f.x(i) * dx + (f.y(i) - f.bandY) * dy) >> 16);
      int low =
          (int)
              ((((estimate - error) >> (ESTIMATE_BITS - KEPT_BITS)) * texels + bias) >> FINE_BITS);
      int high =
          (int)
              ((((estimate + error) >> (ESTIMATE_BITS - KEPT_BITS)) * texels + bias) >> FINE_BITS);
      out[i] = low + Lanes.ROUND_BITS;
      f.spare[i] = high + Lanes.ROUND_BITS;
      differing |= low ^ high;
    }
    return differing;
  }

  /** The slopes have 16 more fraction bits. Sums may wrap on the way, but not in the end. */
  private static void estimate(
      int[] pixels, int rowShift, int first, long dx, long dy, int[] out, int size) {
    int wholeX = (int) (dx >> 16);
    int wholeY = (int) (dy >> 16);
    int partX = (int) dx & 0xffff;
    int partY = (int) dy & 0xffff;
    int columns = (1 << rowShift) - 1;
    for (int i = 0; i < size; i++) {
      int x = pixels[i] & columns;
      int y = (pixels[i] & 0xffff) >> rowShift;
      out[i] = first + x * wholeX + y * wholeY + ((x * partX + y * partY) >> 16);
    }
  }

  private static void toPositions(
      int[] estimates, int offset, int mask, int texels, int bias, int[] out, int size) {
    for (int i = 0; i < size; i++) {
      out[i] =
          position(((estimates[i] + offset) >> (ESTIMATE_BITS - KEPT_BITS)) & mask, texels, bias);
    }
  }

  /** Multiplies in two parts, as the whole product may not fit an int. */
  private static int position(int kept, int texels, int bias) {
    int fine = ((kept & ((1 << FINE_BITS) - 1)) * texels + bias) >> FINE_BITS;
    return (kept >> FINE_BITS) * texels + fine + Lanes.ROUND_BITS;
  }
}
