package io.github.doodleraster.sprite.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.SpriteFiles;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Shaders;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.Needs;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FittingTest {
  private static final Path SAMPLES = Path.of("examples");
  private static final int POSES = 40;

  /** Its first triangle is half a texel high. */
  private static final Sprite THIN =
      Sprite.of(Texture.of(200, 200, new int[200 * 200]))
          .withMesh(
              Mesh.of(
                  new float[] {-1, 0, 0, 1, 0, 0, 0, 0.005f, 0, 1, 1, 0, -1, 1, 0},
                  new float[10],
                  new int[] {0, 1, 2, 2, 3, 4}));

  @Test
  void theSamplesWobbleGentlyInsideTheFrameAndNeverFold() throws IOException {
    checkEachMesh(SAMPLES);
  }

  @Test
  void soDoTheSharedSprites() throws IOException {
    checkEachMesh(Needs.shared("sprites"));
  }

  @Test
  void soDoImagesOfAnyShape() {
    for (int[] size : new int[][] {{1, 1}, {2, 900}, {900, 1}, {33, 31}, {129, 129}}) {
      int[] texels = new Random(1).ints((long) size[0] * size[1]).toArray();
      check(Arrays.toString(size), Scene.fitting(Sprite.of(Texture.of(size[0], size[1], texels))));
    }
  }

  @Test
  void soDoesASpriteThatIsFlippedTurnedAndMoved() throws IOException {
    Sprite cat = SpriteFiles.read(SAMPLES.resolve("cat.png")).withPivot(0.1f, 0.2f);
    check(
        "placed", Scene.fitting(cat.withFlip(true, false).withRotation(30).withPosition(4, -3, 0)));
  }

  @Test
  void andOneWhoseHashHasAnotherRange() throws IOException {
    Sprite cat = SpriteFiles.read(SAMPLES.resolve("cat.png"));
    for (Doodle.Range range : Doodle.Range.values()) {
      check(range.name(), Scene.fitting(cat.withDoodle(Doodle.DEFAULT.withRange(range))));
    }
  }

  @Test
  void whatWasAskedForIsKept() throws IOException {
    Sprite robot =
        SpriteFiles.read(SAMPLES.resolve("robot.png"))
            .withFilter(Filter.BILINEAR)
            .withMesh(MeshShape.grid(2, 3))
            .withDoodle(Doodle.of(0.002f, 0.1f));
    Sprite fitted = Scene.fitting(robot).sprites().get(0);
    assertThat(fitted.texture().filter()).isEqualTo(Filter.BILINEAR);
    assertThat(fitted.mesh().positions()).isEqualTo(robot.mesh().positions());
    assertThat(fitted.doodle().noiseScale()).isEqualTo(0.002f);
    assertThat(fitted.doodle().noiseSnap()).isEqualTo(0.1f);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scene.fitting(robot.withMvp(Matrix.IDENTITY)))
        .withMessageContaining("mvp");
  }

  @Test
  void aThinTriangleDoesNotFoldWhateverTheRangeAndTheOutput() {
    for (Doodle.Range range : Doodle.Range.values()) {
      for (String output : List.of("xy", "xz")) {
        Doodle doodle = Doodle.DEFAULT.withRange(range).withOutput(output);
        Scene scene = Scene.fitting(THIN.withDoodle(doodle));
        for (int pose = 0; pose < 10 * POSES; pose++) {
          assertThat(area(clipPositions(scene, 0.2f * pose), 4, THIN.mesh().indices(), 0))
              .as("%s, pose %d", doodle, pose)
              .isPositive();
        }
      }
    }
  }

  @Test
  void aPortableHashKeepsItsLoopOnAThinTriangle() {
    Doodle looping = Doodle.DEFAULT.withHash(PortableHash.of(7).withLoop(3));
    Scene scene = Scene.fitting(THIN.withDoodle(looping));
    assertThat(clipPositions(scene, 0))
        .isEqualTo(clipPositions(scene, 0.6f))
        .isNotEqualTo(clipPositions(scene, 0.2f));
  }

  @Test
  void whatIsChosenCanBeSavedAndPorted(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("scene.json");
    Sprite cat = SpriteFiles.read(SAMPLES.resolve("cat.png"));
    for (Sprite sprite :
        List.of(THIN, cat, cat.withMesh(MeshShape.TIGHT), cat.withFragmentStage(Boil.DEFAULT))) {
      Scene fitted = Scene.fitting(sprite);
      SceneFiles.write(fitted, file);
      assertThat(SceneFiles.read(file).render().rawPixels()).isEqualTo(fitted.render().rawPixels());
      assertThat(Shaders.GLSL_330.vertex(fitted.sprites().get(0).doodle())).contains("random3");
    }
  }

  @Test
  void aDefaultThatWasAskedForIsKeptToo() throws IOException {
    Texture robot = ImageFiles.read(SAMPLES.resolve("robot.png"));
    Sprite asked =
        Sprite.of(robot.withFilter(Filter.BILINEAR))
            .withMesh(MeshShape.FULL_RECT)
            .withSpreadColors(false)
            .withDoodle(Doodle.of(0.015f, 0.2f));
    Sprite fitted = Scene.fitting(asked).sprites().get(0);
    assertThat(fitted.texture().filter()).isEqualTo(Filter.BILINEAR);
    assertThat(fitted.texture().texels()).isEqualTo(robot.texels());
    assertThat(fitted.mesh().vertexCount()).isEqualTo(4);
    assertThat(fitted.doodle().noiseScale()).isEqualTo(0.015f);

    Sprite boiling =
        Sprite.of(robot).withFragmentStage(Boil.DEFAULT.withScale(0.01f, 0.01f).withCells(24, 24));
    Sprite bordered = Scene.fitting(boiling).sprites().get(0);
    Boil boil = (Boil) bordered.fragmentStage().orElseThrow();
    assertThat(boil.cellsU()).isEqualTo(24);
    assertThat(boil.scaleU() * bordered.texture().width())
        .isCloseTo(0.01f * robot.width(), within(1e-6f));
  }

  @Test
  void aTriangleWithNoAreaDoesNotStopTheWobble() {
    Mesh mesh = Mesh.of(THIN.mesh().positions(), new float[10], new int[] {0, 1, 1, 2, 3, 4});
    assertThat(Scene.fitting(THIN.withMesh(mesh)).sprites().get(0).doodle().noiseScale())
        .isGreaterThan(0.01f);
  }

  @Test
  void pixelArtOfAnySizeKeepsItsColors() {
    for (int width : new int[] {129, 160, 700}) {
      int[] texels =
          IntStream.range(0, width * 16).map(i -> 0xff000000 | i % 5 * 0x302010).toArray();
      Scene scene = Scene.fitting(Sprite.of(Texture.of(width, 16, texels)));
      assertThat(visibleColors(scene.render().rawPixels())).isEqualTo(visibleColors(texels));
    }
  }

  @Test
  void aBoilReplacesAnyMesh() {
    Scene scene = Scene.fitting(THIN.withFragmentStage(Boil.DEFAULT));
    assertThat(scene.sprites().get(0).mesh().vertexCount()).isEqualTo(4);
  }

  @Test
  void artThatFillsItsImageHasRoomToBoil() {
    for (int[] size : new int[][] {{1, 1}, {16, 16}, {3, 900}, {300, 200}}) {
      int[] white = IntStream.range(0, size[0] * size[1]).map(i -> -1).toArray();
      Sprite block = Sprite.of(Texture.of(size[0], size[1], white));
      for (Boil boil : List.of(Boil.DEFAULT, Boil.DEFAULT.withScale(0.3f, 0.1f))) {
        Scene scene = Scene.fitting(block.withFragmentStage(boil));
        Sprite fitted = scene.sprites().get(0);
        Boil chosen = (Boil) fitted.fragmentStage().orElseThrow();
        Texture bordered = fitted.texture();
        assertThat(fitted.doodle().noiseScale()).isZero();
        assertThat(chosen.scaleU() * bordered.width()).isLessThan(bordered.width() - size[0] - 1);
        assertThat(chosen.scaleV() * bordered.height()).isLessThan(bordered.height() - size[1] - 1);
        assertThat(1.5f * chosen.scaleU() * chosen.cellsU())
            .as("the steepest slope")
            .isLessThan(0.5f);
        assertThat(scene.render().rawPixels())
            .isNotEqualTo(scene.withTime(0.3f).render().rawPixels());
      }
    }
  }

  @Test
  void anEmptyImageGivesAnEmptyFrame() {
    Sprite empty = Sprite.of(Texture.of(40, 40, new int[1600])).withMesh(MeshShape.TIGHT);
    Fitting fitting = new Fitting(empty);
    fitting.useTightMesh();
    assertThat(scene(fitting).render().rawPixels()).containsOnly(0);
  }

  @Test
  void pixelArtIsEnlargedAndKeepsItsColors() throws IOException {
    Sprite robot = SpriteFiles.read(SAMPLES.resolve("robot.png"));
    Scene scene = Scene.fitting(robot);
    assertThat(scene.width()).isBetween(256, 320);
    assertThat(visibleColors(scene.render().rawPixels()))
        .isEqualTo(visibleColors(robot.texture().texels()));
  }

  @Test
  void whiteArtOnTransparentBlackHasNoDarkFringe() {
    int[] texels = IntStream.range(0, 200 * 200).map(i -> i % 200 < 90 ? -1 : 0).toArray();
    Sprite smooth = Sprite.of(Texture.of(200, 200, texels)).withFilter(Filter.BILINEAR);
    int[] pixels = Scene.fitting(smooth).render().rawPixels();
    assertThat(visibleColors(pixels)).hasSizeGreaterThan(100);
    assertThat(Arrays.stream(pixels)).allMatch(pixel -> pixel == (pixel >>> 24) * 0x01010101);
  }

  @Test
  void noOffsetsWithinTheSafeScaleCanFoldATriangle() {
    int[] indices = {0, 1, 2};
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      float[] xyz = new float[9];
      IntStream.range(0, 9).forEach(i -> xyz[i] = random.nextFloat());
      float scale = new FoldLimit(Mesh.of(xyz, new float[6], indices)).safeScale();
      // The area is linear in each offset, so it is least at one of their 64 extremes.
      for (int signs = 0; signs < 64; signs++) {
        float[] moved = xyz.clone();
        for (int i = 0; i < 6; i++) {
          moved[i / 2 * 3 + i % 2] += ((signs >> i & 1) - 0.5f) * scale;
        }
        assertThat(area(moved, 3, indices, 0) / area(xyz, 3, indices, 0))
            .as("seed %d", seed)
            .isPositive();
      }
    }
  }

  private static void checkEachMesh(Path folder) throws IOException {
    try (DirectoryStream<Path> images = Files.newDirectoryStream(folder, "*.png")) {
      for (Path image : images) {
        Sprite sprite = SpriteFiles.read(image);
        check(image + " on a grid", Scene.fitting(sprite));
        Fitting tight = new Fitting(sprite);
        tight.useTightMesh();
        check(image + " on a tight mesh", scene(tight));
        if (sprite.texture().width() >= 32) {
          check(image + " as imported", Scene.fitting(sprite.withMesh(MeshShape.TIGHT)));
        }
      }
    }
  }

  private static void check(String what, Scene scene) {
    Renderer renderer = Renderer.of(Gpu.IEEE);
    Sprite sprite = scene.sprites().get(0);
    int[] indices = sprite.mesh().indices();
    Scene still = scene.withSprites(List.of(sprite.withDoodle(Doodle.of(0, 0))));
    float[] rest = renderer.clipPositions(still.drawList());
    double moved = 0;
    double outermost = 0;
    double leastArea = 1;
    for (int pose = 0; pose < POSES; pose++) {
      float[] clip = renderer.clipPositions(scene.withTime(0.2f * pose).drawList());
      for (int i = 0; i < clip.length; i += 4) {
        moved += Math.abs(clip[i] - rest[i]) * scene.width() / 2;
        outermost = Math.max(outermost, Math.abs(clip[i]) + 2.0 / scene.width());
        outermost = Math.max(outermost, Math.abs(clip[i + 1]) + 2.0 / scene.height());
      }
      for (int i = 0; i < indices.length; i += 3) {
        leastArea = Math.min(leastArea, area(clip, 4, indices, i) / area(rest, 4, indices, i));
      }
    }
    assertThat(leastArea)
        .as("least share of its area that a triangle keeps, %s", what)
        .isPositive();
    assertThat(outermost).as("a pixel's margin, %s", what).isLessThan(1);
    assertThat(moved / POSES / sprite.mesh().vertexCount())
        .as("mean move in pixels, %s", what)
        .isBetween(0.5, 2.5);
  }

  private static float[] clipPositions(Scene scene, float time) {
    return Renderer.of(Gpu.IEEE).clipPositions(scene.withTime(time).drawList());
  }

  private static double area(float[] points, int stride, int[] indices, int first) {
    int a = stride * indices[first];
    int b = stride * indices[first + 1];
    int c = stride * indices[first + 2];
    return (double) (points[b] - points[a]) * (points[c + 1] - points[a + 1])
        - (double) (points[c] - points[a]) * (points[b + 1] - points[a + 1]);
  }

  private static int[] visibleColors(int[] argb) {
    return Arrays.stream(argb).filter(pixel -> pixel >>> 24 > 0).distinct().sorted().toArray();
  }

  private static Scene scene(Fitting fitting) {
    return fitting.scene(Assertions::fail);
  }
}
