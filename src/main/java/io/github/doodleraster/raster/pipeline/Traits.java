package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;

/**
 * Finds what is sure to hold at every pixel of a triangle, on any device. Each trait is a bit, and
 * lets a stage take a shortcut. A triangle with none is still drawn rightly.
 *
 * <p>Snapping and rounding act on a plane as if a pixel's centre had moved by under 1/32 pixel
 * along each axis. That takes its value past those of the corners by its gradient times as much.
 */
public final class Traits {
  /** Where it reads opaque texels it hides what is behind. */
  public static final int HIDES = 1;

  /** Where it reads one opaque texel, the pixel becomes that texel. */
  public static final int WHITE = 2;

  /** It has one colour. Under an {@link ArrayStage} it then has no planes but those of u and v. */
  public static final int ONE_COLOR = 4;

  /** Every texel that it can read looks like {@link #texel}. */
  public static final int FLAT = 8;

  /** As in {@link PixelList}. */
  static final int AFFINE = 16;

  static final int BOUNDED = 32;
  static final int INSIDE = 64;

  /** At each corner. It is {@link #AFFINE} too unless the device rounds that plane. */
  static final int W_IS_ONE = 128;

  /**
   * Planes that are rounded as a whole stay this near their corners, in a triangle that is at most
   * so many times as long as wide.
   */
  private static final float ROUNDED_PLANES = 0x1p-14f;

  private static final int THINNEST = 64;

  /** In 1/256 texel: half a texel for the filter, and a sixteenth for the sampler's rounding. */
  private static final int FILTER_MARGIN = 128 + 16;

  private static final int BORDER = TexelGrid.BORDER * 256;
  private static final int ONE = Float.floatToRawIntBits(1);

  /** How far a pixel's centre can be from the triangle along x and y together, in 1/256 pixel. */
  private final float stray;

  private final boolean keepsConstants;

  /** The texel of a {@link #FLAT} triangle. */
  public int texel;

  /** How far a varying can stray past the corners, as a share of its range and of its magnitude. */
  private float ofRange;

  private float ofMagnitude;

  /**
   * A finder for one thread. A pixel with a covered sample is shaded even if its centre is outside.
   */
  public Traits(Target target, Interpolator interpolator) {
    keepsConstants = interpolator.keepsConstants();
    stray = Viewport.PIXEL / 16f + (target.samples() == 1 ? 0 : Viewport.PIXEL / 2f);
  }

  /**
   * The traits of a triangle.
   *
   * @param extent the longer side of its bounding box, in 1/256 pixel
   * @param area twice its area, in the same units
   * @param parallelogram whether it may cover all of the parallelogram with a corner opposite
   *     {@code c}
   */
  public int of(
      DrawState state,
      float[] v,
      int a,
      int b,
      int c,
      int extent,
      long area,
      boolean parallelogram) {
    ofRange = extent * stray / area; // over the least height
    ofMagnitude = keepsConstants ? 0 : ROUNDED_PLANES;
    boolean affine = isOne(v, a, b, c, Slots.INVERSE_W);
    if (!(ofRange <= 0.25f
        && extent <= 0x4000 * Viewport.PIXEL
        && (keepsConstants
            ? affine || allowForW(v, a, b, c)
            : affine && (long) extent * extent <= THINNEST * area))) {
      return 0;
    }
    int traits = (affine ? W_IS_ONE : 0) | (affine && keepsConstants ? AFFINE : 0);
    boolean oneAlpha = affine && isConstant(v, a, b, c, Slots.ALPHA);
    if (oneAlpha
        && keepsConstants
        && isConstant(v, a, b, c, Slots.RED)
        && isConstant(v, a, b, c, Slots.GREEN)
        && isConstant(v, a, b, c, Slots.BLUE)) {
      traits |= ONE_COLOR;
    }
    if (state.grid != null) {
      traits |= texelBounds(state, v, a, b, c, parallelogram);
    }
    // In perspective a 1 is 1/w divided by itself, which can come out a few ulps off.
    if ((traits & BOUNDED) != 0
        && state.opaqueHides
        && (affine
            ? oneAlpha && (keepsConstants ? v[a + Slots.ALPHA] >= 1 : v[a + Slots.ALPHA] == 1)
            : state.blendsBytes && isOne(v, a, b, c, Slots.ALPHA))) {
      boolean white = state.keepsTexels;
      for (int slot = Slots.RED; slot <= Slots.ALPHA; slot++) {
        white &= isOne(v, a, b, c, slot);
      }
      traits |= white ? HIDES | WHITE : HIDES;
    }
    return traits;
  }

