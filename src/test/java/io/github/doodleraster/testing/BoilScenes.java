package io.github.doodleraster.testing;

import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** {@link RandomScenes} whose sprites all boil. Frames of them are recorded, so none may change. */
public final class BoilScenes {
  private BoilScenes() {}

  /** The scene of a seed. */
  public static Scene scene(long seed) {
    Scene plain = RandomScenes.scene(seed);
    Random random = new Random(seed * 0x9e3779b97f4a7c15L);
    List<Sprite> sprites = new ArrayList<>();
    for (Sprite sprite : plain.sprites()) {
      Boil boil =
          Boil.DEFAULT
              .withScale(0.2f * random.nextFloat(), 0.04f * random.nextFloat())
              .withCells(random.nextInt(40), 40 * random.nextFloat())
              .withHold(random.nextBoolean() ? 0.2f : 0.01f + random.nextFloat())
              .withPortable(random.nextInt(3) == 0)
              .withSeed(random.nextBoolean() ? 0 : random.nextInt())
              .withLoop(random.nextBoolean() ? 0 : random.nextInt(8));
      sprites.add(sprite.withFragmentStage(boil));
    }
    return plain.withSprites(sprites);
  }
}
