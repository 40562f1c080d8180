package io.github.doodleraster.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.testing.Frames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Settings are independent of each other, and mean the same wherever they are given. */
class SettingsTest {
  private static final Texture SHEET = noise(1, 24, 8);
  private static final Texture ART = SHEET.crop(8, 0, 8, 8);
  private static final Sprite SPRITE = Sprite.of(ART).withPixelsPerUnit(25);
  private static final Doodle DOODLE = Doodle.of(0.05f, 0.2f);
  private static final VertexStage LEAN = (v, gpu) -> v.x = gpu.mad(0.2f, v.y, v.x);

  @Test
  void theOrderOfASpritesSettingsNeverMatters() {
    List<UnaryOperator<Sprite>> settings =
        List.of(
            s -> s.withFilter(Filter.NEAREST),
            Sprite::withSpreadColors,
            s -> s.withPixelsPerUnit(20),
            s -> s.withPivot(0.4f, 0.6f),
            s -> s.withMesh(MeshShape.tight(0, 1)),
            s -> s.withPosition(0.03f, 0.02f, 0),
            s -> s.withRotation(20),
            s -> s.withScale(1.2f, 0.9f),
            s -> s.withDoodle(DOODLE),
            s -> s.withVertexStage(LEAN),
            s -> s.withFragmentStage(Boil.DEFAULT),
            s -> s.withFlip(true, false),
            s -> s.withTint(Rgba.of(1, 0.5f, 1, 0.7f)),
            s -> s.withRendererColor(Rgba.of(0.8f, 1, 1)),
            s -> s.withLight(1, 1, 0.5f),
            s -> s.withMaterial(Material.DEFAULT),
            s -> s.withBlendFactors(BlendFactors.MULTIPLY),
            s -> s.withPremultiply(false),
            s -> s.withTextureAlpha(TextureAlpha.PREMULTIPLIED),
            s -> s.withSrgbOutput(true),
            s -> s.withPixelSnap(true),
            s -> s.withBatched(true),
            s -> s.withSortingOrder(1));
    // Each of these lists says in one way what the image is.
    Texture other = noise(2, 16, 8).crop(3, 0, 9, 7).withWrap(Wrap.MIRROR);
    List<List<UnaryOperator<Sprite>>> images =
        List.of(
            List.of(s -> s.withTexture(other), s -> s.withAtlas(true)),
            List.of(
                s -> s.withDrawings(SHEET.split(3, 1)),
                s -> s.withTexture(s.texture().withMipmaps(true))));
    for (List<UnaryOperator<Sprite>> image : images) {
      assertCommute(
          SPRITE,
          Stream.concat(settings.stream(), image.stream()).toList(),
          s ->
              List.of(
                  s.toString(),
                  s.drawings().size(),
                  s.premultiply(),
                  frame(s),
                  frame(Scene.fitting(s.withScale(0.1f, 0.1f)))));
    }
  }

  @Test
  void norDoesThatOfAScenes() {
    assertCommute(
        Scene.of(32, 32),
        List.of(
            s -> s.withSprites(List.of(SPRITE.withDoodle(DOODLE))),
            s -> s.withCamera(Camera.orthographic(0.3f)),
            s -> s.withLighting(Lighting.ambient(1, 0.5f, 1)),
            s -> s.withBackground(Rgba.of(1, 0.5f, 0, 0.5f)),
            s -> s.withColorSpace(ColorSpace.LINEAR),
            s -> s.withSamples(4),
            s -> s.withTime(1)),
        SettingsTest::frame);
  }

