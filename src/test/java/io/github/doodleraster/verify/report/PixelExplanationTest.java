package io.github.doodleraster.verify.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.RandomScenes;
import org.junit.jupiter.api.Test;

class PixelExplanationTest {
  private static final Sprite FOUR =
      Sprite.of(Texture.of(2, 2, new int[] {0xffff0000, 0xff00ff00, 0xff0000ff, 0xff000000}))
          .withDoodle(Doodle.of(0, 0))
          .withPixelsPerUnit(50);

  @Test
  void namesTheTriangleTexelsWeightsAndBlend() {
    DrawList list = Scene.of(4, 4, FOUR).drawList();
    assertThat(PixelExplanation.of(list, Gpu.IEEE, 1, 1))
        .containsSubsequence(
            "Pixel (1, 1) on ieee",
            "clear      0 0 0 0",
            "draw 0, triangle 0, vertices [0, 1, 2]",
            "(0.000, 0.000) (4.000, 0.000) (0.000, 4.000)",
            "0.375 0.625",
            "(0, 1) is 0 0 255 255, weight 0.1875",
            "(1, 1) is 0 0 0 255, weight 0.0625",
            "(0, 0) is 255 0 0 255, weight 0.5625",
            "(1, 0) is 0 255 0 255, weight 0.1875",
            "143 48 48 255  (ONE, ONE_MINUS_SRC_ALPHA, over 0 0 0 0)",
            "result     143 48 48 255");
  }

  @Test
  void followsEachLayerInOrder() {
    Sprite veil = FOUR.withFilter(Filter.NEAREST).withBlend(Blend.STRAIGHT).withLight(0.5f, 1, 1);
    assertThat(PixelExplanation.of(Scene.of(4, 4, FOUR, veil).drawList(), Gpu.IEEE, 1, 1))
        .containsSubsequence(
            "draw 0",
            "draw 1",
            "(0, 0) is 255 0 0 255, weight 1.0",
            "shaded   0.5 0.0 0.0 1.0",
            "(SRC_ALPHA, ONE_MINUS_SRC_ALPHA, over 143 48 48 255)");
  }

  @Test
  void endsInTheValueThatTheRendererStores() {
    for (int seed = 0; seed < 12; seed++) {
      DrawList list = RandomScenes.drawList(seed);
      int x = list.width() / 2;
      int y = list.height() / 2;
      for (Gpu gpu : Gpu.all()) {
        int p = Renderer.of(gpu).render(list).rawPixel(x, y);
        String bytes = (p >> 16 & 255) + " " + (p >> 8 & 255) + " " + (p & 255) + " " + (p >>> 24);
        assertThat(PixelExplanation.of(list, gpu, x, y))
            .as("replay with seed %d", seed)
            .containsPattern("result +" + bytes + "\\s");
      }
    }
  }

  @Test
  void saysWhenNothingIsDrawnAndRefusesWhatIsOutsideTheFrame() {
    DrawList list = Scene.of(8, 6, FOUR).drawList();
    assertThat(PixelExplanation.of(list, Gpu.IEEE, 0, 0)).contains("no triangle covers");
    assertThatThrownBy(() -> PixelExplanation.of(list, Gpu.IEEE, 0, 6))
        .hasMessage("the pixel's y must be from 0 to 5, but is 6");
  }
}
