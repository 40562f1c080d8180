package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Seeded scenes of the kinds that tempt a verifier to pass a wrong frame or blame a right one: few
 * vertices, little wobble, magnified art, many faint layers, and sprites on a clip plane.
 */
final class HardScenes {
  static final int SIDE = 72;

  private final Random random;

  private HardScenes(int seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  static Scene scene(int seed) {
    return new HardScenes(seed).scene();
  }

  /** A pixel camera, so that the noise scale is in pixels. A z of 0 lands at a depth. */
  static Camera camera(float depth) {
    float scale = 2f / SIDE;
    return Camera.of(Matrix.of(scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, -2, 0, 0, 0, depth, 1));
  }

  /** Opaque blocks of a few colours, with a transparent border as real sprites have. */
  static Texture art(int side, long seed) {
    Random random = new Random(seed);
    int[] palette = random.ints(2 + random.nextInt(6)).map(rgb -> rgb | 0xff000000).toArray();
    int block = Math.max(1, side / (3 + random.nextInt(8)));
    int[] blocks = random.ints(side * side, 0, palette.length).map(i -> palette[i]).toArray();
    int[] texels = new int[side * side];
    for (int y = block; y < side - block; y++) {
      for (int x = block; x < side - block; x++) {
        texels[y * side + x] = blocks[y / block * side + x / block];
      }
    }
    return Texture.of(side, side, texels);
  }

  private Scene scene() {
    int layers = pick(1, 1, 1, 2, 3, 12);
    int side = pick(4, 8, 16, 56, 56, 224);
    Sprite sprite =
        Sprite.of(art(side, random.nextLong()))
            .withFilter(pick(Filter.values()))
            .withPixelsPerUnit(side / 56f)
            .withMesh(
                pick(
                    MeshShape.FULL_RECT,
                    MeshShape.FULL_RECT,
                    MeshShape.grid(2, 1),
                    MeshShape.grid(5, 5),
                    MeshShape.TIGHT))
            .withBlend(pick(Blend.values()))
            .withDoodle(
                Doodle.of(pick(0.015f, 0.4f, 1.5f, 1.5f, 4f, 8f), 0.2f)
                    .withHash(pick(Hash.RANDOM3, Hash.RANDOM3, Hash.RAND, PortableHash.DEFAULT)))
            .withTint(Rgba.of(1, 1, 1, layers > 3 ? 0.03f : pick(1f, 1f, 0.6f)));
    List<Sprite> sprites = new ArrayList<>();
    for (int i = 0; i < layers; i++) {
      boolean onTheGrid = random.nextBoolean();
      sprites.add(
          onTheGrid
              ? sprite.withPosition(random.nextInt(9) - 4, random.nextInt(9) - 4, 0)
              : sprite.withRotation(360 * random.nextFloat()));
    }
    return Scene.of(SIDE, SIDE)
        .withSprites(sprites)
        .withCamera(camera(pick(0f, -1f, 1f)))
        .withClear(pick(Rgba.TRANSPARENT, Rgba.WHITE, Rgba.of(0.2f, 0.3f, 0.5f)))
        .withTime(20 * random.nextFloat());
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
