package io.github.doodleraster.verify.report;

import io.github.doodleraster.verify.check.Coding;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Levels;
import io.github.doodleraster.verify.check.Observed;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A capture beside its reference. Pixels are the framebuffer's own, as {@code 0xAARRGGBB}, top row
 * first.
 *
 * @param wrong the pixels, by their index, whose difference nothing excuses
 */
public record Pictures(int width, int[] expected, int[] actual, BitSet wrong) {
  /** In the difference picture, a wrong pixel. */
  static final int WRONG = 0xffff2050;

  /** In the difference picture, a pixel that differs but is not held against the capture. */
  static final int EXCUSED = 0xff30b0ff;

  /** The two frames of a comparison, with the pixels that are held against it. */
  static Pictures of(Comparison comparison, BitSet wrong) {
    int[] expected = comparison.reference().render();
    Observed observed = comparison.observed();
    return new Pictures(observed.width(), expected, observed.nearest(expected), wrong);
  }

  /** The capture alone: {@link #actual} has the reference's bytes for those that it lacks. */
  int[] captured(Observed capture) {
    int[] frame = new int[expected.length];
    for (int at = 0; at < frame.length; at++) {
      int pixel = capture.pixel(at);
      int premultiplied = (pixel >>> 24) == 0 ? 0 : Levels.withAlphaOf(pixel, actual[at]);
      frame[at] = capture.coding() == Coding.RAW ? pixel : premultiplied;
    }
    return frame;
  }

  /** A pixel that is not as expected, in words. */
  public static String describe(int x, int y, int expected, int found) {
    return "(" + x + ", " + y + "): expected RGBA " + bytes(expected) + ", found " + bytes(found);
  }

  static String bytes(int argb) {
    return ((argb >> 16) & 255)
        + " "
        + ((argb >> 8) & 255)
        + " "
        + (argb & 255)
        + " "
        + (argb >>> 24);
  }

  int height() {
    return expected.length / width;
  }

  /** By how many levels a pixel is off, in its worst channel. */
  public int levels(int at) {
    return Levels.atWorst(expected[at], actual[at]);
  }

  /** The index of the pixel that is furthest off, among the wrong ones if any; or else -1. */
  int worst() {
    return (int) sortKeys().min().orElse(-1);
  }

  /** Up to so many of the pixels that differ, starting with the {@link #worst}. */
  int[] worst(int count) {
    return sortKeys().sorted().limit(count).mapToInt(key -> (int) key).toArray();
  }

  /** A key for each pixel that differs: the worse the lower, with its index in the low half. */
  private LongStream sortKeys() {
    return IntStream.range(0, expected.length)
        .filter(at -> wrong.get(at) || expected[at] != actual[at])
        .mapToLong(at -> (-badness(at) << 32) | at);
  }

  private long badness(int at) {
    return levels(at) + (wrong.get(at) ? 256 : 0);
  }

  /** Differences in full colour, however small, over a dim grey copy of the expected frame. */
  int[] difference() {
    int[] picture = new int[expected.length];
    for (int i = 0; i < picture.length; i++) {
      int pixel = expected[i];
      int grey = Levels.apart(pixel, 0) / 12;
      int same = 0xff000000 | (grey * 0x010101);
      picture[i] = wrong.get(i) ? WRONG : pixel == actual[i] ? same : EXCUSED;
    }
    return picture;
  }
}
