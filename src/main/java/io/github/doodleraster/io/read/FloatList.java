package io.github.doodleraster.io.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gathers floats in small blocks: one array grown again and again would fragment the heap. */
final class FloatList {
  private static final int BLOCK = 1 << 14;

  private final List<float[]> full = new ArrayList<>();
  private float[] last = new float[16];
  private int used;

  void add(float value) {
    if (used == BLOCK) {
      full.add(last);
      last = new float[BLOCK];
      used = 0;
    } else if (used == last.length) {
      last = Arrays.copyOf(last, 2 * used);
    }
    last[used++] = value;
  }

  int size() {
    return full.size() * BLOCK + used;
  }

  float[] toArray() {
    float[] all = new float[size()];
    for (int i = 0; i < full.size(); i++) {
      System.arraycopy(full.get(i), 0, all, i * BLOCK, BLOCK);
    }
    System.arraycopy(last, 0, all, all.length - used, used);
    return all;
  }
}
