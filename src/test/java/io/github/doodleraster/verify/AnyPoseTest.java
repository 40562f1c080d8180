package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Poses;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Verdicts from the picture alone, on a device with a sine of its own. */
class AnyPoseTest {
  private static final Scene SCENE = cat(256, 256, 8);

  private static Scene cat(int width, int height, int cells) {
    Sprite cat = Conformance.scenes().get("1-quad").sprites().get(0);
    return Scene.of(
            width,
            height,
            Sprite.of(cat.texture())
                .withMesh(MeshShape.grid(cells, cells))
                .withDoodle(Doodle.of(0.05f, 0.2f)))
        .withTime(1.33f);
  }

  private static Capture drawn(Scene scene) {
    return Capture.of(Stranger.DEVICE.render(scene.drawList()));
  }

  private static Capture drawn(UnaryOperator<Sprite> edit) {
    return drawn(SCENE.withSprites(SCENE.sprites().stream().map(edit).toList()));
  }

  @Test
  void matchesOnlyWhenAsked() {
    assertThat(Verifier.of(SCENE).compare(drawn(SCENE)).toString())
        .startsWith("cannot tell: the hash's bits were not checked")
        .contains("--any-pose");
    assertThat(Verifier.of(SCENE).withAnyPose().compare(drawn(SCENE)).toString())
        .startsWith("match: ")
        .contains("the hash's bits were not checked", "their scale is");
  }

  @Test
  void namedDeviceHasOnePose() {
    assertThat(Verifier.of(SCENE).withGpu(Gpu.NVIDIA).compare(drawn(SCENE)).toString())
        .startsWith("mismatch: the pixels are right, but for another pose");
  }

  @Test
  void namesWhatNoHashExcuses() {
    Map<String, UnaryOperator<Sprite>> edits =
        Map.of(
            "no-wobble", s -> s.withDoodle(s.doodle().withNoiseScale(0)),
            "noise-scale", s -> s.withDoodle(s.doodle().withNoiseScale(0.08f)),
            "hash-uncentred", s -> s.withDoodle(s.doodle().withRange(Doodle.Range.UNIT)),
            "wrong-filter", s -> s.withFilter(Filter.NEAREST));
    edits.forEach(
        (id, edit) -> {
          Verdict verdict = Verifier.of(SCENE).withAnyPose().compare(drawn(edit));
          assertThat(VerifierTest.ids(verdict.differences())).as("%s", verdict).containsExactly(id);
        });
  }

  @Test
  void strayPixelInALargeFrameIsAMismatch() {
    Scene large = cat(900, 600, 8);
    int[] pixels = Stranger.DEVICE.render(large.drawList()).rawPixels();
    pixels[40 * 900 + 37] = 0x08000000;
    Verdict verdict = Verifier.of(large).compare(Port.capture(pixels, large.drawList()));
    assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Verdict.Outcome.MISMATCH);
  }

  /** NVIDIA's sine leaves a hash only a few values once the time has run for a day. */
  @ParameterizedTest
  @ValueSource(floats = {86403.875f, 604800})
  void fewValuesAtALargeTimeAreNotBlamed(float time) {
    Scene scene = SCENE.withTime(time);
    Frame frame = Stranger.render(scene.drawList(), x -> Gpu.NVIDIA.arithmetic().sin(1.001f * x));

    Verdict verdict = Verifier.of(scene).withAnyPose().compare(Capture.of(frame));

    assertThat(verdict.outcome()).as("%s", verdict).isNotEqualTo(Verdict.Outcome.MISMATCH);
  }

  @Test
  void listedPoseThatIsMovedALittleDoesNotPass() {
    Scene moved = SCENE.withSprites(List.of(SCENE.sprites().get(0).withPosition(0.003f, 0, 0)));

    Verdict verdict = Verifier.of(SCENE).withAnyPose().compare(Capture.of(moved.render()));

    assertThat(verdict.isMatch()).as("%s", verdict).isFalse();
  }

  @Test
  void quadShowsTooLittle() {
    Scene quad = cat(256, 256, 1);
    assertThat(Verifier.of(quad).withAnyPose().compare(drawn(quad)).toString())
        .startsWith("cannot tell")
        .contains("too few vertices");
  }

  @Test
  void largeFrameIsFittedOnlyWhenAsked() {
    Scene large = cat(640, 481, 8);
    assertThat(Verifier.of(large).compare(drawn(large)).toString())
        .startsWith("cannot tell")
        .contains("fit the pose to this large frame");
    Verifier.of(large).withAnyPose().assertMatches(drawn(large));
  }

  @Test
  void trueVerticesMakeNoVerdictWorse() {
    float[] positions = Stranger.DEVICE.positions(SCENE.drawList());

    Verifier.of(SCENE).withAnyPose().withVertices(positions).assertMatches(drawn(SCENE));
  }

  /** One vertex is NaN, behind the eye or past the far plane, so the picture has a hole. */
  @ParameterizedTest
  @CsvSource({"0, NaN", "3, -1", "2, 50"})
  void givenVertexThatNoStageGivesDoesNotPass(int slot, float value) {
    float[] positions = Stranger.DEVICE.positions(SCENE.drawList());
    positions[4 * 40 + slot] = value;
    Pose any =
        new Poses(List.of(Gpu.NVIDIA), null).usual(SCENE.drawList()).findFirst().orElseThrow();
    Capture capture = Port.capture(Reference.usual(any.at(positions)).render(), SCENE.drawList());

    Verdict verdict = Verifier.of(SCENE).withAnyPose().withVertices(positions).compare(capture);

    assertThat(verdict.isMatch()).as("%s", verdict).isFalse();
  }

  static Stream<Named<UnaryOperator<Sprite>>> posesOfNoHash() {
    UnaryOperator<Sprite> still = it -> it.withDoodle(it.doodle().withNoiseScale(0));
    return Stream.of(
        Named.of("still and scaled", it -> still.apply(it).withScale(1.025f, 1.025f)),
        Named.of("still and turned", it -> still.apply(it).withRotation(1.5f)),
        Named.of(
            "a wave",
            moving((v, gpu) -> v.set(gpu.sin(3 * v.y) / 2, gpu.sin(3 * v.x + 1) / 2, 0, 1))),
        Named.of("rows", moving((v, gpu) -> v.set(0.3f, v.y, 0, 1), Hash.RANDOM3)),
        Named.of("one axis", moving(Hash.RANDOM3, (v, gpu) -> v.y = 0)),
        Named.of(
            "one half",
            moving(
                Hash.RANDOM3,
                (v, gpu) -> v.set(v.u < 0.5f ? 0 : v.x, v.u < 0.5f ? 0 : v.y, 0, 1))));
  }

  /** Makes a sprite's hash of some steps. */
  private static UnaryOperator<Sprite> moving(Hash... steps) {
    Hash hash = (v, gpu) -> Stream.of(steps).forEach(step -> step.apply(v, gpu));
    return sprite -> sprite.withDoodle(sprite.doodle().withHash(hash));
  }

  @ParameterizedTest
  @MethodSource("posesOfNoHash")
  void poseThatNoHashGivesIsAMismatch(UnaryOperator<Sprite> edit) {
    Verdict verdict = Verifier.of(SCENE).withAnyPose().compare(drawn(edit));

    assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Verdict.Outcome.MISMATCH);
  }
}
