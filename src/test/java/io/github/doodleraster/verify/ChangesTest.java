package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Changes;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each change can be told from the others, and made together with them. */
class ChangesTest {
  private static final Scene QUAD = Conformance.scenes().get("1-quad");

  private static List<String> differences(Scene meant, Scene drawn) {
    return VerifierTest.ids(
        Verifier.of(meant).compare(Capture.of(drawn.render(Gpu.NVIDIA))).differences());
  }

  @Test
  void noTwoHaveOneKey() {
    List<DrawList> lists = new ArrayList<>();
    Conformance.scenes().values().forEach(scene -> lists.add(scene.drawList()));
    lists.add(QUAD.withColorSpace(ColorSpace.LINEAR).drawList());
    lists.add(
        QUAD.drawList()
            .withDraws(
                List.of(
                    QUAD.drawList()
                        .draws()
                        .get(0)
                        .withVertexStage((v, gpu) -> v.x = gpu.round(v.time)))));
    for (DrawList list : lists) {
      Observed observed =
          Capture.of(Renderer.of(Gpu.IEEE).render(list)).observed(list.colorSpace());
      assertThat(
              Changes.of(new Hypothesis(list, observed), null).stream()
                  .map(change -> Change.key(List.of(change))))
          .doesNotHaveDuplicates();
    }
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
}
