package io.github.doodleraster.bench;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.FrameFiles;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The files that {@link CostBenchmark} runs on. {@code CostInputs FOLDER SCENE...} keeps them. */
public final class CostInputs {
  private static final float SNAP = 0.2f;
  private static final Rgba WRONG_TINT = Rgba.of(1, 0.8f, 0.9f);

  private CostInputs() {}

  /** Writes each scene's files into a folder of its name. */
  public static void main(String[] args) throws IOException {
    if (args.length < 2) {
      throw new IllegalArgumentException("usage: CostInputs FOLDER SCENE...");
    }
    for (int i = 1; i < args.length; i++) {
      write(args[i], Files.createDirectories(Path.of(args[0], args[i])));
    }
  }

  /** Writes a scene and its frames: right, a step late, with a wrong tint, and with no name. */
  static void write(String name, Path folder) throws IOException {
    Scene scene = scene(name);
    List<Sprite> tinted =
        scene.sprites().stream().map(s -> s.withTint(s.tint().times(WRONG_TINT))).toList();
    SceneFiles.write(scene, folder.resolve("scene.json"));
    draw(scene, folder.resolve("right.png"));
    draw(scene.withTime(scene.time() + SNAP), folder.resolve("late.png"));
    draw(scene.withSprites(tinted), folder.resolve("tinted.png"));
    int[] in565 =
        IntStream.of(scene.render(Gpu.NVIDIA).rawPixels()).map(it -> it & 0xfff8fcf8).toArray();
    Files.write(folder.resolve("unnamed.png"), Png.bytes(scene.width(), scene.height(), in565));
  }

  private static void draw(Scene scene, Path file) throws IOException {
    FrameFiles.writeRawPng(scene.render(Gpu.NVIDIA), file);
  }

  static Scene scene(String name) throws IOException {
    return switch (name) {
      case "textures" -> frame(320, 240, sixTextures());
      case "atlas" -> frame(320, 240, sixOfAnAtlas());
      case "sprites" -> frame(256, 256, smallSprites());
      default -> Scenes.load(name);
    };
  }

  /** A frame with 100 pixels to the unit. */
  private static Scene frame(int width, int height, List<Sprite> sprites) {
    return Scene.of(width, height)
        .withCamera(Camera.orthographic(height / 200f))
        .withSprites(sprites)
        .withClear(Rgba.of(.2f, .4f, .6f))
        .withTime(1);
  }

  private static List<Sprite> sixTextures() {
    List<Sprite> sprites = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      sprites.add(oneOfSix(i, tiles(1024, i)));
    }
    return sprites;
  }

  private static List<Sprite> sixOfAnAtlas() {
    Texture atlas = tiles(4096, 0);
    List<Sprite> sprites = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      sprites.add(oneOfSix(i, atlas.crop(700 * i, 600 * i, 128, 128)).withAtlas(true));
    }
    return sprites;
  }

  /** A sprite of 96 x 96 pixels, in two rows of three. */
  private static Sprite oneOfSix(int index, Texture texture) {
    return Sprite.of(texture)
        .withPixelsPerUnit(texture.width() / 0.96f)
        .withMesh(MeshShape.grid(6, 6))
        .withDoodle(Doodle.of(0.05f, SNAP))
        .withPosition(1.05f * (index % 3 - 1), 1.1f * (index / 3 - 0.5f), 0);
  }

  /** 900 quads of 10 x 10 pixels, each a draw with a pose of its own. */
  private static List<Sprite> smallSprites() throws IOException {
    Sprite cat = Scenes.cat();
    Sprite small =
        cat.withPixelsPerUnit(cat.texture().width() / 0.1f)
            .withDoodle(Doodle.of(0.02f, SNAP))
            .withBatched(true);
    SplittableRandom random = new SplittableRandom(1);
    List<Sprite> sprites = new ArrayList<>();
    for (int i = 0; i < 900; i++) {
      sprites.add(
          small.withPosition(random.nextFloat(-1.2f, 1.2f), random.nextFloat(-1.2f, 1.2f), 0));
    }
    return sprites;
  }

  /** Squares of random colours, 32 texels wide. As in most art, some texels are not opaque. */
  private static Texture tiles(int side, int seed) {
    int across = side / 32;
    int[] colors = new SplittableRandom(seed).ints(across * across).toArray();
    int[] argb = new int[side * side];
    for (int i = 0; i < argb.length; i++) {
      int color = colors[i / side / 32 * across + i % side / 32];
      argb[i] = color % 4 == 0 ? color : 0xff000000 | color;
    }
    return Texture.of(side, side, argb);
  }
}
