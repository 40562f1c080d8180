package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.Verdict.Outcome;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class UnknownDeviceTest {
  private static final Verifier ANY = Verifier.of(Port.scene());
  private static final Verifier PROBED = ANY.withSines(Stranger.DEVICE);

  @ParameterizedTest
  @ValueSource(strings = {"", "fused", "spelled-out"})
  void rightPortMatchesWithItsSinesOnly(String spelling) {
    Capture capture = Stranger.capture(spelling);
    float[] positions = Stranger.DEVICE.positions(Port.draws(spelling));
    assertThat(ANY.compare(capture).outcome()).isEqualTo(Outcome.UNKNOWN);
    assertThat(ANY.withVertices(positions).compare(capture).outcome()).isEqualTo(Outcome.UNKNOWN);
    Verdict verdict = PROBED.assertMatches(capture);
    assertThat(verdict.isExact()).isFalse();
    assertThat(VerifierTest.ids(verdict.unseen())).isEqualTo(Port.UNSEEN);
    assertThat(verdict.toString()).contains("the device's own sines", "within bounds");
    ANY.withSines(Stranger.DEVICE.of(ANY.sineArguments()))
        .withVertices(positions)
        .assertMatches(capture);
  }

  @ParameterizedTest
  @MethodSource("io.github.doodleraster.verify.VerifierTest#mistakes")
  void everyMistakeIsNamedWithinBounds(String mistake) {
    Verdict verdict = PROBED.compare(Stranger.capture(mistake));
    assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Outcome.MISMATCH);
    assertThat(VerifierTest.ids(verdict.causes())).contains(mistake);
    assertThat(verdict.explanations()).allSatisfy(set -> assertThat(set).hasSize(1));
  }

  @Test
  void mistypedConstantIsNoMatchWithSines() {
    // A compiler that folds a constant into the hash gives another pose just as well.
    assertThat(PROBED.compare(Stranger.capture("constant")).toString())
        .startsWith("cannot tell")
        .contains("check its constants");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"upside-down", "bgra", "capture-straight", "straight-alpha", "srgb", "uv-origin"})
  void mistakesThatNoHashExcusesAreNamedWithoutSines(String mistake) {
    Verifier placed = ANY.withVertices(Stranger.DEVICE.positions(Port.draws("")));
    for (Verifier verifier : List.of(ANY, placed)) {
      Verdict verdict = verifier.compare(Stranger.capture(mistake));
      // Over a transparent frame, a shader that does not premultiply draws a straight capture.
      String same = mistake.equals("straight-alpha") ? "capture-straight" : mistake;
      assertThat(VerifierTest.ids(verdict.causes())).as("%s", verdict).containsAnyOf(mistake, same);
    }
  }

  @Test
  void onePixelInAFlatAreaIsAMismatchWhateverTheHash() {
    int[] pixels = Stranger.DEVICE.render(Port.draws("")).rawPixels();
    pixels[52 * 112 + 56] -= 8;
    for (Verifier verifier : List.of(ANY, PROBED)) {
      Verdict verdict = verifier.compare(Port.capture(pixels, Port.draws("")));
      assertThat(verdict.outcome()).isEqualTo(Outcome.MISMATCH);
      assertThat(verdict.worstPixel().map(p -> List.of(p.x(), p.y()))).contains(List.of(56, 52));
    }
  }

  @Test
  void verticesBeyondTheWobbleAreAMismatch() {
    float[] positions = Stranger.DEVICE.positions(Port.draws("hash-uncentred"));
    Verdict verdict = ANY.withVertices(positions).compare(Stranger.capture("hash-uncentred"));
    assertThat(verdict.outcome()).isEqualTo(Outcome.MISMATCH);
    assertThat(VerifierTest.ids(verdict.differences())).containsExactly("hash-uncentred");
  }

  @Test
  void moreBitsTightenTheBounds() {
    assertThat(PROBED.withPrecision(8, 8).compare(Stranger.capture("")).isMatch()).isFalse();
  }

  @Test
  void portableHashNeedsNoSines() {
    Sprite sprite = Port.scene().sprites().get(0);
    Scene scene =
        Port.scene()
            .withSprites(List.of(sprite.withDoodle(sprite.doodle().withHash(PortableHash.of(3)))));
    Verifier verifier = Verifier.of(scene);
    assertThat(verifier.sineArguments()).isEmpty();
    verifier.assertMatches(Capture.of(Stranger.DEVICE.render(scene.drawList())));
    Verdict late =
        verifier.compare(Capture.of(Stranger.DEVICE.render(scene.withTime(3).drawList())));
    assertThat(VerifierTest.ids(late.causes())).containsExactly("time-step");
  }

  @Test
  void foreignAndFalseSinesAreRefused() {
    float[] arguments = ANY.sineArguments();
    assertThatThrownBy(() -> ANY.withSines(new float[3]))
        .hasMessageContaining("expected " + arguments.length + " sines, found 3");
    assertThatThrownBy(() -> ANY.withSines(arguments)).hasMessageContaining("no sine");
    for (float wrong : new float[] {Float.NaN, 0.01f}) {
      float[] sines = Stranger.DEVICE.of(arguments);
      sines[7] += wrong;
      assertThatThrownBy(() -> ANY.withSines(sines))
          .hasMessageContainingAll("value 7", "precise enough");
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {0, 3606.57f, 86403.875f, 604800f})
  void sinesOfAnH100AreAcceptedAtAnyUptime(float time) {
    Scene scene = Port.scene().withTime(time);
    float[] sines = Verifier.of(scene).sineArguments();
    for (int i = 0; i < sines.length; i++) {
      sines[i] = Gpu.NVIDIA.arithmetic().sin(sines[i]);
    }
    Verifier.of(scene).withSines(sines).assertMatches(Capture.of(scene.render(Gpu.NVIDIA)));
  }
}
