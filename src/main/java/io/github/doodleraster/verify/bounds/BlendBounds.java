package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Srgb;
import java.util.List;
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
  Box blend(Box source, Box under, BlendFactors factors) {
    Box levels = new Box();
    for (int c = 0; c < 4; c++) {
      boolean isAlpha = c == Box.ALPHA;
      BlendFactor ofSource = isAlpha ? factors.srcAlpha() : factors.srcColor();
      BlendFactor ofUnder = isAlpha ? factors.dstAlpha() : factors.dstColor();
      boolean srgb = space == ColorSpace.LINEAR && !isAlpha;
      boolean keeps = !srgb;
      boolean replaces = true;
      // The result is linear in alpha, so it is extreme at an end of alpha's range. With a given
      // alpha it grows with every other value, so those go to the same end together.
      for (int corner = 0; corner < 4; corner++) {
        double alpha = inBytes(corner < 2 ? source.low[Box.ALPHA] : source.high[Box.ALPHA], srgb);
        boolean high = corner % 2 == 1;
        double s =
            isAlpha && ofSource == BlendFactor.ONE ? alpha : inBytes(source.end(c, high), srgb);
        double fs = factor(ofSource, c, alpha, source, under, high);
        double fd = factor(ofUnder, c, alpha, source, under, high);
        double sum = s * fs + stored(under, c, high) * fd;
        levels.add(c, srgb ? Srgb.encode((float) sum) : sum * 255);
        keeps &= s * fs == 0 && fd == 1;
        replaces &= fs > 0.999 && fd < 0.001;
      }
      if (rounding == Rounding.ANY) {
        levels.widen(c, keeps ? 0.01 : CONVERSION_ERROR + (replaces ? 0 : BLEND_ERROR));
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

  private double inBytes(double value, boolean srgb) {
    return rounding == Rounding.SOURCE_AND_RESULT && !srgb ? Math.rint(value * 255) / 255 : value;
  }

  /** An sRGB target stores whole levels, even for a blender that never rounds. */
  private double stored(Box levels, int c, boolean high) {
    double level = levels.end(c, high);
    return space == ColorSpace.LINEAR && c != Box.ALPHA ? Srgb.decode((int) level) : level / 255;
  }

  /** One end of a factor's range. */
  private double factor(
      BlendFactor factor, int c, double alpha, Box source, Box under, boolean high) {
    return switch (factor) {
      case ZERO -> 0;
      case ONE -> 1;
      case SRC_ALPHA -> alpha;
      case ONE_MINUS_SRC_ALPHA -> 1 - alpha;
      case SRC_COLOR -> source.end(c, high);
      case ONE_MINUS_SRC_COLOR -> 1 - source.end(c, !high);
      case DST_COLOR -> stored(under, c, high);
      case ONE_MINUS_DST_COLOR -> 1 - stored(under, c, !high);
      case DST_ALPHA -> stored(under, Box.ALPHA, high);
      case ONE_MINUS_DST_ALPHA -> 1 - stored(under, Box.ALPHA, !high);
    };
  }

  /** The levels of a pixel that has these samples. sRGB ones may be averaged decoded or not. */
  Box resolve(List<Box> samples) {
    Box levels = new Box();
    for (int c = 0; c < 4; c++) {
      for (boolean high : new boolean[] {false, true}) {
        double level = 0;
        double light = 0;
        for (Box sample : samples) {
          level += sample.end(c, high) / samples.size();
          light += stored(sample, c, high) / samples.size();
        }
        levels.add(c, level);
        levels.add(
            c, space == ColorSpace.LINEAR && c != Box.ALPHA ? Srgb.encode((float) light) : level);
      }
      levels.widen(c, CONVERSION_ERROR);
      levels.low[c] = Math.ceil(levels.low[c]);
      levels.high[c] = Math.floor(levels.high[c]);
      levels.clamp(c, 0, 255);
    }
    return levels;
  }
}
