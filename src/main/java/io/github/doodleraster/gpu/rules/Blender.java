package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;

/** How a device writes to an RGBA8 target. As it stands, every step rounds to nearest. */
public class Blender {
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

  /** One channel of {@link Blend#STRAIGHT}. */
  protected int straight(float source, float alpha, int destination) {
    int a = toByte(alpha);
    return Math.min(255, times(toByte(source), a) + times(destination, 255 - a));
  }

  /** The value of a byte in an sRGB target. */
  protected float decode(int stored, boolean isAlpha) {
    return isAlpha ? stored / 255f : Srgb.decode(stored);
  }

  /** A light from 0 to 1 as an sRGB byte. For the lean, see {@link #blendBound}. */
  protected int encode(float light, int lean) {
    return Srgb.encode(light);
  }

  /** One channel of an sRGB target. The source and its alpha are clamped. */
  protected int linear(
      float source, float alpha, int destination, Blend blend, boolean isAlpha, int lean) {
    float over = blend == Blend.STRAIGHT ? source * alpha : source;
    float sum = clamp(over + decode(destination, isAlpha) * (1 - alpha));
    return isAlpha ? toByte(sum) : encode(sum, lean);
  }

  /** A colour as it is stored with no blending and no encoding. */
  public final int pack(Rgba color) {
    return clearByte(clamp(color.a())) << 24
        | clearByte(clamp(color.r())) << 16
        | clearByte(clamp(color.g())) << 8
        | clearByte(clamp(color.b()));
  }

  /** Whether the source becomes bytes before it is blended, so that nearly opaque is opaque. */
  public boolean blendsBytes(ColorSpace space) {
    return space == ColorSpace.GAMMA;
  }

  /** The pixel after a fragment of this colour has been blended over it. */
  public final int blend(Rgba color, int pixel, Blend blend, ColorSpace space) {
    return blendBound(color, pixel, blend, space, 0);
  }

  /**
   * As {@link #blend} for a lean of 0. For -1 or 1, each channel is the least or the greatest that
   * a device of this profile can store, where its sRGB encoding depends on the processor.
   */
  public final int blendBound(Rgba color, int pixel, Blend blend, ColorSpace space, int lean) {
    return blendChannels(color.r(), color.g(), color.b(), color.a(), pixel, blend, space, lean);
  }

  /** What blending a colour of alpha 1 into an sRGB target comes to, whatever was there. */
  final int encodeOpaque(float r, float g, float b) {
    return 255 << 24 | encode(clamp(r), 0) << 16 | encode(clamp(g), 0) << 8 | encode(clamp(b), 0);
  }

  final int blendChannels(
      float r, float g, float b, float a, int pixel, Blend blend, ColorSpace space, int lean) {
    float alpha = clamp(a);
    int result = 0;
    for (int shift = 0; shift <= 24; shift += 8) {
      float source = clamp(shift == 0 ? b : shift == 8 ? g : shift == 16 ? r : a);
      int destination = pixel >>> shift & 255;
      int stored =
          space == ColorSpace.LINEAR
              ? linear(source, alpha, destination, blend, shift == 24, lean)
              : gamma(source, alpha, destination, blend);
      result |= stored << shift;
    }
    return result;
  }

  /** One channel of a target that is not sRGB. The source and its alpha are clamped. */
  protected int gamma(float source, float alpha, int destination, Blend blend) {
    if (blend == Blend.STRAIGHT) {
      return straight(source, alpha, destination);
    }
    return Math.min(255, toByte(source) + times(destination, 255 - toByte(alpha)));
  }

  /** Clamps to 0..1, and NaN to 0. */
  protected static float clamp(float value) {
    return value > 0 ? value < 1 ? value : 1 : 0;
  }
}