  @Test
  void norOfADoodlesOrATextures() {
    assertCommute(
        Doodle.DEFAULT,
        List.of(
            d -> d.withNoiseScale(0.1f),
            d -> d.withNoiseSnap(0.1f),
            d -> d.withHash(Hash.RAND),
            d -> d.withMotion(Doodle.Motion.JITTER),
            d -> d.withFlip(true, false),
            d -> d.withInput(HashInput.of("uv")),
            d -> d.withInputY(HashInput.of("yx")),
            d -> d.withOutput("xz"),
            d -> d.withRange(Doodle.Range.UNIT),
            d -> d.withSpace(Doodle.Space.WORLD),
            d -> d.withFlipOrder(Doodle.FlipOrder.AFTER_HASH),
            d -> d.withClock(PoseClock.DEFAULT.withLoop(3))),
        d -> List.of(d, d.hashCode(), frame(SPRITE.withDoodle(d))));
    assertCommute(
        ART,
        List.of(
            t -> t.withFilter(Filter.NEAREST),
            t -> t.withMipmaps(true),
            t -> t.withSrgb(true),
            t -> t.withWrap(Wrap.REPEAT),
            t -> t.withUvOrigin(UvOrigin.TOP_LEFT),
            t -> t.withTexels(SHEET)),
        t -> List.of(t.toString(), frame(Sprite.of(t))));
  }

  @Test
  void norOfADraws() {
    assertCommute(
        triangle(-1),
        List.of(
            d -> d.withTexture(ART),
            d -> d.withMesh(SPRITE.mesh()),
            d -> d.withVertexStage(LEAN),
            d -> d.withFragmentStage(Shading.PREMULTIPLIED.withLight(1, 0.5f, 1)),
            d -> d.withBlend(Blend.STRAIGHT)),
        d -> Frames.crc32(render(Gpu.IEEE, d).rawPixels()));
  }

  @Test
  void aTextureKeepsTheFilterUnlessItBringsOne() {
    Sprite sharp = SPRITE.withFilter(Filter.NEAREST);
    assertThat(sharp.withTexture(SHEET).texture().filter()).isEqualTo(Filter.NEAREST);
    assertThat(sharp.withTexture(SHEET.withFilter(Filter.BILINEAR)).texture().filter())
        .isEqualTo(Filter.BILINEAR);
  }

  @Test
  void samplingChangesEveryDrawingAndAnotherImageReplacesThem() {
    Sprite drawn = SPRITE.withDrawings(SHEET.split(3, 1));
    assertThat(drawn.withTexture(drawn.texture().withMipmaps(true)).drawings())
        .hasSize(3)
        .allMatch(Texture::mipmaps);
    assertThat(drawn.withTexture(SHEET).drawings()).containsExactly(SHEET);
  }

  @Test
  void aDoodleIsTheSameAsAStageAloneOrInAChain() {
    Sprite moved =
        SPRITE.withMesh(MeshShape.grid(3, 3)).withPosition(0.02f, 0.01f, 0).withFlip(true, false);
    VertexStage nothing = (v, gpu) -> {};
    for (Doodle.Space space : Doodle.Space.values()) {
      Doodle doodle = DOODLE.withSpace(space);
      for (VertexStage stage : List.of(doodle, doodle.andThen(nothing), nothing.andThen(doodle))) {
        assertThat(frame(moved.withVertexStage(stage)))
            .as("%s", space)
            .isEqualTo(frame(moved.withDoodle(doodle)));
      }
    }
  }

  @Test
  void aDrawAppliesAlphaOnceUnderAnyBlend() {
    Draw half = triangle(0x80ffffff);
    for (BlendFactors blend :
        List.of(
            BlendFactors.PREMULTIPLIED,
            BlendFactors.STRAIGHT,
            BlendFactors.NORMAL,
            BlendFactors.ADDITIVE)) {
      for (Draw draw : List.of(half, half.withFragmentStage(Boil.DEFAULT))) {
        assertThat(render(Gpu.IEEE, draw.withBlendFactors(blend)).rawPixel(0, 0) & 0xff)
            .as("%s", blend)
            .isEqualTo(0x80);
      }
    }
  }

  @Test
  void aStageOfYourOwnHasTheSameClipSpaceThroughVulkan() {
    for (float z : new float[] {-1.1f, -0.9f, 0.9f, 1.1f}) {
      Matrix move = Matrix.translate(0, 0, z + 0.5f);
      VertexStage chained =
          VertexStage.transform(move).andThen(VertexStage.transform(Matrix.IDENTITY));
      for (VertexStage stage : List.of(VertexStage.transform(move), chained, (v, gpu) -> v.z = z)) {
        Draw draw = triangle(-1).withVertexStage(stage);
        for (Gpu gpu : Gpu.all().subList(1, Gpu.all().size())) {
          assertThat(render(gpu.withApi(Api.VULKAN), draw).rawPixels())
              .as("z = %s on %s", z, gpu)
              .containsOnly(Math.abs(z) < 1 ? -1 : 0);
        }
      }
    }
  }

