package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Noise;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.shader.SpriteVertexStage;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A user's fragment stage, on a device with no profile. */
class OwnFragmentStageTest {
  private static final DrawList WOBBLING = Port.draws("");
  private static final Texture RAMP = WOBBLING.draws().get(0).texture().withWrap(Wrap.REPEAT);

  static Stream<Named<FragmentStage>> stages() {
    return Stream.of(
        Named.of("samples", (f, gpu) -> sampled(f, 0)),
        Named.of("scrolls", (f, gpu) -> sampled(f, 0.05f * gpu.fract(f.time()))),
        Named.of("discards", (f, gpu) -> f.u() > 0.6f ? f.discard() : sampled(f, 0)),
        Named.of(
            "masks",
            (f, gpu) -> sampled(f, 0).times(f.sample(RAMP, f.v(), f.u()).premultiplied())));
  }

  @ParameterizedTest
  @MethodSource("stages")
  void matchesWithinBoundsIfRightAndIsBlamedIfWrong(FragmentStage stage) {
    Draw draw = WOBBLING.draws().get(0);
    VertexStage still = ((SpriteVertexStage) draw.vertexStage()).withWobble((v, gpu) -> {});
    assertOnlyRightMatches(
        draw.withVertexStage(still), stage, List.of(darker(stage), (f, gpu) -> sampled(f, -0.02f)));
  }

  @Test
  void soDoesItOnAWobblingMeshWhosePoseShows() {
    FragmentStage stage = (f, gpu) -> f.u() > 0.6f ? f.discard() : sampled(f, 0);
    assertOnlyRightMatches(WOBBLING.draws().get(0), stage, List.of(darker(stage)));
  }

  private static void assertOnlyRightMatches(
      Draw draw, FragmentStage stage, List<FragmentStage> wrong) {
    Verifier verifier = Verifier.of(with(draw, stage)).withSines(Stranger.DEVICE);
    Verdict right = verifier.compare(Capture.of(Stranger.DEVICE.render(with(draw, stage))));
    assertThat(right.isMatch()).as("%s", right).isTrue();
    assertThat(right.isExact()).isFalse();
    for (FragmentStage each : wrong) {
      Verdict verdict = verifier.compare(Capture.of(Stranger.DEVICE.render(with(draw, each))));
      assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Verdict.Outcome.MISMATCH);
      assertThat(verdict.worstPixel()).isPresent();
    }
  }

  private static FragmentStage darker(FragmentStage stage) {
    return (f, gpu) -> stage.shade(f, gpu).times(Rgba.of(0.93f, 0.93f, 0.93f, 1));
  }

  private static Rgba sampled(Fragment f, float shift) {
    return f.sample(f.u() + shift, f.v()).times(f.color()).premultiplied();
  }

  private static DrawList with(Draw draw, FragmentStage stage) {
    return WOBBLING.withDraws(List.of(draw.withFragmentStage(stage)));
  }

  private static Scene over(FragmentStage stage) {
    Sprite backdrop =
        Sprite.of(Texture.of(1, 1, new int[] {0xff808080}))
            .withDoodle(Doodle.of(0, 0.2f))
            .withPixelsPerUnit(1);
    return Scene.of(64, 48, backdrop, backdrop.withScale(0.25f, 0.25f).withFragmentStage(stage));
  }

  @Test
  void aBackdropDoesNotMakeUpForAStageThatIsUnchecked() {
    Scene noisy = over((f, gpu) -> Rgba.of(gpu.floor(8 * Noise.rand(f.u(), f.v(), gpu)) / 8, 0, 0));

    assertThat(
            Verifier.of(noisy)
                .compare(Capture.of(over((f, gpu) -> Rgba.of(0, 0, 1)).render()))
                .isMatch())
        .isFalse();
  }

  @Test
  void zeroIsBelowAnEdgeThatIsBarelyAboveIt() {
    Scene scene = over((f, gpu) -> Rgba.of(gpu.step(1e-8f, 0), 0.3f, 0));

    assertThat(
            Verifier.of(scene)
                .compare(Capture.of(over((f, gpu) -> Rgba.of(1, 0.3f, 0)).render()))
                .outcome())
        .isEqualTo(Verdict.Outcome.MISMATCH);
  }

  @Test
  void aStageIsNotAskedAboutPixelsOutsideTheFrame() {
    float[] byColumn = new float[64];
    Sprite all = over(Shading.PREMULTIPLIED).sprites().get(0);
    Function<Float, Scene> scene =
        blue ->
            Scene.of(
                64,
                48,
                all.withFragmentStage((f, gpu) -> Rgba.of(byColumn[f.x()], f.fwidth(f.u()), blue)));

    assertThat(Verifier.of(scene.apply(0f)).compare(Capture.of(scene.apply(1f).render())).outcome())
        .isEqualTo(Verdict.Outcome.MISMATCH);
  }
}
