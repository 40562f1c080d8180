package io.github.doodleraster.raster;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.plain.PlainRasterizer;
import io.github.doodleraster.sprite.Boil;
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
import org.junit.jupiter.api.Test;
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

  /** Overlapping squares that fill the frame, at so many texels a pixel, some of them mirrored. */
  private static DrawList layers(
      Random random, Texture texture, float texelsAPixel, float tilt, FragmentStage stage) {
    Draw[] draws = new Draw[3];
    for (int i = 0; i < draws.length; i++) {
      float du = texelsAPixel * SIDE / texture.width() * (i == 1 ? -0.4f : 0.4f);
      float dv = texelsAPixel * SIDE / texture.height() * random.nextFloat(0.3f, 0.4f);
      float u = random.nextFloat();
      float v = random.nextFloat();
      Mesh square =
          Mesh.of(
              new float[] {-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0},
              new float[] {u - du, v - dv, u + du, v - dv, u - du, v + dv, u + du, v + dv},
              new int[] {0, 1, 2, 2, 1, 3});
      float turn = random.nextFloat(-0.1f, 0.1f);
      Matrix mvp = Matrix.of(0.8f, turn, 0, 0, -turn, 0.8f, 0, tilt, 0, 0, 1, 0, 0, 0, 0, 1);
      draws[i] = Draw.of(square, texture, VertexStage.transform(mvp)).withFragmentStage(stage);
    }
    return DrawList.of(SIDE, SIDE, draws).withClear(Rgba.of(0.2f, 0.4f, 0.6f));
  }

  /** No two neighbours are alike, so that every weight of a filter shows. */
  private static Texture noise(Random random) {
    int width = random.nextBoolean() ? 32 : random.nextInt(1, 50);
    int height = random.nextInt(1, 50);
    return Texture.of(width, height, random.ints(width * height).toArray())
        .withWrap(Wrap.values()[random.nextInt(3)], Wrap.values()[random.nextInt(3)]);
  }

  private static Random random(int seed) {
    return new Random(seed * 0x9e3779b97f4a7c15L);
  }

  private static void assertPlain(DrawList list) {
    for (Gpu gpu : Gpu.all()) {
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
    Random random = random(seed);
    assertPlain(crowd(random, art(random), sprite -> sprite));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theyHoldUnderALevelOfDetail(int seed) {
    Random random = random(seed);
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
    Random random = random(seed);
    FragmentStage stage =
        (f, gpu) ->
            f.sample(f.u(), f.v())
                .times(f.sample(f.u() + 0.2f * gpu.sin(gpu.floor(f.v() * 9)), f.v() * 1.3f))
                .premultiplied();
    Texture art = art(random).withFilter(random.nextBoolean() ? Filter.NEAREST : Filter.BILINEAR);
    assertPlain(crowd(random, art, sprite -> sprite.withFragmentStage(stage)));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aTriangleReadsEveryLevelThatItsSlopeReaches(int seed) {
    Random random = random(seed);
    float[] slopes = {0.75f, 1.02f, 1.65f, 2.05f, 4.1f, 8.3f};
    Texture texture = art(random).withMipmaps(true);
    assertPlain(layers(random, texture, slopes[seed % 6], 0, Shading.PREMULTIPLIED));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void oneBatchMayReadManyLevelsAndBothFilters(int seed) {
    Random random = random(seed);
    Filter[] filters = Filter.values();
    Texture texture =
        noise(random)
            .withFilters(filters[seed % 2], filters[seed / 2 % 2])
            .withMipmaps(seed % 6 != 1 && seed % 6 != 2);
    // Half the light makes ties, so that a sample's last bit shows.
    Shading dim = Shading.STRAIGHT.withLight(0.5f, 0.5f, 0.5f);
    assertPlain(layers(random, texture, random.nextFloat(0.7f, 2), 0.75f, dim));
  }

  /** Stripes two texels wide, each astride two of the mipmap's, which are then all grey. */
  @Test
  void aFlatMipmapCanDifferFromTheFlatTexelsUnderIt() {
    int[] texels = new int[32 * 32];
    Arrays.setAll(texels, i -> (i + 1) % 4 < 2 ? 0xff000000 : 0xffffffff);
    Texture texture = Texture.of(32, 32, texels).withMipmaps(true);
    assertPlain(layers(random(1), texture, 1.5f, 0, Shading.PREMULTIPLIED));
  }

  /** Beside clear black, a texel of alpha 1 leaves a mipmap with alpha 0 but some colour. */
  @Test
  void aMipmapCanShowWhereItsAlphaIsZero() {
    int[] texels = new int[32 * 32];
    Arrays.setAll(texels, i -> i % 4 == 0 && i / 32 % 4 == 0 ? 0x01ffffff : 0);
    Texture texture = Texture.of(32, 32, texels).withMipmaps(true);
    assertPlain(layers(random(1), texture, 1.5f, 0, Shading.PREMULTIPLIED_TEXTURE));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void filtersInVectorLoopsHoldUnderEveryWrap(int seed) {
    Random random = random(seed);
    assertPlain(layers(random, noise(random), random.nextFloat(0.2f, 2), 0, Shading.STRAIGHT));
  }

  /** It neither premultiplies nor lets alpha hide a wrong colour. */
  @ParameterizedTest
  @MethodSource("seeds")
  void aStageReusesASampleOnlyWithinAFlatArea(int seed) {
    Random random = random(seed);
    FragmentStage stage =
        (f, gpu) -> {
          Rgba c = f.sample(f.u() + 0.01f * f.v(), f.v());
          return Rgba.of(c.r(), c.g() * 0.5f + c.a() * 0.5f, c.b(), 0.5f);
        };
    Texture art = art(random).withFilter(Filter.values()[seed % 2]);
    int[] texels = art.texels();
    for (int i = 0; i < texels.length && seed % 3 == 0; i++) {
      texels[i] = texels[i] >>> 24 == 0 ? i / 7 % 256 : texels[i];
    }
    Texture texture =
        Texture.of(art.width(), art.height(), texels)
            .withFilter(art.filter())
            .withWrap(art.wrapU());
    assertPlain(layers(random, texture, random.nextFloat(0.3f, 1.5f), 0, stage));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void samplesTakenAheadServeOnlyTheirOwnUv(int seed) {
    Random random = random(seed);
    FragmentStage stage =
        (f, gpu) -> {
          Rgba own = f.sample(f.u(), f.v()).times(f.color());
          return f.x() % 5 == 0 ? own.times(f.sample(f.u(), 1 - f.v())) : own;
        };
    assertPlain(layers(random, noise(random), 0.5f, seed % 2 * 0.5f, stage));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theBoilMovesARunOfFragmentsAsItMovesOne(int seed) {
    Random random = random(seed);
    Boil boil = Boil.DEFAULT.withScale(0.2f, 0.1f).withCells(3, 7).withPortable(seed % 2 == 0);
    Texture texture = (seed % 4 < 2 ? noise(random) : art(random)).withMipmaps(seed % 3 == 2);
    assertPlain(layers(random, texture, 0.8f, 0, boil).withTime(seed));
  }
}
