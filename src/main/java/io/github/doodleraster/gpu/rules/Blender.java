package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;

/** How a device writes to an RGBA8 target. By default every step rounds to nearest. */
public class Blender {
  /** Stands for an unknown value, since nothing that depends on it equals anything. */
  private static final float ANY = Float.NaN;

  /** A channel from 0 to 1 as a byte. */
  protected int toByte(float clamped) {
    return (int) Math.rint(clamped * 255f);
  }

  /** A channel of the clear colour, from 0 to 1, as a byte. */
  protected int clearByte(float clamped) {
    return toByte(clamped);
  }

  /** The product of two bytes that stand for 0..1. */
  protected int times(int a, int b) {
    return (a * b + 127) / 255;
  }

  /** The sum of two such products, which may pass 255. */
  protected int addBytes(int source, int sourceFactor, int destination, int destinationFactor) {
    return times(source, sourceFactor) + times(destination, destinationFactor);
  }

  /** The value of a stored byte. {@code notSrgb} holds for alpha, and for all of a gamma target. */
  protected float decode(int stored, boolean notSrgb) {
    return notSrgb ? stored / 255f : Srgb.decode(stored);
  }

  /** A light from 0 to 1 as an sRGB byte. For the bias, see {@link #blendBound}. */
  protected int encode(float light, int roundingBias) {
    return Srgb.encode(light);
  }

  /**
   * A channel of a fragment, from 0 to 1, at the precision with which it enters a blend in floats.
   */
  protected float quantizeSource(float clamped, boolean notSrgb) {
    return clamped;
  }

  /** The sum of two products, in floats. */
  protected float addFloats(
      float source,
      float sourceFactor,
      float destination,
      float destinationFactor,
      BlendFactors blend) {
    return source * sourceFactor + destination * destinationFactor;
  }

  /** A sum as a stored byte. */
  protected int store(float sum, boolean notSrgb, int roundingBias) {
    return notSrgb ? toByte(clamp(sum)) : encode(clamp(sum), roundingBias);
  }

  /** A colour as it is stored with no blending and no encoding. */
  public final int pack(Rgba color) {
    return (clearByte(clamp(color.a())) << 24)
        | (clearByte(clamp(color.r())) << 16)
        | (clearByte(clamp(color.g())) << 8)
        | clearByte(clamp(color.b()));
  }

  /** Whether the source becomes bytes before it is blended, so that nearly opaque is opaque. */
  public boolean blendsBytes(ColorSpace space) {
    return space == ColorSpace.GAMMA;
  }

  /** The pixel after a fragment of this colour has been blended over it. */
  public final int blend(Rgba color, int pixel, BlendFactors blend, ColorSpace space) {
    return blendBound(color, pixel, blend, space, 0);
  }

  /**
   * As {@link #blend} for a rounding bias of 0. For -1 or 1, each channel is the least or the
   * greatest that a device of this profile can store, where its sRGB encoding depends on the
   * processor.
   */
  public final int blendBound(
      Rgba color, int pixel, BlendFactors blend, ColorSpace space, int roundingBias) {
    return blendChannels(
        color.r(), color.g(), color.b(), color.a(), pixel, blend, space, roundingBias);
  }

  /** What blending a colour of alpha 1 into an sRGB target comes to, if {@link #opaqueReplaces}. */
  final int encodeOpaque(float r, float g, float b) {
    return (255 << 24)
        | (encode(clamp(r), 0) << 16)
        | (encode(clamp(g), 0) << 8)
        | encode(clamp(b), 0);
  }

  final int blendChannels(
      float r,
      float g,
      float b,
      float a,
      int pixel,
      BlendFactors blend,
      ColorSpace space,
      int roundingBias) {
    if (blendsBytes(space)) {
      int source =
          (toByte(clamp(a)) << 24)
              | (toByte(clamp(r)) << 16)
              | (toByte(clamp(g)) << 8)
              | toByte(clamp(b));
      return blendBytes(source, pixel, blend);
    }
    float sa = quantizeSource(clamp(a), true);
    float da = decode(pixel >>> 24, true);
    float alpha =
        addFloats(
            sa,
            factor(blend.srcAlpha(), sa, sa, da, da, 1),
            da,
            factor(blend.dstAlpha(), sa, sa, da, da, 1),
            blend);
    int result = store(alpha, true, roundingBias) << 24;
    boolean notSrgb = space == ColorSpace.GAMMA;
    for (int shift = 0; shift < 24; shift += 8) {
      float s = quantizeSource(clamp(shift == 0 ? b : shift == 8 ? g : r), notSrgb);
      float d = decode((pixel >> shift) & 255, notSrgb);
      float sum =
          addFloats(
              s,
              factor(blend.srcColor(), s, sa, d, da, 1),
              d,
              factor(blend.dstColor(), s, sa, d, da, 1),
              blend);
      result |= store(sum, notSrgb, roundingBias) << shift;
    }
    return result;
  }

  /** Blends a source that is packed as the pixel is. */
  final int blendBytes(int source, int pixel, BlendFactors blend) {
    int sa = source >>> 24;
    int da = pixel >>> 24;
    int result = 0;
    for (int shift = 0; shift <= 24; shift += 8) {
      int s = (source >> shift) & 255;
      int d = (pixel >> shift) & 255;
      int ofSource =
          (int) factor(shift == 24 ? blend.srcAlpha() : blend.srcColor(), s, sa, d, da, 255);
      int ofPixel =
          (int) factor(shift == 24 ? blend.dstAlpha() : blend.dstColor(), s, sa, d, da, 255);
      result |= Math.min(255, addBytes(s, ofSource, d, ofPixel)) << shift;
    }
    return result;
  }

  /** Whether a fragment of alpha 1 is stored as it is, whatever was there. */
  public static boolean opaqueReplaces(BlendFactors blend) {
    return factor(blend.srcColor(), ANY, 1) == 1
        && factor(blend.dstColor(), ANY, 1) == 0
        && factor(blend.srcAlpha(), 1, 1) == 1
        && factor(blend.dstAlpha(), 1, 1) == 0;
  }

  /** Whether a fragment of alpha 0, which is black or else any colour, changes nothing. */
  public static boolean ignoresTransparent(BlendFactors blend, boolean black) {
    return (black || factor(blend.srcColor(), ANY, 0) == 0)
        && factor(blend.dstColor(), black ? 0 : ANY, 0) == 1
        && factor(blend.dstAlpha(), 0, 0) == 1;
  }

  private static float factor(BlendFactor factor, float source, float sourceAlpha) {
    return factor(factor, source, sourceAlpha, ANY, ANY, 1);
  }

  /** A factor's value for one channel, on a scale from 0 to {@code one}. */
  public static float factor(
      BlendFactor factor,
      float source,
      float sourceAlpha,
      float destination,
      float destinationAlpha,
      float one) {
    return switch (factor) {
      case ZERO -> 0;
      case ONE -> one;
      case SRC_COLOR -> source;
      case ONE_MINUS_SRC_COLOR -> one - source;
      case SRC_ALPHA -> sourceAlpha;
      case ONE_MINUS_SRC_ALPHA -> one - sourceAlpha;
      case DST_COLOR -> destination;
      case ONE_MINUS_DST_COLOR -> one - destination;
      case DST_ALPHA -> destinationAlpha;
      case ONE_MINUS_DST_ALPHA -> one - destinationAlpha;
    };
  }

  /** Clamps to 0..1, and NaN to 0. */
  protected static float clamp(float value) {
    return value > 0 ? value < 1 ? value : 1 : 0;
  }
}
