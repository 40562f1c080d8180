package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Srgb;
import java.util.function.Function;

/**
 * The levels that blending may leave in a pixel.
 *
 * @param space the target's colour space
 * @param rounding how the blender rounds
 */
record BlendBounds(ColorSpace space, Rounding rounding) {
  /** How a blender rounds. */
  enum Rounding {
    /** In any way that the specifications allow, at every write. */
    ANY,
    /** To nearest, both the source and the result, as NVIDIA and llvmpipe do. */
    SOURCE_AND_RESULT,
    /** To nearest, the result alone, as softpipe and SwiftShader do. */
    RESULT,
    /** Not at all: a float target, such as Godot's. */
    NONE
  }

  /** A conversion may give either of the two nearest levels. */
  private static final double CONVERSION_ERROR = 1;

  /** What a blender adds that first rounds the colour, the alpha and each product to a level. */
  private static final double BLEND_ERROR = 0.75;

  /** In tight bounds, so many layers may each take their whole allowance, and more get no more. */
  static final int FREE_LAYERS = 2;

  /**
   * Narrows levels to those near what real blenders give. Under 60 faint layers the allowances add
   * up to some 70 levels, which is more than the layers draw.
   */
  static void limitDrift(Box levels, Function<Rounding, Box> blended) {
    Box real =
        Box.union(
            blended.apply(Rounding.SOURCE_AND_RESULT),
            Box.union(blended.apply(Rounding.RESULT), blended.apply(Rounding.NONE)));
    for (int c = 0; c < 4; c++) {
      real.widen(c, FREE_LAYERS * (CONVERSION_ERROR + BLEND_ERROR));
      levels.clamp(c, Math.ceil(real.low[c]), Math.floor(real.high[c]));
    }
  }

  /** The levels that a clear colour may be stored as. */
  Box clear(Rgba color) {
    float[] channels = {color.b(), color.g(), color.r(), color.a()};
    Box levels = new Box();
    for (int c = 0; c < 4; c++) {
      levels.add(c, Math.floor(channels[c] * 255f));
      levels.add(c, Math.ceil(channels[c] * 255f));
    }
    return levels;
  }

  /** The levels after a source, from 0 to 1, has been blended over those given. */
  Box blend(Box source, Box under, Blend blend) {
    double least = source.low[Box.ALPHA];
    double most = source.high[Box.ALPHA];
    boolean straight = blend == Blend.STRAIGHT;
    Box levels = new Box();
    for (int c = 0; c < 4; c++) {
      boolean srgb = space == ColorSpace.LINEAR && c != Box.ALPHA;
      // The result is linear in alpha, so it is extreme at an end of alpha's range. Premultiplied
      // alpha is its own source, and takes the same end.
      boolean isOwnSource = c == Box.ALPHA && !straight;
      for (double alpha : new double[] {least, most}) {
        levels.add(
            c, mix(isOwnSource ? alpha : source.low[c], alpha, under.low[c], straight, srgb));
        levels.add(
            c, mix(isOwnSource ? alpha : source.high[c], alpha, under.high[c], straight, srgb));
      }
      if (rounding == Rounding.ANY) {
        boolean untouched = most == 0 && (straight || source.high[c] == 0) && !srgb;
        levels.widen(c, untouched ? 0.01 : CONVERSION_ERROR + (least > 0.999 ? 0 : BLEND_ERROR));
        levels.low[c] = Math.ceil(levels.low[c]);
        levels.high[c] = Math.floor(levels.high[c]);
      } else if (rounding != Rounding.NONE) {
        levels.low[c] = Math.rint(levels.low[c]);
        levels.high[c] = Math.rint(levels.high[c]);
      }
      levels.clamp(c, 0, 255);
    }
    return levels;
  }

  /** One channel, as a level. */
  private double mix(double source, double alpha, double under, boolean straight, boolean srgb) {
    if (srgb) {
      // An sRGB target stores whole levels, even for a blender that never rounds.
      double light = Srgb.decode((int) under) * (1 - alpha);
      return Srgb.encode((float) ((straight ? source * alpha : source) + light));
    }
    boolean inBytes = rounding == Rounding.SOURCE_AND_RESULT;
    double level = inBytes ? Math.rint(source * 255) : source * 255;
    double cover = inBytes ? Math.rint(alpha * 255) / 255 : alpha;
    return (straight ? level * cover : level) + under * (1 - cover);
  }
}
