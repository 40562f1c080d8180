package io.github.doodleraster.verify.check;

import io.github.doodleraster.verify.pose.Area;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A capture, read back into framebuffer bytes. A reading that lost something, such as straight
 * alpha or none, leaves a range for each channel. A pixel is given as {@code y * width + x}.
 *
 * @param pixels {@code 0xAARRGGBB}, as they were given
 * @param hasAlpha whether the alpha bytes mean anything
 * @param reversed whether the bottom row is first
 * @param swapped whether red and blue have changed places
 * @param coding what was done to the colour bytes
 * @param ignored the pixels that may be anything, numbered as they were given
 */
public record Observed(
    int width,
    int height,
    int[] pixels,
    boolean hasAlpha,
    boolean reversed,
    boolean swapped,
    Coding coding,
    BitSet ignored) {
  public Observed reverse() {
    return new Observed(width, height, pixels, hasAlpha, !reversed, swapped, coding, ignored);
  }

  public Observed swap() {
    return new Observed(width, height, pixels, hasAlpha, reversed, !swapped, coding, ignored);
  }

  public Observed with(Coding coding) {
    return new Observed(width, height, pixels, hasAlpha, reversed, swapped, coding, ignored);
  }

  public Observed withoutAlpha() {
    return new Observed(width, height, pixels, false, reversed, swapped, coding, ignored);
  }

  /** This capture without some areas of its picture. */
  public Observed ignoring(List<Area> areas) {
    BitSet all = new BitSet();
    for (Area area : areas) {
      for (int y = area.top(); y < area.bottom(); y++) {
        int first = storedAt(y * width + area.left());
        all.set(first, first + area.width());
      }
    }
    return new Observed(width, height, pixels, hasAlpha, reversed, swapped, coding, all);
  }

  /** Other pixels, read as these are. */
  public Observed with(int[] other) {
    return new Observed(width, height, other, hasAlpha, reversed, swapped, coding, ignored);
  }

  /** A part of this capture, whose {@link #pixels} are in the usual order. */
  public Observed crop(Area area) {
    int[] part = new int[area.size()];
    BitSet leftOut = new BitSet();
    int first = area.top() * width + area.left();
    for (int i = 0; i < part.length; i++) {
      int at = first + i / area.width() * width + i % area.width();
      part[i] = pixel(at);
      if (isIgnored(at)) {
        leftOut.set(i);
      }
    }
    return new Observed(area.width(), area.height(), part, hasAlpha, false, false, coding, leftOut);
  }

  /** The capture of another frame, top row first, that lacks whatever this one lacks. */
  public Observed showing(int[] frame) {
    BitSet leftOut = new BitSet();
    ignored.stream().forEach(at -> leftOut.set(storedAt(at)));
    return new Observed(width, height, frame, hasAlpha, false, false, Coding.RAW, leftOut);
  }

  /** Whether it is one flat colour. */
  public boolean isBlank() {
    int first = firstPixel();
    return IntStream.range(0, pixels.length).allMatch(at -> ignored.get(at) || pixels[at] == first);
  }

  /** The first that is not ignored, as it was given. */
  public int firstPixel() {
    return ignored.cardinality() == pixels.length ? 0 : pixels[ignored.nextClearBit(0)];
  }

  /** The place of a pixel in {@link #pixels}, and the reverse. */
  private int storedAt(int at) {
    return reversed ? at + (height - 1 - 2 * (at / width)) * width : at;
  }

  public boolean isIgnored(int at) {
    return !ignored.isEmpty() && ignored.get(storedAt(at));
  }

  /** A pixel, still coded. */
  public int pixel(int at) {
    int pixel = pixels[storedAt(at)];
    return swapped ? (pixel & 0xff00ff00) | (Integer.rotateLeft(pixel, 16) & 0x00ff00ff) : pixel;
  }

  /** The framebuffer value that a pixel allows and that is nearest to an expected one. */
  public int nearest(int at, int expected) {
    if (isIgnored(at)) {
      return expected;
    }
    int pixel = pixel(at);
    if (coding == Coding.RAW) {
      return hasAlpha ? pixel : Levels.withAlphaOf(expected, pixel);
    }
    int nearest = (hasAlpha ? pixel : expected) & 0xff000000;
    for (int c = 0; c < Levels.ALPHA; c++) {
      int range = coding.range(Levels.of(pixel, c), Levels.of(pixel, Levels.ALPHA));
      nearest |= Math.max(range >> 8, Math.min(range & 255, Levels.of(expected, c))) << (8 * c);
    }
    return nearest;
  }

  /** The same for a whole frame. */
  public int[] nearest(int[] expected) {
    int[] nearest = new int[expected.length];
    for (int at = 0; at < nearest.length; at++) {
      nearest[at] = nearest(at, expected[at]);
    }
    return nearest;
  }

  /** Whether the framebuffer may have held a value between two, in every channel. */
  public boolean admits(int at, int low, int high) {
    int nearest = nearest(at, low);
    for (int c = 0; c < 4; c++) {
      if (Levels.difference(nearest, low, c) < 0 || Levels.difference(nearest, high, c) > 0) {
        return false;
      }
    }
    return true;
  }

  /** By how many levels, over all channels, a pixel is off a frame's. */
  public int error(int at, int[] frame) {
    return Levels.apart(nearest(at, frame[at]), frame[at]);
  }

  /** The same in its worst channel. */
  public int levelsOff(int at, int[] frame) {
    return Levels.atWorst(nearest(at, frame[at]), frame[at]);
  }

  /** The pixels that pass a test. */
  public BitSet where(IntPredicate test) {
    BitSet passing = new BitSet();
    for (int at = 0; at < pixels.length; at++) {
      if (test.test(at)) {
        passing.set(at);
      }
    }
    return passing;
  }

  /** How many pixels are not a frame's. */
  public long differing(int[] frame) {
    long count = 0;
    for (int at = 0; at < frame.length; at++) {
      count += nearest(at, frame[at]) == frame[at] ? 0 : 1;
    }
    return count;
  }

  /** The commonest framebuffer value along the border, as near to an expected one as may be. */
  public int background(int expected) {
    IntStream rows = IntStream.range(0, 2 * width).map(i -> i % 2 * (height - 1) * width + i / 2);
    IntStream sides = IntStream.range(0, 2 * height).map(i -> i / 2 * width + i % 2 * (width - 1));
    Map<Integer, Integer> counts = new HashMap<>();
    IntStream.concat(rows, sides)
        .forEach(at -> counts.merge(nearest(at, expected), 1, Integer::sum));
    int commonest = Collections.max(counts.keySet(), Comparator.comparing(counts::get));
    return hasAlpha || commonest == expected ? commonest : commonest | 0xff000000;
  }
}
