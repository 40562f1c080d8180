package io.github.doodleraster.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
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
  void aLevelOfDetailUnderAStageThatMayMoveTheUvIsExactOnNoRealDevice() {
    for (Texture texture :
        List.of(ART.withMipmaps(true), ART.withFilters(Filter.NEAREST, Filter.BILINEAR))) {
      Sprite sprite = Sprite.of(texture);
      assertThat(exactOn(sprite)).contains(Gpu.NVIDIA, Gpu.LLVMPIPE_22, Gpu.SWIFTSHADER);
      assertThat(exactOn(sprite.withFragmentStage(Boil.DEFAULT))).containsExactly(Gpu.IEEE);
      assertThat(exactOn(sprite.withFragmentStage(SCROLL))).containsExactly(Gpu.IEEE);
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
        .contains(Gpu.LLVMPIPE_22)
        .doesNotContain(Gpu.NVIDIA);
  }

  private static List<Gpu> exactOn(Sprite sprite) {
    return Gpu.all().stream()
        .filter(gpu -> Renderer.of(gpu).isExact(Scene.of(8, 8, sprite).drawList()))
        .toList();
  }
}
