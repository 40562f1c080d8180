package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.explain.Catalogue;
import io.github.doodleraster.verify.explain.Change;
import io.github.doodleraster.verify.explain.Hypothesis;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Offsets;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A match must have been able to fail. */
class ControlsTest {
  private static final Sprite SPRITE =
      Sprite.of(HardScenes.art(56, 3))
          .withPixelsPerUnit(1)
          .withMesh(MeshShape.grid(3, 3))
          .withDoodle(Doodle.of(4, 0.2f));

  private static Scene scene(Sprite sprite) {
    return Scene.of(HardScenes.SIDE, HardScenes.SIDE, sprite)
        .withCamera(HardScenes.camera(0))
        .withTime(1.33f);
  }

  private static Verdict onStranger(Scene scene) {
    return Verifier.of(scene)
        .withSines(Stranger.DEVICE)
        .compare(Capture.of(Stranger.DEVICE.render(scene.drawList())));
  }

  private static void assertCannotTell(Verdict verdict, String... words) {
    assertThat(verdict.toString()).startsWith("cannot tell").contains(words);
  }

  @Test
  void inkOfTheBackgroundsColourProvesNothing() {
    Scene scene = scene(SPRITE.withTint(Rgba.of(0, 0, 0))).withClear(Rgba.of(0, 0, 0));
    assertCannotTell(
        Verifier.of(scene).compare(Capture.of(scene.render())),
        "a blank frame would pass",
        "clear colour");
  }

  @Test
  void norDoesItUnderABlendThatKeepsTheTargetsAlpha() {
    BlendFactors keeping =
        new BlendFactors(
            BlendFactor.SRC_ALPHA,
            BlendFactor.ONE_MINUS_SRC_ALPHA,
            BlendFactor.ZERO,
            BlendFactor.ONE);
    Scene scene =
        scene(SPRITE.withTint(Rgba.of(0, 0, 0)).withBlendFactors(keeping))
            .withClear(Rgba.of(0, 0, 0));
    assertCannotTell(Verifier.of(scene).compare(Capture.of(scene.render())), "a blank frame");
  }

  @Test
  void sceneThatDrawsNothingMatchesABlankFrame() {
    Scene scene = scene(SPRITE.withPosition(500, 0, 0));
    assertThat(Verifier.of(scene).compare(Capture.of(scene.render())).isExact()).isTrue();
  }

  @Test
  void wobbleTooSmallToSeeProvesNothing() {
    assertCannotTell(
        onStranger(scene(SPRITE.withDoodle(Doodle.of(0.01f, 0.2f)))),
        "no wobble would pass",
        "noiseScale");
    assertThat(onStranger(scene(SPRITE)).isMatch()).isTrue();
  }

  @Test
  void sceneWithNoWobbleNeedsNoneToMatch() {
    assertThat(onStranger(scene(SPRITE.withDoodle(Doodle.of(0, 0.2f)))).isMatch()).isTrue();
  }

  @Test
  void coarseSineKillsTheWobble() {
    Scene scene = scene(SPRITE);
    Evaluation.Sine coarse = x -> (float) (Math.rint(StrictMath.sin(x) * 2048) / 2048);
    Verifier verifier =
        Verifier.of(scene).withSines(arguments -> Stranger.sines(arguments, coarse));
    assertCannotTell(
        verifier.compare(Capture.of(Stranger.render(scene.drawList(), coarse))),
        "the wobble is dead",
        "portable");
  }

  @ParameterizedTest
  @CsvSource({"9, 1, 18, true", "9, 1, 17, false", "1, 1, 4, true", "1, 1, 3, false"})
  void wobbleIsDeadWhenNinePointsInTenAgree(int columns, int rows, int agreeing, boolean dead) {
    DrawList list = scene(SPRITE.withMesh(MeshShape.grid(columns, rows))).drawList();
    int[] calls = {0};
    Evaluation.Sine sine = x -> calls[0]++ < agreeing ? 0.5f : (float) StrictMath.sin(x);
    assertThat(isCollapsed(list, sine)).isEqualTo(dead);
  }

  private static boolean isCollapsed(DrawList list, Evaluation.Sine sine) {
    Vertices pose = Evaluation.IEEE.withSine(sine).run(new Geometry(list));
    return new Offsets(new Unknowns(list), Measurement.exactly(pose)).isCollapsed();
  }

  @Test
  void oneStillSpriteOfTwoDoesNotPass() {
    Sprite small = SPRITE.withScale(0.5f, 0.5f).withPosition(-17, 0, 0);
    Sprite faint = small.withDoodle(Doodle.of(0.6f, 0.2f)).withPosition(17.3f, 0.2f, 0);
    Scene meant = scene(small).withSprites(List.of(small, faint));
    Scene drawn = meant.withSprites(List.of(small, faint.withDoodle(Doodle.of(0, 0.2f))));

    Verdict verdict =
        Verifier.of(meant)
            .withSines(Stranger.DEVICE)
            .compare(Capture.of(Stranger.DEVICE.render(drawn.drawList())));

    assertThat(verdict.isMatch()).as("%s", verdict).isFalse();
  }

  @Test
  void thinSpriteThatIsMissingDoesNotPassInAnyPose() {
    Sprite art = SPRITE.withMesh(MeshShape.grid(6, 6)).withFilter(Filter.BILINEAR);
    Sprite bar =
        Sprite.of(Texture.of(1, 1, new int[] {0xffff0000}))
            .withPixelsPerUnit(1)
            .withMesh(
                Mesh.of(
                    new float[] {-20, 31, 0, 20, 31, 0, -20, 33, 0, 20, 33, 0},
                    new float[8],
                    new int[] {0, 1, 2, 2, 1, 3}))
            .withDoodle(SPRITE.doodle());
    Verifier verifier = Verifier.of(scene(art).withSprites(List.of(art, bar))).withAnyPose();

    Verdict verdict = verifier.compare(Capture.of(Stranger.DEVICE.render(scene(art).drawList())));

    assertThat(verdict.isMatch()).as("%s", verdict).isFalse();
  }

  @Test
  void threePointsMayAgreeByChance() {
    Mesh triangle =
        Mesh.of(new float[] {0, 0, 0, 9, 0, 0, 0, 9, 0}, new float[6], new int[] {0, 1, 2});

    assertThat(isCollapsed(scene(SPRITE.withMesh(triangle)).drawList(), x -> 0.5f)).isFalse();
  }

  @Test
  @Tag("slow")
  void unseenIsTrueOfTheJudgeThatPassedTheFrame() {
    for (int seed = 0; seed < 12; seed++) {
      Scene scene = HardScenes.scene(seed);
      Verdict right = scene.sprites().size() > 3 ? null : onStranger(scene);
      if (right == null || !right.isMatch()) {
        continue;
      }
      Verifier verifier = Verifier.of(scene).withSines(Stranger.DEVICE);
      Hypothesis drawn = Hypothesis.of(scene, right.findings.comparison().observed());
      for (Change change : Catalogue.of(drawn)) {
        if (change.isUsual()) {
          Mistake mistake = Mistake.of(change.difference());
          Hypothesis wrong = drawn.with(List.of(change));
          boolean passes =
              wrong.observed() == drawn.observed()
                  && !right.unseen().contains(mistake)
                  && verifier.compare(Capture.of(Stranger.DEVICE.render(wrong.list()))).isMatch();
          assertThat(passes)
              .as("seed %d: %s passes, but is not unseen in %s", seed, mistake, right)
              .isFalse();
        }
      }
    }
  }
}
