package io.github.doodleraster.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.RandomScenes;
import io.github.doodleraster.testing.StateScenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneWritingTest {
  private static final Sprite DOT = Sprite.of(Texture.of(1, 1, new int[] {Fixtures.RED}));

  @TempDir Path folder;

  @Test
  void aSavedSceneGivesTheSameFrameOnEveryProfile() throws IOException {
    Scene base = SceneFiles.read(Fixtures.everyKey(folder));
    Path file = folder.resolve("saved.json");
    for (int seed = 0; seed < 60; seed++) {
      Scene scene =
          seed >= 40
              ? StateScenes.mixed(seed)
              : seed % 2 == 0 ? RandomScenes.scene(seed) : varied(base, new Random(7919L * seed));
      SceneFiles.write(scene, file);
      Scene read = SceneFiles.read(file);
      for (Gpu gpu : Gpu.all()) {
        assertThat(read.render(gpu).rawPixels())
            .as("to replay, run seed %d on %s", seed, gpu)
            .isEqualTo(scene.render(gpu).rawPixels());
      }
    }
  }

  private static Scene varied(Scene base, Random random) {
    List<Sprite> sprites = new ArrayList<>();
    for (Sprite sprite : base.sprites()) {
      Sprite other = random.nextInt(4) == 0 ? sprite.withMvp(sprite.model()) : sprite;
      sprites.add(
          other
              .withMaterial(random.nextBoolean() ? Material.DEFAULT : Material.DIFFUSE)
              .withRotation(360 * random.nextFloat())
              .withBatched(random.nextBoolean())
              .withPixelSnap(random.nextBoolean())
              .withFlip(random.nextBoolean(), random.nextBoolean())
              .withSortingOrder(random.nextInt(3)));
    }
    return base.withCamera(random.nextInt(4) == 0 ? Camera.PIXELS : base.camera())
        .withSprites(sprites)
        .withTime(1000 * random.nextFloat());
  }

  @Test
  void aScissorAndCullingComeBack() throws IOException {
    Sprite cut = DOT.withScissor(-1, 2, 3, 0).withCull(Cull.FRONT);
    SceneFiles.write(Scene.of(8, 8, cut, DOT), folder.resolve("a.json"));
    List<Draw> read = SceneFiles.read(folder.resolve("a.json")).drawList().draws();
    assertThat(read)
        .extracting(Draw::scissor)
        .containsExactly(new Scissor(-1, 2, 3, 0), Scissor.NONE);
    assertThat(read).extracting(Draw::cull).containsExactly(Cull.FRONT, Cull.NONE);
  }

  @Test
  void aLargeMeshComesBackBitForBit() throws IOException {
    Sprite sprite = DOT.withPixelsPerUnit(0.37f).withMesh(MeshShape.grid(127, 127));
    SceneFiles.write(Scene.of(8, 8, sprite), folder.resolve("a.json"));
    Mesh read = SceneFiles.read(folder.resolve("a.json")).sprites().get(0).mesh();
    assertThat(read.positions()).isEqualTo(sprite.mesh().positions());
    assertThat(read.uvs()).isEqualTo(sprite.mesh().uvs());
    assertThat(read.indices()).isEqualTo(sprite.mesh().indices());
  }

  @Test
  void aPlainSceneUsesOnlyTheExplicitKeysAndSavesEachImageOnce() throws IOException {
    Sprite twin = Sprite.of(Texture.of(1, 1, new int[] {Fixtures.RED})).withPosition(1, 0, 0);
    SceneFiles.write(Scene.of(8, 8, DOT, twin), folder.resolve("a b.json"));
    assertThat(folder.toFile().list()).hasSize(2);
    String keys =
        "version|width|height|clear|time|sprites|texture|filter|wrap|mvp|noiseScale|noiseSnap|mesh|positions|uvs|indices";
    assertThat(Files.readString(folder.resolve("a b.json")).replaceAll("\"(" + keys + ")\":", ""))
        .doesNotContain(":");
  }

  @Test
  void whatCannotBeSavedIsRefusedBeforeAnythingIsWritten() {
    Sprite lambda = DOT.withDoodle(Doodle.DEFAULT.withHash((point, gpu) -> point.x = 0));
    Sprite nan = DOT.withMesh(Mesh.of(new float[] {0, Float.NaN, 0}, new float[2], new int[3]));
    Path file = folder.resolve("a.json");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SceneFiles.write(Scene.of(8, 8, DOT, lambda), file))
        .withMessageContainingAll("sprite 1", "a lambda");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SceneFiles.write(Scene.of(8, 8, nan), file))
        .withMessageContainingAll("positions[1]", "NaN");
    assertThat(folder).isEmptyDirectory();
  }
}
