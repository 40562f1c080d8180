package io.github.doodleraster.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.plain.PlainRasterizer;
import io.github.doodleraster.testing.RandomScenes;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sprites with stages of one's own, and what a fragment stage is given. */
class OwnStagesTest {
  private static final Texture NOISE = Texture.of(12, 12, new Random(1).ints(144).toArray());
  private static final Sprite SPRITE =
      Sprite.of(NOISE).withFlip(true, false).withRotation(20).withTint(Rgba.of(1, 0.5f, 0.8f));

  @Test
  void aVertexStageTakesTheDoodlesPlaceBetweenTheFlipAndThePlacement() {
    Doodle doodle = Doodle.of(0.04f, 0.1f);
    for (Sprite sprite : List.of(SPRITE, SPRITE.withBatched(true))) {
      assertThat(pixels(sprite.withVertexStage(doodle)))
          .isEqualTo(pixels(sprite.withDoodle(doodle)))
          .isNotEqualTo(pixels(sprite));
    }
  }

  @Test
  void aFragmentStageTakesTheShadingsPlace() {
    FragmentStage usual = (f, gpu) -> f.sample(f.u(), f.v()).times(f.color()).premultiplied();
    assertThat(pixels(SPRITE.withLight(0.5f, 0.5f, 0.5f).withFragmentStage(usual)))
        .isEqualTo(pixels(SPRITE));
  }

  @Test
  void aStageSeesTheTime() {
    Sprite clock = SPRITE.withFragmentStage((f, gpu) -> Rgba.of(f.time(), 0, 0));
    assertThat(Scene.of(2, 2, clock).withTime(0.2f).render().rawPixels()).containsOnly(0xff330000);
  }

  @Test
  void aSecondTextureHasItsOwnFilterAndIsNotDecoded() {
    Texture second =
        Texture.of(2, 1, new int[] {0xff000000, 0x80808080}).withFilter(Filter.NEAREST);
    Sprite sprite =
        SPRITE.withFragmentStage((f, gpu) -> new Rgba(0, 0, 0, f.sample(second, 0.6f, 0).r()));
    assertThat(Scene.of(2, 2, sprite).withColorSpace(ColorSpace.LINEAR).render().rawPixels())
        .containsOnly(0x80000000);
  }

  @Test
  void aDiscardedFragmentLeavesItsPixelWhereATransparentOneDoesNot() {
    BlendFactors replace =
        new BlendFactors(BlendFactor.ONE, BlendFactor.ZERO, BlendFactor.ONE, BlendFactor.ZERO);
    Sprite sprite =
        SPRITE
            .withBlendFactors(replace)
            .withFragmentStage((f, gpu) -> f.x() == 0 ? f.discard() : Rgba.TRANSPARENT);
    assertThat(Scene.of(2, 1, sprite).withClear(Rgba.WHITE).render().rawPixels())
        .containsExactly(0xffffffff, 0);
  }

  @Test
  void thePipelineGivesAStageWhatThePlainRasterizerDoes() {
    FragmentStage dissolve =
        (f, gpu) ->
            f.sample(NOISE, f.u(), f.v()).r() < gpu.fract(f.time()) || f.y() % 16 < 5
                ? f.discard()
                : Shading.PREMULTIPLIED.shade(f, gpu);
    for (int seed = 0; seed < 36; seed++) {
      Gpu gpu = Gpu.all().get(seed % Gpu.all().size());
      Scene plain = RandomScenes.scene(seed).withSamples(seed % 5 == 0 ? 4 : 1);
      Scene scene =
          plain.withSprites(
              plain.sprites().stream().map(s -> s.withFragmentStage(dissolve)).toList());
      assertThat(scene.render(gpu).rawPixels())
          .as("seed %d", seed)
          .isEqualTo(PlainRasterizer.of(scene.drawList(), gpu).render());
    }
  }

  @Test
  void aStageCannotBeSaved(@TempDir Path folder) {
    FragmentStage white = (f, gpu) -> Rgba.WHITE;
    for (Sprite sprite :
        List.of(
            SPRITE.withVertexStage((v, gpu) -> {}),
            SPRITE.withFragmentStage(white),
            SPRITE.withFragmentStage(Boil.DEFAULT.withShading(white)))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> SceneFiles.write(Scene.of(2, 2, sprite), folder.resolve("a.json")))
          .withMessageContainingAll("stage", "sprite 0");
    }
    assertThat(folder).isEmptyDirectory();
  }

  private static int[] pixels(Sprite sprite) {
    return Scene.of(20, 20, sprite).withTime(0.7f).render().rawPixels();
  }
}
