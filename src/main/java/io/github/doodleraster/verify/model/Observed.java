package io.github.doodleraster.verify.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A capture, read back into framebuffer bytes. A reading that lost something, such as straight
 * alpha or none, leaves a range for each channel.
 *
 * @param width in pixels
 * @param height in pixels
 * @param pixels {@code 0xAARRGGBB}, as they were given
 * @param hasAlpha whether the alpha bytes mean anything
 * @param reversed whether the bottom row is first
 * @param swapped whether red and blue have changed places
 * @param coding what was done to the colour bytes
 */
public record Observed(
    int width,
    int height,
    int[] pixels,
    boolean hasAlpha,
    boolean reversed,
    boolean swapped,
    Coding coding) {
  /** This capture with its rows the other way up. */
  public Observed reverse() {
    return new Observed(width, height, pixels, hasAlpha, !reversed, swapped, coding);
  }

  /** This capture with red and blue exchanged. */
  public Observed swap() {
    return new Observed(width, height, pixels, hasAlpha, reversed, !swapped, coding);
  }

  /** This capture under another coding. */
  public Observed with(Coding coding) {
    return new Observed(width, height, pixels, hasAlpha, reversed, swapped, coding);
  }

  /** The capture of another frame, top row first, that lacks alpha if this one does. */
  public Observed showing(int[] frame) {
    return new Observed(width, height, frame, hasAlpha, false, false, Coding.RAW);
  }

  /** The sum of the differences of two pixels' channels. */
  public static int levelsApart(int a, int b) {
    int sum = 0;
    for (int shift = 0; a != b && shift < 32; shift += 8) {
      sum += Math.abs((a >>> shift & 255) - (b >>> shift & 255));
    }
    return sum;
  }

  /** Whether all pixels of alpha 0 have one colour, as they do once divided by alpha. */
  public boolean hasOneTransparentColor() {
    int first = Arrays.stream(pixels).filter(pixel -> pixel >>> 24 == 0).findFirst().orElse(0);
    return Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 != 0 || pixel == first);
  }

  /** The commonest framebuffer value along the border, as near to an expected one as may be. */
  public int background(int expected) {
    IntStream rows =
        IntStream.range(0, 2 * width).map(i -> nearest(i / 2, i % 2 * (height - 1), expected));
    IntStream columns =
        IntStream.range(0, 2 * height).map(i -> nearest(i % 2 * (width - 1), i / 2, expected));
    Map<Integer, Long> counts =
        IntStream.concat(rows, columns)
            .boxed()
            .collect(Collectors.groupingBy(value -> value, Collectors.counting()));
    int commonest = Collections.max(counts.keySet(), Comparator.comparing(counts::get));
    return hasAlpha || commonest == expected ? commonest : commonest | 0xff000000;
  }

  /** A pixel, still coded. */
  public int pixel(int x, int y) {
    int pixel = pixels[(reversed ? height - 1 - y : y) * width + x];
    return swapped ? pixel & 0xff00ff00 | pixel >> 16 & 255 | (pixel & 255) << 16 : pixel;
  }

  /** Whether the framebuffer may have held this value. */
  public boolean admits(int x, int y, int stored) {
    return coding == Coding.RAW && pixel(x, y) == stored || distance(x, y, stored, stored) == 0;
  }

  /** The pixels, as {@code y * width + x}, at which the framebuffer cannot have held a frame's. */
  public BitSet differing(int[] frame) {
    BitSet differing = new BitSet();
    for (int y = 0, at = 0; y < height; y++) {
      for (int x = 0; x < width; x++, at++) {
        if (!admits(x, y, frame[at])) {
          differing.set(at);
        }
      }
    }
    return differing;
  }

  /** By how many levels, in the worst channel, a pixel misses the range between two packed ones. */
  public int distance(int x, int y, int low, int high) {
    int pixel = pixel(x, y);
    int alpha = pixel >>> 24;
    int worst = hasAlpha ? Math.max(0, Math.max((low >>> 24) - alpha, alpha - (high >>> 24))) : 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int range = coding.range(pixel >> shift & 255, alpha);
      worst = Math.max(worst, (low >> shift & 255) - (range & 255));
      worst = Math.max(worst, (range >> 8) - (high >> shift & 255));
    }
    return worst;
  }

  /** The framebuffer value that this pixel allows and that is nearest to an expected one. */
  public int nearest(int x, int y, int expected) {
    int pixel = pixel(x, y);
    if (coding == Coding.RAW) {
      return hasAlpha ? pixel : expected & 0xff000000 | pixel & 0xffffff;
    }
    int nearest = (hasAlpha ? pixel : expected) & 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
      int range = coding.range(pixel >> shift & 255, pixel >>> 24);
      nearest |= Math.max(range >> 8, Math.min(range & 255, expected >> shift & 255)) << shift;
    }
    return nearest;
  }
}
