package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.Verdict.Outcome;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.pose.Evaluation;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A cause is named when there is evidence for it, and only then. */
class DiagnosisTest {
  /**
   * It hides floor and straight captures. At a wobble this small, all sines give nearly one pose.
   */
  private static final Scene HIDING =
      Port.scene()
          .withSprites(List.of(Port.scene().sprites().get(0).withDoodle(Doodle.of(1e-4f, 0.2f))))
          .withTime(2.61f)
          .withClear(Rgba.WHITE);

  private static final int MIDDLE = 52 * 112 + 56;

  @Test
  void strayPixelIsBlamedOnNoMistake() {
    for (int slip : new int[] {1, 8 << 24}) {
      int[] pixels = HIDING.render(Gpu.LLVMPIPE_22).rawPixels();
      pixels[MIDDLE] -= slip;
      Capture capture = Port.capture(pixels, HIDING.drawList());
      Verdict verdict = Verifier.of(HIDING).withGpu(Gpu.LLVMPIPE_22).compare(capture);
      assertThat(verdict.outcome()).isEqualTo(slip == 1 ? Outcome.UNKNOWN : Outcome.MISMATCH);
      assertThat(verdict.causes()).isEmpty();
      assertThat(Verifier.of(HIDING).compare(capture).causes()).isEmpty();
    }
  }

  @Test
  void closestProfileIsTheDeviceWhereSinesAreAlike() {
    Scene scene = Port.scene().withTime(0);
    int[] pixels = scene.render(Gpu.LLVMPIPE_22).rawPixels();
    pixels[MIDDLE] += 8;
    Verdict verdict = Verifier.of(scene).compare(Port.capture(pixels, scene.drawList()));
    assertThat(verdict.findings.comparison().reference().gpu().name()).startsWith("llvmpipe");
    assertThat(verdict.toString()).contains("pixels: 1 differ");
  }

