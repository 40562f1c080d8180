package io.github.doodleraster.raster;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.plain.PlainRasterizer;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Art with wide clear and solid areas, on which the pipeline skips most, gives the plain
 * rasterizer's bytes.
 */
class ShortcutsTest {
  private static final int SIDE = 96;

  static IntStream seeds() {
    return IntStream.range(0, Seeds.count(6, 24));
  }

  /**
   * A few rectangles on a clear ground, some of one texel, and some nearly clear or nearly solid.
   */
  private static Texture art(Random random) {
    int width = random.nextBoolean() ? 128 : random.nextInt(40, 160);
    int height = random.nextBoolean() ? 128 : random.nextInt(40, 160);
    int[] texels = new int[width * height];
    Arrays.fill(texels, random.nextBoolean() ? 0 : 0x00ff8000);
    for (int n = 0; n < 6; n++) {
      int color =
          new int[] {255, 255, 255, 254, 1}[random.nextInt(5)] << 24 | random.nextInt(1 << 24);
      int side = n < 3 ? random.nextInt(20, 90) : 1;
      int left = random.nextInt(-10, width);
      int top = random.nextInt(-10, height);
      for (int i = 0; i < side * side; i++) {
        int x = left + i % side;
        int y = top + i / side;
        if (x >= 0 && x < width && y >= 0 && y < height) {
          texels[y * width + x] = color;
        }
      }
    }
    return Texture.of(width, height, texels)
        .withWrap(Wrap.values()[Math.max(0, random.nextInt(-3, 3))]);
  }

  /** Overlapping sprites from a tenth to twice their size, turned and stretched. */
  private static DrawList crowd(Random random, Texture texture, UnaryOperator<Sprite> edit) {
    List<Sprite> sprites = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      float scale = (float) StrictMath.pow(2, random.nextFloat(-3.3f, 1));
      sprites.add(
          edit.apply(
              Sprite.of(texture)
                  .withMesh(MeshShape.grid(random.nextInt(1, 3), 1))
                  .withScale(scale, scale * random.nextFloat(0.25f, 1.4f))
                  .withRotation(random.nextBoolean() ? 0 : random.nextFloat(360))
                  .withPosition(random.nextFloat(-0.3f, 0.3f), random.nextFloat(-0.3f, 0.3f), 0)
                  .withTint(random.nextInt(3) == 0 ? Rgba.of(0.9f, 0.5f, 0.7f) : Rgba.WHITE)
                  .withBlend(random.nextInt(3) == 0 ? Blend.STRAIGHT : Blend.PREMULTIPLIED)));
    }
    return Scene.of(SIDE, SIDE)
        .withSprites(sprites)
        .withClear(Rgba.of(0.2f, 0.4f, 0.6f))
        .withColorSpace(random.nextInt(4) == 0 ? ColorSpace.LINEAR : ColorSpace.GAMMA)
        .drawList();
  }

  private static void assertPlain(DrawList list) {
    for (Gpu gpu : List.of(Gpu.IEEE, Gpu.NVIDIA, Gpu.LLVMPIPE_22, Gpu.SWIFTSHADER)) {
      assertThat(
              Arrays.mismatch(
                  Renderer.of(gpu).render(list).rawPixels(),
                  PlainRasterizer.of(list, gpu).render()))
          .as("the first pixel that differs on %s", gpu)
          .isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void skippingAndHidingHoldOnEveryDevice(int seed) {
    Random random = new Random(seed * 0x9e3779b97f4a7c15L);
    assertPlain(crowd(random, art(random), sprite -> sprite));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theyHoldUnderALevelOfDetail(int seed) {
    Random random = new Random(seed * 0x9e3779b97f4a7c15L);
    Texture art = art(random);
    assertPlain(
        crowd(
            random,
            seed % 6 == 0
                ? art.withFilters(Filter.BILINEAR, Filter.NEAREST)
                : art.withMipmaps(true),
            sprite -> sprite));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aStagesSamplesAndSinesAreTheScalarRules(int seed) {
    Random random = new Random(seed * 0x9e3779b97f4a7c15L);
    FragmentStage stage =
        (f, gpu) ->
            f.sample(f.u(), f.v())
                .times(f.sample(f.u() + 0.2f * gpu.sin(gpu.floor(f.v() * 9)), f.v() * 1.3f))
                .premultiplied();
    Texture art = art(random).withFilter(random.nextBoolean() ? Filter.NEAREST : Filter.BILINEAR);
    assertPlain(crowd(random, art, sprite -> sprite.withFragmentStage(stage)));
  }
}
