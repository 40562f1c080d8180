package io.github.doodleraster.bench;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;

/** The benchmarks' scenes: built-in ones at 1920 x 1080 on the project's own art, or any file. */
final class Scenes {
  private static final int CROWD = 2000;

  /** Fits the large sprite to the frame, and leans its top away. */
  private static final Matrix TILTED =
      Matrix.of(.55f, 0, 0, .1f, 0, .98f, 0, .26f, 0, 0, 1, 0, 0, 0, 0, 1);

  private Scenes() {}

  static Scene load(String nameOrPath) throws IOException {
    return switch (nameOrPath) {
      case "hero" -> frame(List.of(large(16, 0.06f)));
      case "dense" -> frame(List.of(large(160, 0.004f)));
      case "crowd-nearest" -> joined(scatter(small().withFilter(Filter.NEAREST), CROWD, 0.42f));
      case "crowd-bilinear" -> joined(tintedCrowd(CROWD));
      case "crowd-separate" -> frame(tintedCrowd(CROWD));
      case "smoke" -> joined(scatter(Sprite.of(puff()).withTint(Rgba.of(1, 1, 1, .6f)), 150, 0.6f));
      case "linear" -> joined(scatter(small(), CROWD / 2, 0.42f)).withColorSpace(ColorSpace.LINEAR);
      case "gradient" -> frame(List.of(gradient()));
      case "tiled" -> frame(List.of(tiled()));
      case "perspective" -> frame(List.of(large(16, 0.06f).withMvp(TILTED)));
      case "mipmapped" ->
          joined(scatter(small().withTexture(cat().texture().withMipmaps(true)), CROWD, 0.3f));
      case "multisampled" -> joined(tintedCrowd(CROWD)).withSamples(4);
      case "ten-times-sprites" -> joined(tintedCrowd(10 * CROWD));
      case "ten-times-vertices" -> frame(List.of(large(508, 0.00126f)));
      case "ten-times-pixels" -> enlarged(load("hero"), (float) Math.sqrt(10));
      default -> SceneFiles.read(Path.of(nameOrPath));
    };
  }

  static Sprite cat() throws IOException {
    return Sprite.of(
        ImageIO.read(Scenes.class.getResource("/io/github/doodleraster/samples/cat.png")));
  }

  private static Scene frame(List<Sprite> sprites) {
    return Scene.of(1920, 1080).withSprites(sprites).withClear(Rgba.of(.2f, .4f, .6f)).withTime(1);
  }

  private static Scene enlarged(Scene scene, float factor) {
    return Scene.of(Math.round(scene.width() * factor), Math.round(scene.height() * factor))
        .withSprites(scene.sprites())
        .withCamera(scene.camera())
        .withTime(1);
  }

  private static Sprite large(int cells, float noiseScale) throws IOException {
    return cat()
        .withMesh(MeshShape.grid(cells, cells))
        .withScale(5.3f, 5.3f)
        .withDoodle(Doodle.of(noiseScale, .2f));
  }

  private static Sprite small() throws IOException {
    return cat().withDoodle(Doodle.of(0.04f, 0.2f));
  }

  private static List<Sprite> tintedCrowd(int count) throws IOException {
    return scatter(small().withTint(Rgba.of(.9f, .8f, .7f)), count, 0.42f);
  }

  /** A crowd with a colour of its own at each corner. */
  private static Sprite gradient() throws IOException {
    Sprite crowd = joined(scatter(small(), CROWD / 2, 0.42f)).sprites().get(0);
    SplittableRandom random = new SplittableRandom(3);
    float[] colors = new float[4 * crowd.mesh().vertexCount()];
    for (int i = 0; i < colors.length; i++) {
      colors[i] = i % 4 == 3 ? 1 : random.nextFloat(.3f, 1);
    }
    return crowd.withMesh(crowd.mesh().withColors(colors));
  }

  /** A grid over the whole frame, across which the image repeats at about a texel a pixel. */
  private static Sprite tiled() throws IOException {
    Mesh grid = large(12, 0).mesh();
    float[] uvs = grid.uvs();
    for (int i = 0; i < uvs.length; i++) {
      uvs[i] *= i % 2 == 0 ? 10 : 6;
    }
    Sprite cat = large(12, 0.01f);
    return cat.withTexture(cat.texture().withWrap(Wrap.REPEAT, Wrap.REPEAT))
        .withMesh(Mesh.of(grid.positions(), uvs, grid.indices()))
        .withScale(10.5f, 6);
  }

  private static List<Sprite> scatter(Sprite sprite, int count, float scale) {
    SplittableRandom random = new SplittableRandom(1);
    List<Sprite> sprites = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      sprites.add(
          sprite
              .withScale(scale, scale)
              .withBatched(true)
              .withPosition(random.nextFloat(-9.6f, 9.6f), random.nextFloat(-5.4f, 5.4f), 0));
    }
    return sprites;
  }

  /** Full-rect sprites that differ only in place, as one mesh. */
  private static Scene joined(List<Sprite> sprites) {
    float[] positions = new float[12 * sprites.size()];
    float[] uvs = new float[8 * sprites.size()];
    int[] indices = new int[6 * sprites.size()];
    Scene scene = frame(sprites);
    for (int i = 0; i < sprites.size(); i++) {
      Mesh quad = scene.drawList().draws().get(i).mesh();
      System.arraycopy(quad.positions(), 0, positions, 12 * i, 12);
      System.arraycopy(quad.uvs(), 0, uvs, 8 * i, 8);
      for (int k = 0; k < 6; k++) {
        indices[6 * i + k] = 4 * i + quad.indices()[k];
      }
    }
    Sprite all = sprites.get(0).withPosition(0, 0, 0).withScale(1, 1).withBatched(false);
    return frame(List.of(all.withMesh(Mesh.of(positions, uvs, indices))));
  }

  /** A round cloud with no flat area. */
  private static Texture puff() {
    int side = 360;
    SplittableRandom random = new SplittableRandom(2);
    int[] argb = new int[side * side];
    for (int i = 0; i < argb.length; i++) {
      double x = 2.0 * (i % side) / side - 1;
      double y = 2.0 * (i / side) / side - 1;
      int alpha = (int) (Math.max(0, 0.85 - x * x - y * y) * random.nextInt(270, 300));
      argb[i] = alpha << 24 | 0x010101 * random.nextInt(60, 90);
    }
    return Texture.of(side, side, argb);
  }
}
