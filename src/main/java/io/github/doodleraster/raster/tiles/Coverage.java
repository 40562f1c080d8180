package io.github.doodleraster.raster.tiles;

import io.github.doodleraster.gpu.rules.Lanes;
import io.github.doodleraster.gpu.rules.PixelList;
import java.util.Arrays;

/** A bit for each pixel of a band, set once something opaque has been found in front of it. */
final class Coverage {
  /** Pixels are listed this many at a time. */
  private static final int STEP = 8;

  private final long[] hidden;

  private final int rowShift;

  /** Every pixel in order, as {@link PixelList#pixels} has them, for copying runs. */
  private final int[] all;

  Coverage(int pixels, int rowShift) {
    this.rowShift = rowShift;
    hidden = new long[pixels >> 6];
    all = new int[pixels];
    for (int i = 0; i < pixels; i++) {
      all[i] = Lanes.ROUND_BITS + i;
    }
  }

  void clear() {
    Arrays.fill(hidden, 0);
  }

  /** Takes from the scanner as many pixels that are not hidden as fit; false if there are none. */
  boolean collect(Scanner scanned, PixelList out) {
    int[] pixels = out.pixels;
    int count = 0;
    for (int row = scanned.firstRow; row < scanned.endRow; row++) {
      int from = (row << rowShift) + scanned.starts[row];
      int to = (row << rowShift) + scanned.ends[row];
      for (int base = from & -64; base < to; base += 64) {
        if (count > PixelList.CAPACITY - 64) {
          scanned.firstRow = row;
          scanned.starts[row] = Math.max(from, base) - (row << rowShift);
          out.size = count;
          return true;
        }
        long open = between(from, to, base) & ~hidden[base >> 6];
        if (open != 0) {
          count = list(open, base, pixels, count);
        }
      }
    }
    scanned.firstRow = scanned.endRow;
    out.size = count;
    return count > 0;
  }

  /**
   * Lists the pixels of a word. Doing several at a time, spare ones too, saves guessing the end.
   */
  private int list(long word, int base, int[] pixels, int start) {
    int count = Long.bitCount(word);
    int lowest = Long.numberOfTrailingZeros(word);
    if (count > 2 * STEP && ((word >>> lowest) & ((word >>> lowest) + 1)) == 0) {
      System.arraycopy(all, base + lowest, pixels, start, count);
      return start + count;
    }
    long bits = word;
    int mark = Lanes.ROUND_BITS + base;
    for (int at = start; bits != 0; at += STEP) {
      for (int i = 0; i < STEP; i++) {
        pixels[at + i] = mark + Long.numberOfTrailingZeros(bits);
        bits &= bits - 1;
      }
    }
    return start + count;
  }

  /** Paints the pixels of a range that are not hidden, and hides them. */
  void fill(int from, int to, int[] pixels, int pixel) {
    for (int base = from & -64; base < to; base += 64) {
      long bits = between(from, to, base) & ~hidden[base >> 6];
      hide(base, bits);
      while (bits != 0) {
        long carried = bits + (bits & -bits); // clears the lowest run, and sets the bit after it
        int end = base + Long.numberOfTrailingZeros(carried);
        for (int at = base + Long.numberOfTrailingZeros(bits); at < end; at++) {
          pixels[at] = pixel;
        }
        bits &= carried;
      }
    }
  }

  /** Hides some of the 64 pixels from {@code base}. */
  void hide(int base, long bits) {
    hidden[base >> 6] |= bits;
  }

  /** Of the 64 pixels from {@code base}, those from {@code from} up to {@code to}. */
  private static long between(int from, int to, int base) {
    return (-1L << Math.max(0, from - base)) & (-1L >>> Math.max(0, base + 64 - to));
  }
}
