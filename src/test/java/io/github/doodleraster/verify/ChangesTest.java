package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each change can be told from the others, and made together with them. */
class ChangesTest {
  private static final Scene QUAD = Conformance.scenes().get("1-quad");

  private static List<String> differences(Scene meant, Scene drawn) {
    return VerifierTest.ids(
        Verifier.of(meant).compare(Capture.of(drawn.render(Gpu.NVIDIA))).differences());
  }

  @Test
  void linearFrameSavedAsAnImageIsStraight() {
    Scene linear = QUAD.withColorSpace(ColorSpace.LINEAR);
    Capture capture = Capture.of(linear.render().toImage());
    assertThat(VerifierTest.ids(Verifier.of(linear).compare(capture).causes()))
        .contains("capture-straight");
  }

  @Test
  void batcherAndAtlasAreNamedTogether() {
    Scene atlas = Conformance.scenes().get("5-atlas").withTime(1.33f);
    Sprite sprite =
        atlas.sprites().get(0).withMesh(MeshShape.grid(3, 3)).withPosition(0.03f, 0.02f, 0);
    Scene meant = atlas.withSprites(List.of(sprite));
    Scene drawn = atlas.withSprites(List.of(sprite.withBatched(true).withAtlas(!sprite.atlas())));
    assertThat(differences(meant, drawn)).containsExactly("hash-world-space", "atlas-bleed");
  }

  @ParameterizedTest
  @ValueSource(floats = {0.37f, 3, 7.3f, 25, -2.5f})
  void anyScaleIsMeasured(float factor) {
    Sprite sprite =
        Sprite.of(HardScenes.art(56, 3))
            .withPixelsPerUnit(1)
            .withMesh(MeshShape.grid(3, 3))
            .withDoodle(Doodle.of(2, 0.2f));
    Scene meant =
        Scene.of(HardScenes.SIDE, HardScenes.SIDE, sprite).withCamera(HardScenes.camera(0));
    Scene drawn = meant.withSprites(List.of(sprite.withDoodle(Doodle.of(2 * factor, 0.2f))));
    Verdict verdict = Verifier.of(meant).compare(Capture.of(drawn.render(Gpu.NVIDIA)));
    assertThat(verdict.toString()).startsWith("mismatch: the noise scale is");
    assertThat(verdict.amended().orElseThrow().sprites().get(0).doodle().noiseScale())
        .isEqualTo(2 * factor);
  }

  @Test
  void stillBackgroundDoesNotHideATimeStep() {
    Sprite cat = QUAD.sprites().get(0).withMesh(MeshShape.grid(4, 4));
    Scene meant =
        QUAD.withSprites(List.of(cat.withDoodle(Doodle.of(0, 0)).withScale(0.3f, 0.3f), cat));
    assertThat(differences(meant, meant.withTime(meant.time() + 0.2f)))
        .containsExactly("time-step");
  }

  @ParameterizedTest
  @CsvSource({"1, 0.8, 0.9, 1", "1, 1, 1, 0.75", "0.37, 0.37, 0.37, 1"})
  void anyTintIsMeasuredOnTheSpriteThatHasIt(float r, float g, float b, float a) {
    Sprite cat = QUAD.sprites().get(0).withTint(Rgba.WHITE).withScale(0.6f, 0.6f);
    Sprite other = cat.withPosition(0.6f, 0, 0);
    Scene meant = QUAD.withSprites(List.of(cat.withPosition(-0.6f, 0, 0), other));
    Scene drawn =
        meant.withSprites(List.of(meant.sprites().get(0), other.withTint(Rgba.of(r, g, b, a))));

    Verdict verdict = Verifier.of(meant).compare(Capture.of(drawn.render(Gpu.NVIDIA)));

    assertThat(verdict.toString()).startsWith("mismatch: the tint is").contains("(only sprite 1)");
    assertThat(verdict.amended().orElseThrow().sprites())
        .extracting(Sprite::tint)
        .containsExactly(Rgba.WHITE, Rgba.of(r, g, b, a));
  }

  @Test
  void amendedSceneMatchesUnderTheSameOptions() {
    Sprite cat = QUAD.sprites().get(0).withMesh(MeshShape.grid(4, 4));
    Scene meant = QUAD.withSprites(List.of(cat));
    Sprite port = cat.withFilter(Filter.NEAREST).withDoodle(cat.doodle().withNoiseScale(0.12f));
    Capture capture = Capture.of(meant.withSprites(List.of(port)).render(Gpu.LLVMPIPE_22));

    Verdict verdict = Verifier.of(meant).withGpu(Gpu.LLVMPIPE_22).compare(capture);

    assertThat(VerifierTest.ids(verdict.differences()))
        .containsExactly("noise-scale", "wrong-filter");
    Verifier.of(verdict.amended().orElseThrow()).withGpu(Gpu.LLVMPIPE_22).assertMatches(capture);
  }
}
