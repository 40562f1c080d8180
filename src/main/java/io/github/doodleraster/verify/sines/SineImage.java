package io.github.doodleraster.verify.sines;

import io.github.doodleraster.raster.Texture;
import java.util.HashMap;
import java.util.Map;

/**
 * The picture that {@code probe-png.vert} draws. A strip of 32 pixels holds an argument's bits in
 * red and its sine's in green, the highest first, and has full blue. Since each strip names its
 * argument, neither the picture's size nor the order of its rows matters.
 */
public final class SineImage {
  /** A channel is off or full within so many levels. Dithering to 5 bits moves one by 8. */
  private static final int NOISE = 15;

  private final Map<Float, Float> sines = new HashMap<>();

  /** Reads every strip of a picture. */
  public SineImage(Texture image) {
    int[] argb = image.texels();
    for (int row = 0; row < image.height(); row++) {
      for (int x = 0; x + Float.SIZE <= image.width(); x += Float.SIZE) {
        readStrip(argb, row * image.width() + x);
      }
    }
  }

  /** Takes in the strip that starts at this pixel, unless the background is there. */
  private void readStrip(int[] argb, int start) {
    int argument = 0;
    int sine = 0;
    for (int at = start; at < start + Float.SIZE; at++) {
      int red = bit(argb[at] >> 16);
      int green = bit(argb[at] >> 8);
      if (red < 0 || green < 0 || bit(argb[at]) != 1) {
        return;
      }
      argument = (argument << 1) | red;
      sine = (sine << 1) | green;
    }
    // Cyan and white backgrounds read as a sine of NaN. Pure blue reads as sin(0) = 0.
    if (Float.isFinite(Float.intBitsToFloat(sine))) {
      sines.merge(
          Float.intBitsToFloat(argument), Float.intBitsToFloat(sine), (a, b) -> a == 0 ? b : a);
    }
  }

  /** 0 or 1 for a channel in the low byte that is off or full, and -1 for any other. */
  private static int bit(int channel) {
    int level = channel & 255;
    return level <= NOISE ? 0 : level >= 255 - NOISE ? 1 : -1;
  }

  /** The sine of each argument. Throws {@link IllegalArgumentException} if one is missing. */
  public float[] of(float[] arguments) {
    float[] found = new float[arguments.length];
    int missing = 0;
    for (int i = 0; i < arguments.length; i++) {
      Float sine = sines.get(arguments[i]);
      missing += sine == null ? 1 : 0;
      found[i] = sine == null ? Float.NaN : sine;
    }
    if (missing > 0) {
      throw new IllegalArgumentException(
          "the probe's picture lacks "
              + missing
              + " of the "
              + arguments.length
              + " sines; draw all that probe lists for this scene and time, with the v as a"
              + " 32-bit float, and save the picture unscaled");
    }
    return found;
  }
}
