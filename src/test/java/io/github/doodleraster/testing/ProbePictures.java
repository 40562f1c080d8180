package io.github.doodleraster.testing;

import java.awt.image.BufferedImage;

/** Pictures like those that {@code probe-png.vert} draws. */
public final class ProbePictures {
  private ProbePictures() {}

  /** A strip in every second row, with each channel so many levels from off or full. */
  public static BufferedImage of(float[] arguments, float[] sines, int background, int noise) {
    int height = 2 * arguments.length + 1;
    BufferedImage image = new BufferedImage(100, height, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < 100 * height; i++) {
      image.setRGB(i % 100, i / 100, background);
    }
    for (int i = 0; i < arguments.length; i++) {
      for (int x = 0; x < 32; x++) {
        int red = Float.floatToRawIntBits(arguments[i]) << x < 0 ? 255 - noise : noise;
        int green = Float.floatToRawIntBits(sines[i]) << x < 0 ? 255 - noise : noise;
        image.setRGB(32 * (i % 3) + x, height - 2 - 2 * i, red << 16 | green << 8 | 255 - noise);
      }
    }
    return image;
  }
}
