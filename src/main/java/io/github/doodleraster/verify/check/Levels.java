package io.github.doodleraster.verify.check;

import io.github.doodleraster.gpu.Rgba;
import java.util.Arrays;

/** Pixels as {@code 0xAARRGGBB}. A <em>level</em> is one step of a channel. */
public final class Levels {
  private Levels() {}

  /** One pixel less another, in channel 0 to 3: blue, green, red or alpha. */
  public static int difference(int a, int b, int channel) {
    return (a >>> 8 * channel & 255) - (b >>> 8 * channel & 255);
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

  /** Whether every alpha is 255. */
  public static boolean areOpaque(int[] pixels) {
    return Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 == 255);
  }

  public static Rgba toRgba(int argb) {
    float alpha = (argb >>> 24) / 255f;
    return Rgba.of((argb >> 16 & 255) / 255f, (argb >> 8 & 255) / 255f, (argb & 255) / 255f, alpha);
  }
}
