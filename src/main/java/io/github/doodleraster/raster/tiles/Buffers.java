package io.github.doodleraster.raster.tiles;

import java.util.Arrays;

/** Arrays that grow, keep their contents, and are refused if the heap cannot hold them. */
final class Buffers {
  private Buffers() {}

  static int[] atLeast(int[] array, long length) {
    return array.length >= length ? array : Arrays.copyOf(array, grown(array.length, length));
  }

  static float[] atLeast(float[] array, long length) {
    return array.length >= length ? array : Arrays.copyOf(array, grown(array.length, length));
  }

  private static int grown(int length, long needed) {
    return Math.toIntExact(Math.max(needed, length + (long) length / 2 + 64));
  }
}
