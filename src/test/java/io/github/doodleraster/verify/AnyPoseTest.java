package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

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
    String but = "all is right, except that the hash's bits were not checked";
    assertThat(Verifier.of(SCENE).compare(drawn(SCENE)).toString())
        .startsWith("cannot tell: " + but)
        .contains("--any-pose");
    assertThat(Verifier.of(SCENE).withAnyPose().compare(drawn(SCENE)).toString())
        .startsWith("match: " + but)
        .contains("their scale is");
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
}
