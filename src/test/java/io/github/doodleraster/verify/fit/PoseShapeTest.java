package io.github.doodleraster.verify.fit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.verify.fit.FittedPose.Input;
import io.github.doodleraster.verify.fit.FittedPose.Offset;
import io.github.doodleraster.verify.fit.PoseShape.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The judgement's error rates, on random offsets with normal errors. */
class PoseShapeTest {
  private static final int POSES = 2000;
  private static final double ERROR = 0.01;

  private final SplittableRandom random = new SplittableRandom(1);

  private List<Offset> pose(int draw, int vertices, double scale, double centre) {
    List<Offset> offsets = new ArrayList<>();
    for (int v = 0; v < vertices; v++) {
      Input input = new Input(Hash.RANDOM3, v, draw, 0);
      offsets.add(
          new Offset(draw, input, measured(scale, centre), measured(scale, centre), ERROR, ERROR));
    }
    return offsets;
  }

  private double measured(double scale, double centre) {
    return centre + scale * (random.nextDouble() - 0.5) + ERROR * random.nextGaussian();
  }

  private List<Kind> kinds(int vertices, double scale, double centre) {
    return Stream.generate(() -> PoseShape.of(pose(0, vertices, scale, centre)).kind())
        .limit(POSES)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 25, 81})
  void legalPosesPassAndAreNotAccused(int vertices) {
    List<Kind> kinds = kinds(vertices, 1, 0);
    assertThat(kinds).noneMatch(Kind::isWrong);
    assertThat(kinds.stream().filter(kind -> kind != Kind.LEGAL).count()).isLessThan(POSES / 100);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0.5, 0", "1.5, 0", "1, 0.5"})
  void atMostOneWrongPoseInAThousandPasses(double scale, double centre) {
    for (int vertices : new int[] {4, 10, 12, 25}) {
      assertThat(kinds(vertices, scale, centre).stream().filter(Kind.LEGAL::equals).count())
          .as("of %d vertices", vertices)
          .isLessThanOrEqualTo(POSES / 1000);
    }
  }

  @Test
  void stillQuadBesideALegalMeshDoesNotPass() {
    List<Offset> offsets = pose(0, 81, 1, 0);
    for (int corner = 0; corner < 4; corner++) {
      Input input = new Input(Hash.RANDOM3, corner / 2 - 0.5f, corner % 2 - 0.5f, 0);
      offsets.add(new Offset(1, input, measured(0, 0), measured(0, 0), ERROR, ERROR));
    }
    assertThat(PoseShape.of(offsets).kind()).isEqualTo(Kind.UNCLEAR);
  }

  /** NVIDIA's sine leaves a hash some such values once the time has run for a day. */
  @Test
  void fewValuesAreNotAnotherScale() {
    double[] values = {-0.5, -0.2, -0.13, -0.04, 0.04, 0.13, 0.2};
    DoubleSupplier any = () -> measured(0, values[random.nextInt(values.length)]);
    List<Offset> offsets =
        pose(0, 81, 1, 0).stream()
            .map(o -> new Offset(0, o.input(), any.getAsDouble(), any.getAsDouble(), ERROR, ERROR))
            .toList();
    assertThat(PoseShape.of(offsets).kind()).isEqualTo(Kind.UNCLEAR);
  }

  @Test
  void oneStillDrawAmongLegalOnesIsNamed() {
    List<Offset> offsets = pose(0, 81, 1, 0);
    offsets.addAll(pose(1, 9, 0, 0));
    offsets.addAll(pose(2, 81, 1, 0));
    PoseShape shape = PoseShape.of(offsets);
    assertThat(shape.kind()).isEqualTo(Kind.NO_WOBBLE);
    assertThat(shape.draw()).isEqualTo(1);
  }
}
