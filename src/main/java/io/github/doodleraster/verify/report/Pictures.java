package io.github.doodleraster.verify.report;

import java.util.BitSet;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A capture beside its reference. Pixels are the framebuffer's own, as {@code 0xAARRGGBB}, top row
 * first.
 *
 * @param width in pixels
 * @param expected the reference's pixels
 * @param actual the capture's pixels
 * @param wrong the pixels, by their index, whose difference nothing excuses
 */
public record Pictures(int width, int[] expected, int[] actual, BitSet wrong) {
  /** In the difference picture, a wrong pixel. */
  static final int WRONG = 0xffff2050;

  /** In the difference picture, a pixel that differs but is not held against the capture. */
  static final int EXCUSED = 0xff30b0ff;

  int height() {
    return expected.length / width;
  }

  /** By how many levels a pixel is off, in its worst channel. */
  public int levels(int at) {
    int levels = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      int off = (expected[at] >> shift & 255) - (actual[at] >> shift & 255);
      levels = Math.max(levels, Math.abs(off));
    }
    return levels;
  }

  /** The index of the pixel that is furthest off, among the wrong ones if any; or else -1. */
  int worst() {
    return (int) sortKeys().min().orElse(-1);
  }

  /** Up to so many of the pixels that differ, starting with the {@link #worst}. */
  int[] worst(int count) {
    PriorityQueue<Long> kept = new PriorityQueue<>(Comparator.reverseOrder());
    sortKeys()
        .filter(key -> kept.size() < count || key < kept.peek())
        .forEach(
            key -> {
              kept.add(key);
              if (kept.size() > count) {
                kept.remove();
              }
            });
    return kept.stream().sorted().mapToInt(Long::intValue).toArray();
  }

  /** A key for each pixel that differs: the worse the lower, with its index in the low half. */
  private LongStream sortKeys() {
    return IntStream.range(0, expected.length)
        .filter(at -> wrong.get(at) || expected[at] != actual[at])
        .mapToLong(at -> (long) -(levels(at) + (wrong.get(at) ? 256 : 0)) << 32 | at);
  }

  /** Differences in full colour, however small, over a dim grey copy of the expected frame. */
  int[] difference() {
    int[] picture = new int[expected.length];
    for (int i = 0; i < picture.length; i++) {
      int pixel = expected[i];
      int grey = ((pixel >>> 24) + (pixel >> 16 & 255) + (pixel >> 8 & 255) + (pixel & 255)) / 12;
      int same = 0xff000000 | grey * 0x010101;
      picture[i] = wrong.get(i) ? WRONG : pixel == actual[i] ? same : EXCUSED;
    }
    return picture;
  }
}
