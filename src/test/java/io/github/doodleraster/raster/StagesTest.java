package io.github.doodleraster.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What {@code docs/ieee.md} says of stages and their states, against pixels worked out by hand. */
class StagesTest {
  private static final int WHITE = 0xffffffff;

  /** Counter-clockwise, over the whole frame. */
  private static final Draw FULL =
      Draw.of(
          Mesh.of(
              new float[] {-1, -1, 0, 3, -1, 0, -1, 3, 0},
              new float[] {0, 0, 2, 0, 0, 2},
              new int[] {0, 1, 2}),
          Texture.of(1, 1, new int[] {WHITE}),
          (v, gpu) -> {});

  @Test
  void aVaryingIsInterpolatedLikeTheUv() {
    Draw draw =
        FULL.withVaryings(16)
            .withVertexStage(
                (v, gpu) -> {
                  v.varying[15] = v.u;
                  v.w = 1 + v.index / 8f;
                  v.z = v.index == 1 ? 9 : 0;
                })
            .withFragmentStage(
                (f, gpu) -> level(f.varying(15) == f.u() && f.varying(0) == 0 ? 1 : 2));
    assertThat(draw(16, 16, draw)).containsOnly(0, 1);
  }

  @Test
  void aVaryingThatWasNotAskedForIsRefused() {
    Draw draw = FULL.withVaryings(2).withFragmentStage((f, gpu) -> level(f.varying(2)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> draw(1, 1, draw))
        .withMessageContaining("withVaryings");
    assertThatIllegalArgumentException().isThrownBy(() -> FULL.withVaryings(17));
  }

  /** With three rows, the top one's quad reaches past the frame. */
  @Test
  void derivativesAreThoseOfThePixelsOwnRowAndColumnInQuadsFromTheBottomLeft() {
    assertThat(draw(4, 3, (f, gpu) -> level(f.dFdx(squares(f)))))
        .containsExactly(27, 27, 63, 63, 12, 12, 28, 28, 3, 3, 7, 7);
    assertThat(draw(4, 3, (f, gpu) -> level(f.dFdy(squares(f)))))
        .containsExactly(7, 28, 63, 112, 3, 12, 27, 48, 3, 12, 27, 48);
    assertThat(draw(2, 3, (f, gpu) -> level(f.fwidth(-squares(f)))))
        .containsExactly(34, 55, 15, 24, 6, 15);
  }

  @Test
  void aDerivativeMayDependOnAnother() {
    assertThat(draw(2, 3, (f, gpu) -> level(f.dFdy(f.dFdx(squares(f))))))
        .containsExactly(21, 21, 9, 9, 9, 9);
  }

  @Test
  void aNeighbourThatNeverAsksHasThePixelsOwnValue() {
    assertThat(draw(2, 1, (f, gpu) -> f.x() == 0 ? f.discard() : level(5 + f.dFdx(f.x()))))
        .containsExactly(0, 5);
  }

  @Test
  void theLevelOfDetailIsThatOfTheUvThatIsSampled() {
    Texture stripes =
        Texture.of(4, 1, new int[] {WHITE, 0, 0, 0}).withMipmaps(true).withWrap(Wrap.REPEAT);
    Draw draw = FULL.withTexture(stripes);
    assertThat(draw(4, 1, draw.withFragmentStage((f, gpu) -> f.sample(f.u(), 0))))
        .containsExactly(WHITE, 0, 0, 0);
    assertThat(draw(4, 1, draw.withFragmentStage((f, gpu) -> f.sample(4 * f.u(), 0))))
        .containsOnly(0x40404040);
  }

  @Test
  void aDiscardHoldsWhateverIsDoneWithItsColour() {
    FragmentStage inner = (f, gpu) -> f.x() == 0 ? f.discard() : level(8);
    Draw replacing =
        FULL.withBlendFactors(BlendFactors.of(BlendFactor.ONE, BlendFactor.ZERO))
            .withFragmentStage((f, gpu) -> inner.shade(f, gpu).times(Rgba.of(1, 1, 0.5f)));
    assertThat(draw(2, 1, FULL, replacing)).containsExactly(WHITE, 4);
  }

  @Test
  void aScissorCountsFromTheBottomLeft() {
    assertThat(draw(3, 3, FULL.withScissor(1, -5, 9, 6)))
        .containsExactly(0, 0, 0, 0, 0, 0, 0, WHITE, WHITE);
    assertThat(draw(3, 3, FULL.withScissor(1, 1, 0, 2))).containsOnly(0);
  }

  @Test
  void theFrontIsCounterClockwiseThroughEitherApi() {
    Draw mirrored = FULL.withVertexStage((v, gpu) -> v.x = -v.x);
    for (Gpu gpu : List.of(Gpu.IEEE, Gpu.NVIDIA.withApi(Api.VULKAN))) {
      Stream<Draw> draws =
          Stream.of(
              FULL.withCull(Cull.BACK),
              FULL.withCull(Cull.FRONT),
              mirrored.withCull(Cull.BACK),
              mirrored.withCull(Cull.FRONT));
      assertThat(draws.map(it -> Renderer.of(gpu).render(DrawList.of(1, 1, it)).rawPixel(0, 0)))
          .containsExactly(WHITE, 0, 0, WHITE);
    }
  }

  @Test
  void aRenderTargetIsDrawnByTheProfileThatSamplesIt() {
    DrawList pass =
        DrawList.of(
            8,
            8,
            FULL.withFragmentStage(
                (f, gpu) -> level(255 * gpu.fract(gpu.sin(f.x() + 9 * f.y()) * 43758.5f))));
    Draw copy =
        FULL.withTexture(Texture.of(pass).withFilter(Filter.NEAREST))
            .withFragmentStage((f, gpu) -> f.sample(f.u(), f.v()));
    for (Gpu gpu : Gpu.all()) {
      Renderer renderer = Renderer.of(gpu);
      assertThat(renderer.render(DrawList.of(8, 8, copy)).rawPixels())
          .isEqualTo(renderer.render(pass).rawPixels());
    }
    assertThat(Renderer.of(Gpu.NVIDIA).render(pass).rawPixels()).isNotEqualTo(draw(8, 8, copy));
  }

  /**
   * The product of the squares of the column and the row, from 1 at the bottom left of three rows.
   */
  private static float squares(Fragment f) {
    int product = (f.x() + 1) * (3 - f.y());
    return product * product;
  }

  /** The colour whose packed pixel is this number. */
  private static Rgba level(float blue) {
    return Rgba.of(0, 0, blue / 255, 0);
  }

  private static int[] draw(int width, int height, FragmentStage stage) {
    return draw(width, height, FULL.withFragmentStage(stage));
  }

  private static int[] draw(int width, int height, Draw... draws) {
    return Renderer.of(Gpu.IEEE).render(DrawList.of(width, height, draws)).rawPixels();
  }
}
