package io.github.doodleraster.verify.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Coding;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.pose.Judgement;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Offsets;
import io.github.doodleraster.verify.pose.Plausibility;
import io.github.doodleraster.verify.pose.Unknowns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PoseFitTest {
  private static final int SIDE = 256;
  private static final Doodle DOODLE = Doodle.of(0.06f, 0.2f);

  private static Sprite cat() throws IOException {
    Path cat = Path.of("src/test/resources/io/github/doodleraster/devices/cat.png");
    return Sprite.of(ImageFiles.read(cat)).withMesh(MeshShape.grid(8, 8)).withDoodle(DOODLE);
  }

  private static DrawList drawList(Sprite sprite) {
    return Scene.of(SIDE, SIDE, sprite).drawList();
  }

  /** Fits one sprite to the frame that another gives on a device, with every pixel in bounds. */
  private static Optional<Offsets> fit(Sprite expected, Sprite drawn) {
    int[] pixels = Renderer.of(Gpu.NVIDIA).render(drawList(drawn)).rawPixels();
    Observed observed =
        new Observed(SIDE, SIDE, pixels, true, false, false, Coding.RAW, new BitSet());
    Unknowns unknowns = new Unknowns(drawList(expected));
    return new PoseFit(unknowns, observed)
        .thorough(Tolerance.ANY_DEVICE.passing(drawList(expected)), true)
        .filter(Measurement::isMended)
        .map(measured -> new Offsets(unknowns, measured));
  }

  private static Judgement.Grade grade(Optional<Offsets> offsets) {
    return new Plausibility(offsets.orElseThrow(), null).judge().grade();
  }

  private static double drawnOffset(int vertex, int axis) {
    return new SplittableRandom(2L * vertex + axis).nextDouble() - 0.5;
  }

  private static Sprite withOffsets(Sprite sprite, double scale, double centre) {
    Hash hash =
        (p, gpu) -> {
          p.x = (float) (centre + scale * drawnOffset(p.index, 0));
          p.y = (float) (centre + scale * drawnOffset(p.index, 1));
        };
    return sprite.withDoodle(DOODLE.withHash(hash));
  }

  @ParameterizedTest
  @EnumSource(names = {"NEAREST", "BILINEAR"})
  void anotherDevicesPoseFitsAndIsLegal(Filter filter) throws IOException {
    Sprite sprite = cat().withFilter(filter).withRotation(20);
    assertThat(grade(fit(sprite, sprite))).isEqualTo(Judgement.Grade.PLAUSIBLE);
  }

  @Test
  void seenOffsetsAreThoseThatWereDrawnWithinTheirErrors() throws IOException {
    Offsets offsets = fit(cat(), withOffsets(cat(), 1, 0)).orElseThrow();
    int[] seen = IntStream.range(0, offsets.values.length).filter(offsets::isSeen).toArray();

    assertThat(seen).hasSizeGreaterThan(offsets.values.length / 4);
    for (int i : seen) {
      assertThat(offsets.values[i])
          .isCloseTo(drawnOffset(i / 2, i % 2), within(4 * offsets.errors[i]));
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0, 0.3", "0.5, 0", "1.3, 0", "1.5, 0", "1, 0.5"})
  void aWrongPoseIsFittedAndMeasured(double scale, double centre) throws IOException {
    Plausibility plausibility =
        new Plausibility(fit(cat(), withOffsets(cat(), scale, centre)).orElseThrow(), null);

    assertThat(plausibility.judge().grade()).isEqualTo(Judgement.Grade.IMPOSSIBLE);
    assertThat(plausibility.scale(draw -> true)).isCloseTo(scale, within(0.1));
  }

  @Test
  void noPoseExplainsDarkerPixels() throws IOException {
    Sprite darker = cat().withTint(new Rgba(0.93f, 0.93f, 0.93f, 1));
    assertThat(fit(cat(), darker)).isEmpty();
  }

  @Test
  void fourVerticesAreTooFew() throws IOException {
    Sprite quad = cat().withMesh(MeshShape.grid(1, 1));
    assertThat(grade(fit(quad, quad))).isEqualTo(Judgement.Grade.TOO_FEW);
  }

  @Test
  void aFitIsTheSameEveryTime() throws IOException {
    Sprite sprite = cat().withFilter(Filter.NEAREST).withRotation(20);
    assertThat(fit(sprite, sprite).orElseThrow().values)
        .isEqualTo(fit(sprite, sprite).orElseThrow().values);
  }
}
