package io.github.doodleraster.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Texture;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which profiles claim their device's bytes under a fragment stage. */
class ExactnessTest {
  private static final Texture ART = Texture.of(8, 8, new int[64]);
  private static final FragmentStage SCROLL = (f, gpu) -> f.sample(f.u() + f.time(), f.v());

  @Test
  void aLevelOfDetailIsAsExactUnderAStageThatMovesTheUvAsWithoutOne() {
    for (Texture texture :
        List.of(ART.withMipmaps(true), ART.withFilters(Filter.NEAREST, Filter.BILINEAR))) {
      Sprite sprite = Sprite.of(texture);
      assertThat(exactOn(sprite)).contains(Gpu.NVIDIA, Gpu.LLVMPIPE_22, Gpu.SWIFTSHADER);
      assertThat(exactOn(sprite.withFragmentStage(Boil.DEFAULT))).isEqualTo(exactOn(sprite));
      assertThat(exactOn(sprite.withFragmentStage(SCROLL))).isEqualTo(exactOn(sprite));
    }
  }

  @Test
  void withOneFilterAndNoMipmapsItIsExactOnAll() {
    assertThat(exactOn(Sprite.of(ART).withFragmentStage(Boil.DEFAULT))).isEqualTo(Gpu.all());
    assertThat(exactOn(Sprite.of(ART).withFragmentStage(SCROLL))).isEqualTo(Gpu.all());
  }

  @Test
  void encodingSrgbIsAsExactUnderABoilAsWithoutOne() {
    Sprite encoding = Sprite.of(ART).withSrgbOutput(true);
    assertThat(exactOn(encoding.withFragmentStage(Boil.DEFAULT)))
        .isEqualTo(exactOn(encoding))
        .contains(Gpu.LLVMPIPE_22, Gpu.NVIDIA);
  }

  @Test
  void aFunctionThatChangesWithinAProfilesReleasesIsNotExactThere() {
    Sprite turning =
        Sprite.of(ART).withFragmentStage((f, gpu) -> f.sample(gpu.atan(f.v(), f.u()), 0));
    assertThat(exactOn(turning))
        .containsExactlyInAnyOrder(Gpu.IEEE, Gpu.NVIDIA, Gpu.LLVMPIPE_22, Gpu.SWIFTSHADER);
    assertThat(exactOn(Sprite.of(Texture.of(Scene.of(8, 8, turning).drawList()))))
        .isEqualTo(exactOn(turning));
  }

  @Test
  void norIsAScissorWithFourSamplesOnLlvmpipe() {
    DrawList cut = Scene.of(8, 8, Sprite.of(ART).withScissor(2, 2, 4, 4)).drawList();
    assertThat(Renderer.of(Gpu.LLVMPIPE_22).isExact(cut)).isTrue();
    assertThat(Renderer.of(Gpu.LLVMPIPE_22).isExact(cut.withSamples(4))).isFalse();
    assertThat(Renderer.of(Gpu.NVIDIA).isExact(cut.withSamples(4))).isTrue();
  }

  private static List<Gpu> exactOn(Sprite sprite) {
    return Gpu.all().stream()
        .filter(gpu -> Renderer.of(gpu).isExact(Scene.of(8, 8, sprite).drawList()))
        .toList();
  }
}
