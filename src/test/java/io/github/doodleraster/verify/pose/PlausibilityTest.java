package io.github.doodleraster.verify.pose;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.pose.Judgement.Grade;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The judgement's error rates, on random offsets with normal errors. */
class PlausibilityTest {
  private static final int POSES = Integer.getInteger("doodle.poses", 200);

  /** The standard error of an offset. Its range is 10 pixels. */
  private static final double ERROR = 0.01;

  private final SplittableRandom random = new SplittableRandom(1);

  /** Sprites side by side, each a grid of so many cells a side. No two hash the same point. */
  private static Unknowns grids(int... cells) {
    List<Sprite> sprites = new ArrayList<>();
    for (int side : cells) {
      Sprite sprite =
          Sprite.of(Texture.of(1, 1, new int[] {-1})).withPixelsPerUnit(1 + sprites.size() / 16f);
      sprites.add(
          sprite
              .withMesh(MeshShape.grid(side, side))
              .withDoodle(Doodle.of(0.1f, 0.2f))
              .withPosition(1.5f * sprites.size(), 0, 0));
    }
    return new Unknowns(Scene.of(900, 200).withSprites(sprites).withTime(1.33f).drawList());
  }

  private Judgement judge(Unknowns unknowns, IntFunction<DoubleSupplier> offsetsOfDraw) {
    Geometry geometry = unknowns.geometry();
    Vertices pose =
        Vertices.of(
            geometry,
            Api.OPENGL,
            (vertex, number) -> {
              DoubleSupplier offset = offsetsOfDraw.apply(geometry.drawOfVertex(number));
              unknowns.shade(number, offset.getAsDouble(), offset.getAsDouble(), vertex);
            });
    double[] errors = new double[2 * pose.count()];
    Arrays.fill(errors, 10 * ERROR);
    return new Plausibility(new Offsets(unknowns, new Measurement(pose, errors, true)), null)
        .judge();
  }

  private DoubleSupplier even(double scale, double centre) {
    return () -> centre + scale * (random.nextDouble() - 0.5) + ERROR * random.nextGaussian();
  }

  private List<Grade> grades(int cells, DoubleSupplier offset) {
    Unknowns unknowns = grids(cells);
    return Stream.generate(() -> judge(unknowns, draw -> offset).grade()).limit(POSES).toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 8})
  void rightPosesPassAndAreNotAccused(int cells) {
    List<Grade> grades = grades(cells, even(1, 0));

    assertThat(grades).doesNotContain(Grade.IMPOSSIBLE);
    assertThat(Collections.frequency(grades, Grade.PLAUSIBLE))
        .isGreaterThanOrEqualTo(POSES - POSES / 100);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0.5, 0", "1.5, 0", "1, 0.5"})
  void atMostOneWrongPoseInAThousandPasses(double scale, double centre) {
    for (int cells = 1; cells <= 4; cells++) {
      assertThat(Collections.frequency(grades(cells, even(scale, centre)), Grade.PLAUSIBLE))
          .as("of %d cells a side", cells)
          .isLessThanOrEqualTo(POSES / 1000);
    }
  }

  @Test
  void stillQuadBesideARightMeshDoesNotPass() {
    Judgement judgement = judge(grids(8, 1), draw -> even(1 - draw, 0));

    assertThat(judgement.isOdd()).isTrue();
    assertThat(judgement.draw()).isEqualTo(1);
  }

  @Test
  void oneStillDrawAmongRightOnesIsNamed() {
    Judgement judgement = judge(grids(8, 2, 8), draw -> even(draw == 1 ? 0 : 1, 0));

    assertThat(judgement.grade()).isEqualTo(Grade.IMPOSSIBLE);
    assertThat(judgement.oddity()).isEqualTo(Oddity.TOO_SMALL);
    assertThat(judgement.draw()).isEqualTo(1);
  }
}
