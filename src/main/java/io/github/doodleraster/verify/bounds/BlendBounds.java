package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Srgb;
import java.util.List;

/** The levels that a blender which rounds in some way may leave in a target's pixel. */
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
    NONE;

    static final List<Rounding> REAL = List.of(SOURCE_AND_RESULT, RESULT, NONE);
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
        double allowance = Tolerance.CONVERSION_LEVELS + (replaces ? 0 : Tolerance.BLEND_LEVELS);
        levels.widenToWhole(c, keeps ? Tolerance.UNTOUCHED_LEVELS : allowance);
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
      levels.widenToWhole(c, Tolerance.CONVERSION_LEVELS);
      levels.clamp(c, 0, 255);
    }
    return levels;
  }
}
