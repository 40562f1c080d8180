package io.github.doodleraster.verify.check;

import io.github.doodleraster.gpu.Rgba;
import java.util.Arrays;

/** Pixels as {@code 0xAARRGGBB}. A <em>level</em> is one step of a channel. */
public final class Levels {
  /** The last channel. */
  public static final int ALPHA = 3;

  private Levels() {}

  /** One channel of a pixel, from 0 to 3: blue, green, red or alpha. */
  public static int of(int pixel, int channel) {
    return (pixel >>> (8 * channel)) & 255;
  }

  /** One pixel's alpha with another's colour. */
  public static int withAlphaOf(int alpha, int color) {
    return (alpha & 0xff000000) | (color & 0xffffff);
  }

  /** One pixel less another, in one channel. */
  public static int difference(int a, int b, int channel) {
    return of(a, channel) - of(b, channel);
  }

  /** How far two pixels are apart, over all channels together. */
  public static int apart(int a, int b) {
    int sum = 0;
    for (int channel = 0; a != b && channel < 4; channel++) {
      sum += Math.abs(difference(a, b, channel));
    }
    return sum;
  }

  /** The same in their worst channel. */
  public static int atWorst(int a, int b) {
    int worst = 0;
    for (int channel = 0; a != b && channel < 4; channel++) {
      worst = Math.max(worst, Math.abs(difference(a, b, channel)));
    }
    return worst;
  }

  /** How far a pixel's brightest colour channel exceeds its alpha: 0 if it is premultiplied. */
  public static int aboveAlpha(int pixel) {
    return atWorst(pixel, 0) - of(pixel, ALPHA);
  }

  /** Whether every alpha is 255. */
  public static boolean areOpaque(int[] pixels) {
    return Arrays.stream(pixels).allMatch(pixel -> (pixel >>> 24) == 255);
  }

  public static Rgba toRgba(int argb) {
    return Rgba.of(of(argb, 2) / 255f, of(argb, 1) / 255f, of(argb, 0) / 255f, of(argb, 3) / 255f);
  }
}