  /** Widens the margins for a quotient of two planes; false if the divisor could come near 0. */
  private boolean allowForW(float[] v, int a, int b, int c) {
    int q = Slots.INVERSE_W;
    float least = Math.min(v[a + q], Math.min(v[b + q], v[c + q]));
    float ratio = Math.max(v[a + q], Math.max(v[b + q], v[c + q])) / least;
    float divisorError = (ratio - 1) * ofRange;
    // A divisor that is off by at most half can double an error.
    ofRange *= 2 * ratio;
    ofMagnitude = 4 * divisorError + 0x1p-20f;
    return least >= 0x1p-30f && least <= 0x1p30f && divisorError <= 0.5f;
  }

  /** Bounds the texels that can be read. */
  private int texelBounds(DrawState state, float[] v, int a, int b, int c, boolean parallelogram) {
    float scaleU = state.texture.width() * 256;
    float scaleV = state.texture.height() * 256;
    float uA = v[a + Slots.U] * scaleU;
    float uB = v[b + Slots.U] * scaleU;
    float uC = v[c + Slots.U] * scaleU;
    float vA = v[a + Slots.V] * scaleV;
    float vB = v[b + Slots.V] * scaleV;
    float vC = v[c + Slots.V] * scaleV;
    float sum =
        Math.abs(uA) + Math.abs(uB) + Math.abs(uC) + Math.abs(vA) + Math.abs(vB) + Math.abs(vC);
    if (!(sum < 6f * PixelList.MAX_POSITION)) {
      return 0;
    }
    // Integers compare without a branch.
    int uD = (int) (parallelogram ? uA + uB - uC : uA);
    int vD = (int) (parallelogram ? vA + vB - vC : vA);
    int lowU = Math.min(Math.min((int) uA, (int) uB), Math.min((int) uC, uD));
    int highU = Math.max(Math.max((int) uA, (int) uB), Math.max((int) uC, uD));
    int lowV = Math.min(Math.min((int) vA, (int) vB), Math.min((int) vC, vD));
    int highV = Math.max(Math.max((int) vA, (int) vB), Math.max((int) vC, vD));
    int range = Math.max(highU - lowU, highV - lowV);
    int magnitude = Math.max(Math.max(highU, highV), -Math.min(lowU, lowV));
    int margin = FILTER_MARGIN + (int) (range * ofRange + magnitude * ofMagnitude);
    if (magnitude + margin + BORDER >= PixelList.MAX_POSITION) {
      return 0;
    }
    TexelGrid grid = state.grid;
    int left = (lowU + BORDER - margin) >> 8;
    int right = (highU + BORDER + margin) >> 8;
    int bottom = (lowV + BORDER - margin) >> 8;
    int top = (highV + BORDER + margin) >> 8;
    if ((left | bottom) < 0 || right >= grid.stride - 1 || top >= grid.rows - 1) {
      return BOUNDED;
    }
    int index = bottom * grid.stride + left;
    texel = grid.texels[index];
    boolean clamps = state.texture.wrapU() == Wrap.CLAMP && state.texture.wrapV() == Wrap.CLAMP;
    boolean flat =
        !state.chain.needsLod() && grid.isFlat(index, 1 + Math.max(right - left, top - bottom));
    return BOUNDED | (clamps ? INSIDE : 0) | (flat ? FLAT : 0);
  }

  private static boolean isOne(float[] v, int a, int b, int c, int slot) {
    return ((bits(v, a + slot) ^ ONE) | (bits(v, b + slot) ^ ONE) | (bits(v, c + slot) ^ ONE)) == 0;
  }

  /** The value must also be 0, or from 2^-60 to 2^16, for every device's plane to give it back. */
  private static boolean isConstant(float[] v, int a, int b, int c, int slot) {
    int value = bits(v, a + slot);
    int outside = (ONE + (16 << 23) - value) | value | ((value - (ONE - (60 << 23))) & -value);
    return ((value ^ bits(v, b + slot)) | (value ^ bits(v, c + slot)) | (outside >>> 31)) == 0;
  }

  private static int bits(float[] v, int at) {
    return Float.floatToRawIntBits(v[at]);
  }
}