  @Test
  void cropCountsRowsAsTexelDoes() {
    Texture part = SHEET.crop(3, 1, 5, 4).crop(1, 2, 2, 1);
    assertThat(part.texels()).containsExactly(SHEET.texel(4, 3), SHEET.texel(5, 3));
    assertThat(part.atlasY()).isEqualTo(3);
  }

  @Test
  void doodlesAndBoilsAreEqualByTheirValues() {
    assertThat(Doodle.of(0.015f, 0.2f)).isEqualTo(Doodle.DEFAULT).isNotEqualTo(DOODLE);
    assertThat(Boil.DEFAULT.withCells(24, 24))
        .isEqualTo(Boil.DEFAULT)
        .isNotEqualTo(Boil.DEFAULT.withSeed(1));
  }

  /** Every pair in both orders, and then seeded subsets, each in two orders. */
  private static <T> void assertCommute(
      T start, List<UnaryOperator<T>> settings, Function<T, Object> seen) {
    List<Integer> all = new ArrayList<>(IntStream.range(0, settings.size()).boxed().toList());
    List<List<Integer>> orders = new ArrayList<>();
    all.forEach(a -> all.subList(0, a).forEach(b -> orders.add(List.of(a, b))));
    Random random = new Random(1);
    for (int i = 0; i < 30; i++) {
      Collections.shuffle(all, random);
      orders.add(List.copyOf(all.subList(0, 3 + random.nextInt(all.size() - 2))));
    }
    for (List<Integer> order : orders) {
      T forward = start;
      T backward = start;
      for (int i = 0; i < order.size(); i++) {
        forward = settings.get(order.get(i)).apply(forward);
        backward = settings.get(order.get(order.size() - 1 - i)).apply(backward);
      }
      assertThat(seen.apply(backward)).as("settings %s", order).isEqualTo(seen.apply(forward));
    }
  }

  /** A third of its texels are transparent. */
  private static Texture noise(int seed, int width, int height) {
    return Texture.of(
        width,
        height,
        new Random(seed).ints((long) width * height).map(t -> t % 3 == 0 ? 0 : t).toArray());
  }

  private static Draw triangle(int texel) {
    float[] corners = {-1, -1, -0.5f, 3, -1, -0.5f, -1, 3, -0.5f};
    return Draw.of(
        Mesh.of(corners, new float[6], new int[] {0, 1, 2}),
        Texture.of(1, 1, new int[] {texel}),
        VertexStage.transform(Matrix.IDENTITY));
  }

  private static Frame render(Gpu gpu, Draw draw) {
    return Renderer.of(gpu).render(DrawList.of(32, 32, draw));
  }

  private static String frame(Sprite sprite) {
    return frame(Scene.of(48, 48, sprite).withClear(Rgba.of(0.5f, 0.6f, 0.7f)).withTime(0.2f));
  }

  private static String frame(Scene scene) {
    return Frames.crc32(scene.render().rawPixels());
  }

  @Test
  void settingsWithTheSameValuesAreEqual() {
    Supplier<List<Object>> values =
        () ->
            List.of(
                Camera.PIXELS,
                Camera.orthographic(2),
                Camera.orthographic(2, 1, 0),
                Camera.of(Matrix.scale(1, 2, 1)),
                Lighting.ambient(1, 0, 0),
                Lighting.ambient(1, 0, 0).withDirectional(Rgba.WHITE, 0, 0, 1),
                MeshShape.grid(2, 3),
                MeshShape.grid(3, 2),
                MeshShape.tight(2, 0.5f),
                MeshShape.tight(2, 0.5f, 3),
                PortableHash.of(1),
                PortableHash.of(1).withLoop(2),
                PoseClock.DEFAULT.withLoop(2));
    assertThat(values.get())
        .doesNotHaveDuplicates()
        .isEqualTo(values.get())
        .hasSameHashCodeAs(values.get());
    assertThat(PoseClock.DEFAULT.withWrap(-0f)).isEqualTo(PoseClock.DEFAULT);
  }
}