  @Test
  void lastBitsOfAVertexAreBlamedOnNoMistake() {
    float[] positions = Renderer.of(Gpu.IEEE).clipPositions(HIDING.drawList());
    positions[21] = Float.intBitsToFloat(Float.floatToRawIntBits(positions[21]) + 9);
    Verifier verifier = Verifier.of(HIDING).withVertices(positions);
    Capture capture = Capture.of(HIDING.render());

    for (Verifier each : List.of(verifier.withGpu(Gpu.IEEE), verifier.withSines(sines(verifier)))) {
      Verdict verdict = each.compare(capture);
      assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Outcome.UNKNOWN);
      assertThat(verdict.causes()).isEmpty();
    }
  }

  @Test
  void misreadingIsNamedEvenWithinBounds() {
    Sprite dim = Port.scene().sprites().get(0).withTint(Rgba.of(0.004f, 0.004f, 0.004f, 0.9f));
    Scene scene = Port.scene().withSprites(List.of(dim));
    Verifier verifier = Verifier.of(scene);
    for (Verifier each : List.of(verifier, verifier.withSines(sines(verifier)))) {
      assertThat(VerifierTest.ids(each.compare(Port.capture(scene.render(), "bgra")).causes()))
          .contains("bgra");
    }
  }

  @Test
  void srgbTargetIsNamedWhenItsClearWasEncodedToo() {
    Scene scene = Port.scene().withClear(Rgba.of(0.2f, 0.4f, 0.6f));
    DrawList drawn =
        scene
            .drawList()
            .withColorSpace(ColorSpace.LINEAR)
            .withClear(Rgba.of(124 / 255f, 170 / 255f, 203 / 255f));
    Verdict verdict = Verifier.of(scene).compare(Capture.of(Renderer.of(Gpu.NVIDIA).render(drawn)));
    assertThat(VerifierTest.ids(verdict.causes())).containsExactly("srgb");
  }

  @Test
  void stepIsNamedWhereverItWasAdded() {
    Sprite sprite = Port.scene().sprites().get(0);
    Scene unsnapped =
        Port.scene().withSprites(List.of(sprite.withDoodle(Doodle.of(Port.SCALE, 0))));
    for (int pose = 1; pose < 16; pose++) {
      float held = Port.SNAP * pose;
      assertCause(
          Verifier.of(Port.scene().withTime(held)),
          unsnapped.withTime(held + Port.SNAP),
          "time-step");
    }
    Scene tie = Port.scene().withTime(0.1f);
    assertCause(Verifier.of(tie), tie.withTime(0.1f + Port.SNAP), "time-step");
  }

  @Test
  void pixelsPerUnitAreReadFromTheMesh() {
    Sprite sprite = Port.scene().sprites().get(0);
    Scene right = Port.scene().withSprites(List.of(sprite.withDoodle(Doodle.of(0.01f, 0.2f))));
    Scene wrong = right.withSprites(List.of(sprite.withDoodle(Doodle.of(0.01f * 40, 0.2f))));
    assertCause(Verifier.of(right.drawList()), wrong, "noise-scale");
  }

  private static void assertCause(Verifier verifier, Scene drawn, String cause) {
    Verdict verdict = verifier.withGpu(Gpu.IEEE).compare(Capture.of(drawn.render()));
    assertThat(VerifierTest.ids(verdict.causes())).as("at %s", drawn.time()).contains(cause);
  }

  private static float[] sines(Verifier verifier) {
    return Stranger.sines(verifier.sineArguments(), Gpu.IEEE.arithmetic()::sin);
  }

  @Test
  void eitherWayOfATieIsRight() {
    Scene tie = Port.scene().withTime(0.5f); // 2.5 steps
    for (float time : new float[] {0.4f, 0.6f}) {
      Verdict verdict =
          Verifier.of(tie).assertMatches(Capture.of(tie.withTime(time).render(Gpu.NVIDIA)));
      assertThat(verdict.order().contains("ties rounded")).isEqualTo(time > 0.5f);
    }
  }

  @Test
  void rightQuadOnAnUnknownSineIsGivenNoCause() {
    Sprite quad =
        Sprite.of(HardScenes.art(8, 1))
            .withPixelsPerUnit(8 / 56f)
            .withFilter(Filter.NEAREST)
            .withDoodle(Doodle.of(1, 0.2f));
    for (int seed = 0; seed < 60; seed++) {
      Scene scene =
          Scene.of(HardScenes.SIDE, HardScenes.SIDE, quad)
              .withCamera(HardScenes.camera(0))
              .withTime(seed);
      Verdict verdict =
          Verifier.of(scene).compare(Capture.of(new Stranger(seed).render(scene.drawList())));
      assertThat(verdict.outcome()).as("seed %d: %s", seed, verdict).isNotEqualTo(Outcome.MISMATCH);
    }
  }

  @Test
  void portableHashGetsNoAdviceAboutSines() {
    Sprite sprite = Port.scene().sprites().get(0);
    Doodle portable = sprite.doodle().withHash(PortableHash.DEFAULT);
    Scene scene = Port.scene().withSprites(List.of(sprite.withDoodle(portable)));
    Scene swapped =
        scene.withSprites(List.of(sprite.withDoodle(portable.withHash(PortableHash.of(9)))));
    assertThat(Verifier.of(scene).compare(Capture.of(swapped.render())).toString())
        .startsWith("mismatch")
        .doesNotContain("2^18", "sine", "compiler");
  }

  @Test
  void worstPixelAndCountAreThoseOfTheDiagnosedDevice() {
    Verdict verdict = Verifier.of(Port.scene()).compare(Port.on(Gpu.LLVMPIPE_22, "wrong-filter"));
    int[] right = Renderer.of(verdict.gpu().orElseThrow()).render(Port.draws("")).rawPixels();
    Comparison shown = verdict.findings.comparison();
    assertThat(shown.reference().render()).isEqualTo(right);
    assertThat(verdict.toString())
        .contains("pixels: " + shown.observed().differing(right) + " differ");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void givenVerticesNameAMistakeOnlyIfThePixelsHaveIt(boolean isDrawnLate) {
    Scene scene = Port.scene();
    float[] late = Renderer.of(Gpu.IEEE).clipPositions(scene.withTime(3).drawList());
    Capture capture = Capture.of((isDrawnLate ? scene.withTime(3) : scene).render());

    Verdict verdict = Verifier.of(scene).withGpu(Gpu.IEEE).withVertices(late).compare(capture);

    assertThat(verdict.outcome()).isEqualTo(Outcome.MISMATCH);
    assertThat(VerifierTest.ids(verdict.causes()).contains("time-step")).isEqualTo(isDrawnLate);
  }

  @Test
  void faultWithNoNameInAKnownPoseIsBlamedOnThePixels() {
    Sprite cat = Conformance.scenes().get("1-quad").sprites().get(0).withMesh(MeshShape.grid(6, 6));
    Scene meant = Scene.of(256, 224, cat.withTint(Rgba.WHITE)).withTime(1.33f);
    int[] pixels = meant.render(Gpu.NVIDIA).rawPixels();
    Arrays.setAll(pixels, at -> pixels[at & ~1]); // Half the resolution across.

    Verdict verdict = Verifier.of(meant).compare(Port.capture(pixels, meant.drawList()));

    assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Outcome.MISMATCH);
    assertThat(verdict.toString()).doesNotContain("constants");
  }

  /** Such a sine puts most vertices where the profile's does, and the rest anywhere. */
  @ParameterizedTest
  @ValueSource(ints = {3, 10, 30})
  void sineThatIsNearlyAProfilesIsNotBlamed(int oneIn) {
    Sprite cat = Conformance.scenes().get("1-quad").sprites().get(0).withMesh(MeshShape.grid(6, 6));
    Scene scene = Scene.of(256, 224, cat).withTime(1.33f);
    Evaluation.Sine sine =
        x -> Gpu.IEEE.arithmetic().sin(x) + (Float.floatToIntBits(x) % oneIn == 0 ? 1e-5f : 0);

    Verdict verdict =
        Verifier.of(scene).compare(Capture.of(Stranger.render(scene.drawList(), sine)));

    assertThat(verdict.outcome()).as("%s", verdict).isNotEqualTo(Outcome.MISMATCH);
  }
}
