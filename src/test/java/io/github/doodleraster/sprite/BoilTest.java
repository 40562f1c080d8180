package io.github.doodleraster.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.Animation;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.testing.BoilScenes;
import io.github.doodleraster.testing.Movie;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoilTest {
  private static final int SIDE = 64;
  private static final Sprite STILL =
      Sprite.of(Texture.of(SIDE, SIDE, new Random(1).ints(SIDE * SIDE).toArray()))
          .withDoodle(Doodle.of(0, 0.2f));
  private static final List<Boil> BOTH_HASHES =
      List.of(Boil.DEFAULT, Boil.DEFAULT.withPortable(true));

  @TempDir Path folder;

  @Test
  void theUvMovesSmoothlyByUpToHalfTheScale() {
    for (Boil boil : BOTH_HASHES) {
      double[] moves = movesAlongU(boil.withScale(0.1f, 0).withCells(8, 8), Gpu.IEEE);
      assertThat(Arrays.stream(moves).min().orElseThrow()).isBetween(-0.05, -0.04);
      assertThat(Arrays.stream(moves).max().orElseThrow()).isBetween(0.04, 0.05);
      // The blend's steepest slope is 1.5, and a cell is 8 pixels.
      assertThat(IntStream.range(0, moves.length).filter(i -> i % SIDE > 0))
          .allMatch(i -> Math.abs(moves[i] - moves[i - 1]) <= 0.1 * 1.5 / 8);
    }
  }

  @Test
  void onlyThePortableHashGivesEveryDeviceTheSameNoise() {
    for (Boil boil : BOTH_HASHES) {
      double[] ieee = movesAlongU(boil, Gpu.IEEE);
      double[] nvidia = movesAlongU(boil, Gpu.NVIDIA);
      assertThat(
              IntStream.range(0, ieee.length).allMatch(i -> Math.abs(ieee[i] - nvidia[i]) < 1e-5))
          .isEqualTo(boil.portable());
    }
  }

  @Test
  void aPoseHoldsAndALoopComesRound() {
    for (Boil boil : BOTH_HASHES) {
      Sprite looping = STILL.withFragmentStage(boil.withLoop(3));
      assertThat(pixels(looping, 0.21f))
          .isEqualTo(pixels(looping, 0.29f))
          .isEqualTo(pixels(looping, 0.85f))
          .isNotEqualTo(pixels(looping, 0.45f))
          .isNotEqualTo(pixels(STILL.withFragmentStage(boil.withSeed(1)), 0.21f));
    }
  }

  @Test
  void aSpriteKeepsItsLightAndBlend() {
    Sprite lit = STILL.withLight(0.5f, 1, 2).withBlend(Blend.STRAIGHT);
    assertThat(pixels(lit.withFragmentStage(Boil.DEFAULT.withScale(0, 0)), 0))
        .isEqualTo(pixels(lit, 0));
  }

  @Test
  void anAnimationHasAnImageForEachPoseAndEndsWithTheLoop() throws IOException {
    for (Boil boil : BOTH_HASHES) {
      Scene scene = Scene.of(SIDE, SIDE, STILL.withFragmentStage(boil.withHold(0.1f).withLoop(4)));
      Animation.of(scene).writeApng(folder.resolve("a.png"));
      assertThat(Movie.apng(folder.resolve("a.png")).seconds()).hasSize(12).containsOnly(0.1);
    }
  }

  @Test
  void aSavedSceneDrawsTheSame() throws IOException {
    for (int seed = 0; seed < 10; seed++) {
      Scene scene = BoilScenes.scene(seed);
      SceneFiles.write(scene, folder.resolve("a.json"));
      assertThat(SceneFiles.read(folder.resolve("a.json")).render().rawPixels())
          .as("seed %d", seed)
          .isEqualTo(scene.render().rawPixels());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          scale | -0.1 | from 0.0 to 1.0
          scale | [0.1, 2] | from 0.0 to 1.0
          scale | [1, 1, 1] | 2 numbers
          cells | 5000 | 4096
          hold | 0 | 0.001
          hash | "random3" | "portable"
          seed | 0.5 | whole number
          loop | -1 | from 0
          """)
  void aSettingOutOfRangeIsRefusedWithItsKeyAndLine(String key, String value, String range)
      throws IOException {
    Files.copy(Path.of("examples", "robot.png"), folder.resolve("a.png"));
    String text =
        """
        {"version": 1, "width": 4, "height": 4, "sprites": [
          {"texture": "a.png", "boil": {
            "%s": %s}}]}""";
    Path file = Files.writeString(folder.resolve("a.json"), text.formatted(key, value));
    assertThatThrownBy(() -> SceneFiles.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("line 3", "sprites[0].boil." + key, range);
  }

  /** How far u has moved at each pixel, top row first. */
  private static double[] movesAlongU(Boil boil, Gpu gpu) {
    Map<Integer, Double> moves = new ConcurrentHashMap<>();
    FragmentStage note =
        (f, arithmetic) -> {
          moves.put(f.y() * SIDE + f.x(), f.u() - (f.x() + 0.5) / SIDE);
          return Rgba.WHITE;
        };
    Scene.of(SIDE, SIDE, STILL.withFragmentStage(boil.withShading(note))).render(gpu);
    return IntStream.range(0, SIDE * SIDE).mapToDouble(moves::get).toArray();
  }

  private static int[] pixels(Sprite sprite, float time) {
    return Scene.of(SIDE, SIDE, sprite).withTime(time).render().rawPixels();
  }
}
