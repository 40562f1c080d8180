package io.github.doodleraster.trial;

import io.github.doodleraster.sprite.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A wrong port of one scene. Its name gives the amount and the sprite, where those vary. */
record Fault(String name, Truth truth, Port port) {
  private static final int VISIBLE_LEVELS = 8;
  private static final int VISIBLE_PIXELS = 20;

  static Fault of(String name, Port port) {
    return new Fault(name, Truth.WRONG, port);
  }

  /** Every kind of fault, in a random order and with random amounts. */
  static List<Fault> shuffled(Scene scene, Random random) {
    Port right = Port.of(scene);
    List<Fault> faults = new ArrayList<>();
    faults.addAll(PoseFaults.of(right, random));
    faults.addAll(WobbleFaults.of(right, random));
    faults.addAll(GeometryFaults.of(right, random));
    faults.addAll(ShadingFaults.of(right, random));
    faults.addAll(ReadbackFaults.of(right));
    Collections.shuffle(faults, random);
    return faults;
  }

  /** One of some amounts. */
  static float pick(Random random, float... amounts) {
    return amounts[random.nextInt(amounts.length)];
  }

  /** A fault shows if at least 20 pixels are off by at least 8 levels in red, green or blue. */
  static boolean shows(int[] right, int[] wrong) {
    int pixels = 0;
    for (int i = 0; i < right.length; i++) {
      int most = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        most = Math.max(most, Math.abs((right[i] >> shift & 255) - (wrong[i] >> shift & 255)));
      }
      pixels += most >= VISIBLE_LEVELS ? 1 : 0;
    }
    return pixels >= VISIBLE_PIXELS;
  }
}
