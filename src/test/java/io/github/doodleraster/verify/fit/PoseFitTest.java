package io.github.doodleraster.verify.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.fit.FittedPose.Offset;
import io.github.doodleraster.verify.fit.PoseShape.Kind;
import io.github.doodleraster.verify.model.Coding;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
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

  /** Fits one sprite to the frame that another gives on a device. */
  private static FittedPose fit(Sprite expected, Sprite drawn) {
    int[] pixels = Scene.of(SIDE, SIDE, drawn).render(Gpu.NVIDIA).rawPixels();
    Observed observed = new Observed(SIDE, SIDE, pixels, true, false, false, Coding.RAW);
    return PoseFit.of(new Hypothesis(Scene.of(SIDE, SIDE, expected).drawList(), observed))
        .thorough();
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
    FittedPose pose = fit(sprite, sprite);
    assertThat(pose.withinBounds()).isTrue();
    assertThat(PoseShape.of(pose).kind()).isEqualTo(Kind.LEGAL);
  }

  @Test
  void visibleOffsetsAreThoseThatWereDrawnWithinTheirErrors() throws IOException {
    List<Offset> offsets = fit(cat(), withOffsets(cat(), 1, 0)).offsets();
    int visible = 0;
    for (int i = 0; i < 2 * offsets.size(); i++) {
      Offset offset = offsets.get(i / 2);
      if (offset.error(i % 2) <= Facts.VISIBLE) {
        visible++;
        assertThat(offset.value(i % 2))
            .isCloseTo(drawnOffset(i / 2, i % 2), within(PoseShape.SURE * offset.error(i % 2)));
      }
    }
    assertThat(visible).isGreaterThan(offsets.size() / 2);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, NO_WOBBLE",
    "0, 0.3, COLLAPSED",
    "0.5, 0, OTHER_SCALE",
    "1.5, 0, OTHER_SCALE",
    "1, 0.5, UNCENTRED"
  })
  void aWrongPoseIsNamedAndMeasured(double scale, double centre, Kind kind) throws IOException {
    FittedPose pose = fit(cat(), withOffsets(cat(), scale, centre));
    PoseShape shape = PoseShape.of(pose);
    assertThat(pose.withinBounds()).isTrue();
    assertThat(shape.kind()).isEqualTo(kind);
    assertThat(shape.scale()).isCloseTo(scale, within(PoseShape.OFF_SCALE));
    assertThat(shape.centre()).isCloseTo(centre, within(0.1));
  }

  @Test
  void noPoseExplainsDarkerPixels() throws IOException {
    Sprite darker = cat().withTint(new Rgba(0.93f, 0.93f, 0.93f, 1));
    assertThat(fit(cat(), darker).withinBounds()).isFalse();
  }

  @Test
  void fourVerticesAreTooFew() throws IOException {
    Sprite quad = cat().withMesh(MeshShape.grid(1, 1));
    assertThat(PoseShape.of(fit(quad, quad)).kind()).isEqualTo(Kind.TOO_FEW);
  }

  @Test
  void aFitIsTheSameEveryTime() throws IOException {
    Sprite sprite = cat().withFilter(Filter.NEAREST).withRotation(20);
    assertThat(fit(sprite, sprite).offsets()).isEqualTo(fit(sprite, sprite).offsets());
  }
}
