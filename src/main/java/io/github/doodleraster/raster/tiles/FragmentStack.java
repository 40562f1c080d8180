package io.github.doodleraster.raster.tiles;

import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.raster.pipeline.Pipeline;
import io.github.doodleraster.raster.pipeline.TexelGrid;

/**
 * The fragments of a band that may show, pushed from the front to the back, a triangle at a time.
 */
final class FragmentStack {
  private static final int LOOK_EVERY = 8;

  /** What {@link Pipeline#locate} gave for each. */
  int[] cells = {};

  int[] fragments = {};
  int size;

  /** Pushes located fragments, whatever they show. */
  void pushAll(PixelList from) {
    makeRoom(from.size);
    push(from, 0, from.size);
  }

  /**
   * Pushes those whose texels show, in runs. A transparent fragment changes nothing, so within a
   * run that shows it is enough to look at every few.
   */
  void pushVisible(PixelList from, byte[] kinds, int kindShift) {
    makeRoom(from.size);
    int[] fromCells = from.alongU;
    int count = from.size;
    int shows = 1 << (kindShift + TexelGrid.SHOWS);
    for (int i = 0; i < count; ) {
      while (i < count && (kinds[fromCells[i]] & shows) == 0) {
        i++;
      }
      int start = i;
      while (i < count && (kinds[fromCells[i]] & shows) != 0) {
        i = Math.min(count, i + LOOK_EVERY);
      }
      push(from, start, i - start);
    }
  }

  /**
   * Pushes those whose texels show, and hides what is behind the opaque ones.
   *
   * @param white whether shading leaves opaque texels as they are, so that those which are not
   *     mixed with others can go straight to {@code pixels}
   */
  void pushAndHide(
      PixelList from,
      int[] texels,
      byte[] kinds,
      int kindShift,
      boolean white,
      Coverage coverage,
      int[] pixels) {
    makeRoom(from.size);
    int[] fromCells = from.alongU;
    int[] fromFragments = from.alongV;

    int opaque = 1 << (kindShift + TexelGrid.OPAQUE);
    int pushed = 1 << (kindShift + (white ? TexelGrid.MIXED : TexelGrid.SHOWS));
    int[] toCells = cells;
    int[] toFragments = fragments;

    int top = size;
    int base = 0;
    long hiding = 0;
    for (int i = 0, count = from.size; i < count; i++) {
      int cell = fromCells[i];
      int kind = kinds[cell];
      if ((kind & opaque) != 0) {
        int pixel = fromFragments[i] >>> PixelList.PIXEL_BITS;
        if (pixel - base >= Long.SIZE) {
          coverage.hide(base, hiding);
          base = pixel & -Long.SIZE;
          hiding = 0;
        }
        hiding |= 1L << pixel;
        if (white) {
          pixels[pixel] = texels[cell];
        }
      }
      if ((kind & pushed) != 0) {
        toCells[top] = cell;
        toFragments[top++] = fromFragments[i];
      }
    }
    coverage.hide(base, hiding);
    size = top;
  }

  private void push(PixelList from, int start, int count) {
    System.arraycopy(from.alongU, start, cells, size, count);
    System.arraycopy(from.alongV, start, fragments, size, count);
    size += count;
  }

  private void makeRoom(int more) {
    if (size + more > cells.length) {
      cells = Buffers.atLeast(cells, size + more);
      fragments = Buffers.atLeast(fragments, size + more);
    }
  }
}
