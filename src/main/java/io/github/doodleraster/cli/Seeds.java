package io.github.doodleraster.cli;

import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.HashInput;
import io.github.doodleraster.sprite.PortableHash;
import java.util.Random;

/**
 * {@code --seed}. It is added to the seeds that a scene has, so sprites that differed still do, and
 * it changes only settings that a scene file and the shipped shaders have too.
 */
final class Seeds {
  private Seeds() {}

  static Doodle reroll(Doodle doodle, int seed) {
    if (doodle.hash() instanceof PortableHash hash) {
      return doodle.withHash(PortableHash.of(hash.seed() + seed).withLoop(hash.loop()));
    }
    Doodle moved = doodle.withInput(moved(doodle.input(), seed));
    return doodle.inputY().map(input -> moved.withInputY(moved(input, seed))).orElse(moved);
  }

  /** Moves the hashed point by less than a unit, since a large argument leaves a sine few bits. */
  private static HashInput moved(HashInput input, int seed) {
    Random random = new Random(seed);
    random.nextInt(); // The first numbers of neighbouring seeds are nearly equal.
    float[] was = input.seed();
    return input.withSeed(was[0] + random.nextFloat(), was[1] + random.nextFloat(), was[2]);
  }
}
