package io.github.doodleraster.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Kernels;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.raster.plain.PlainRasterizer;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.RandomScenes;
import io.github.doodleraster.testing.Seeds;
import io.github.doodleraster.testing.StateScenes;
import io.github.doodleraster.testing.StateScenes.State;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The pipeline against the plain rasterizer. {@code -Ddoodle.seeds=N} tries more scenes. */
class PipelineTest {
  private static final int SEEDS = Seeds.count(30, 120);

  /** The product of the choices that {@link #combination} makes by the seed. */
  private static final int COMBINATIONS = 2 * 2 * 3 * 2 * 3 * 2 * 3 * 3;

  static List<Gpu> gpus() {
    return Gpu.all();
  }

  @ParameterizedTest
  @MethodSource("gpus")
  void equalsThePlainPathOnAnyScene(Gpu gpu) {
    for (int seed = 0; seed < SEEDS; seed++) {
      assertPlain(
          RandomScenes.drawList(seed), gpu, 1 + seed % 5, "RandomScenes.drawList(" + seed + ")");
    }
  }

  @ParameterizedTest
  @MethodSource("gpus")
  void equalsThePlainPathOnScenesThatSuitItsShortcuts(Gpu gpu) {
    for (int seed = 0; seed < SEEDS; seed++) {
      assertPlain(flatArt(seed), gpu, 1 + seed % 3, "flatArt(" + seed + ")");
    }
  }

  @ParameterizedTest
  @MethodSource("gpus")
  void equalsThePlainPathInTheStatesOfEngines(Gpu gpu) {
    for (int seed = 0; seed < SEEDS; seed++) {
      State state = State.values()[seed % State.values().length];
      assertPlain(
          StateScenes.mixed(seed).drawList(), gpu, 1 + seed % 3, "StateScenes.mixed(" + seed + ")");
      assertPlain(
          StateScenes.vary(flatArtScene(seed), seed, state).drawList(),
          gpu,
          2,
          "flatArt(" + seed + ") with " + state);
    }
  }

  @ParameterizedTest
  @MethodSource("gpus")
  void equalsThePlainPathOnExtremeScenes(Gpu gpu) {
    for (int seed = 0; seed < SEEDS; seed++) {
      assertPlain(
          RandomScenes.extreme(seed).drawList(), gpu, 2, "RandomScenes.extreme(" + seed + ")");
    }
  }

  @ParameterizedTest
  @MethodSource("gpus")
  void equalsThePlainPathForEveryCombinationOfStages(Gpu gpu) {
    for (int seed = 0; seed < COMBINATIONS * (1 + SEEDS / 1000); seed++) {
      assertPlain(combination(seed), gpu, 1, "combination(" + seed + ")");
    }
  }

  @ParameterizedTest
  @MethodSource("gpus")
  void aDeviceWithOnlyScalarRulesDrawsTheSameBytes(Gpu gpu) {
    Profile tuned = Profile.of(gpu);
    Kernels loops = new Kernels(tuned.interpolator(), tuned.sampler(), tuned.blender());
    Gpu scalar =
        new Profile(
            "scalar " + gpu,
            tuned.arithmetic(),
            tuned.viewport(),
            loops,
            tuned.blitter(),
            Set.of(),
            null);
    for (int seed = 0; seed < SEEDS; seed++) {
      DrawList list = seed % 2 == 0 ? RandomScenes.drawList(seed / 2) : combination(seed * 7);
      assertThat(Renderer.of(scalar).render(list).rawPixels())
          .as("seed %d", seed)
          .isEqualTo(Renderer.of(gpu).render(list).rawPixels());
    }
  }

  /** Under a byte a pixel, whatever the JIT has compiled so far; an object would take 16. */
  @ParameterizedTest
  @MethodSource("gpus")
  void builtInStagesAllocateNothingForAPixel(Gpu gpu) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Renderer renderer = Renderer.of(gpu).withThreads(1);
    Frame frame = Frame.of(200, 200);
    for (int seed = 0; seed < COMBINATIONS; seed += 17) {
      DrawList small = combination(seed);
      Draw draw = small.draws().get(0);
      DrawList list = DrawList.of(200, 200, draw).withColorSpace(small.colorSpace());
      long least = Long.MAX_VALUE;
      // The first try makes the buffers, and a collection may take them before the second.
      for (int tries = 0; tries < 3; tries++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        renderer.renderInto(list, frame);
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      if (draw.fragmentStage() instanceof Shading) {
        assertThat(least).as("combination(%d)", seed).isLessThan(200 * 200);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("gpus")
  void equalsThePlainPathUnderAUsersFragmentStage(Gpu gpu) {
    FragmentStage stripes =
        (f, math) ->
            f.sample(f.v(), math.fract(f.u() * 3)).times(Rgba.of(f.x() % 2, f.y() % 3, 1, .7f));
    for (int seed = 0; seed < 10; seed++) {
      List<Draw> draws = new ArrayList<>(flatArt(seed).draws());
      draws.set(draws.size() / 2, draws.get(0).withFragmentStage(stripes));
      assertPlain(flatArt(seed).withDraws(draws), gpu, 2, "flatArt(" + seed + ") with stripes");
    }
  }

  @ParameterizedTest
  @MethodSource("gpus")
  void equalsThePlainPathUnderScissorsAndCulling(Gpu gpu) {
    for (int seed = 0; seed < SEEDS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      DrawList list = seed % 2 == 0 ? flatArt(seed) : StateScenes.mixed(seed).drawList();
      List<Draw> draws = new ArrayList<>();
      for (Draw draw : list.draws()) {
        Scissor box =
            new Scissor(
                random.nextInt(-9, list.width()),
                random.nextInt(-9, list.height()),
                random.nextInt(list.width() + 9),
                random.nextInt(list.height() + 9));
        draws.add(
            draw.withScissor(random.nextInt(4) == 0 ? Scissor.NONE : box)
                .withCull(Cull.values()[random.nextInt(3)]));
      }
      assertPlain(list.withDraws(draws), gpu, 1 + seed % 3, "scissors of seed " + seed);
    }
  }

  @ParameterizedTest
  @MethodSource("gpus")
  void equalsThePlainPathWithVaryingsDerivativesDiscardsAndRenderTargets(Gpu gpu) {
    for (int seed = 0; seed < SEEDS / 3; seed++) {
      int last = seed % 16;
      FragmentStage inner =
          (f, math) -> {
            float own = f.varying(last);
            Rgba color = f.sample(f.u() * 3 + f.dFdx(own * own), f.v() + f.fwidth(f.u() * own));
            return math.fract(own) < .3f ? f.discard() : color;
          };
      DrawList list = seed % 2 == 0 ? RandomScenes.drawList(seed / 2) : combination(seed * 37);
      Texture target = Texture.of(combination(seed)).withMipmaps(seed % 3 == 0);
      VertexStage giving = (v, math) -> v.varying[last] = v.x + v.index % 3;
      List<Draw> draws = new ArrayList<>(list.draws());
      Draw plain = draws.get(0);
      draws.add(0, plain.withTexture(target));
      draws.add(
          plain
              .withTexture(target)
              .withVaryings(last + 1)
              .withVertexStage(giving.andThen(plain.vertexStage()))
              .withBlendFactors(BlendFactors.of(BlendFactor.ONE, BlendFactor.ZERO))
              .withFragmentStage((f, math) -> inner.shade(f, math).times(f.color())));
      assertPlain(
          list.withDraws(draws).withSamples(seed % 5 == 4 ? 4 : 1),
          gpu,
          1 + seed % 3,
          "stages of seed " + seed);
    }
  }

  @Test
  void aBandWithMoreFragmentsThanItsStackIsDrawnInParts() {
    Sprite wide = Sprite.of(Texture.of(1, 1, new int[] {0xff336699})).withScale(3000, 30);
    List<Sprite> layers = new ArrayList<>();
    for (int i = 0; i < 90; i++) {
      layers.add(
          i % 20 == 7
              ? wide.withScale(100, 30)
                  .withPosition(i * .02f, 0, 0)
                  .withTint(Rgba.of(i / 90f, 1, 1))
              : wide.withTint(Rgba.of(1, i % 3, 1, .02f)));
    }
    assertPlain(Scene.of(1024, 16).withSprites(layers).drawList(), Gpu.IEEE, 1, "deep layers");
  }

  @ParameterizedTest
  @MethodSource("gpus")
  void aDenormalColourIsLeftToTheDevice(Gpu gpu) {
    Sprite faint =
        Sprite.of(Texture.of(1, 1, new int[] {-1}))
            .withScale(900, 900)
            .withTint(Rgba.of(1e-39f, 0, 1))
            .withLight(3e38f, 1, 1);
    assertPlain(Scene.of(16, 16, faint).drawList(), gpu, 1, "a denormal tint");
  }

  @ParameterizedTest
  @MethodSource("gpus")
  void aCoordinateJustBelowZeroRepeatsAsTheDeviceSays(Gpu gpu) {
    Texture texture =
        Texture.of(3, 1, new int[] {0xffff0000, 0xff00ff00, 0xff0000ff})
            .withFilter(Filter.NEAREST)
            .withWrap(Wrap.REPEAT, Wrap.REPEAT);
    for (float u : new float[] {-1e-42f, -1e-30f, -1e-7f}) {
      for (float tilt : new float[] {0, .2f}) {
        float[] corners = {-1, -1, 0, 1, -1, 0, 0, 1, 0};
        Mesh mesh = Mesh.of(corners, new float[] {u, 0, u, 0, u, 1}, new int[] {0, 1, 2});
        Matrix mvp = Matrix.of(1, 0, 0, tilt, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
        Draw draw = Draw.of(mesh, texture, VertexStage.transform(mvp));
        assertPlain(DrawList.of(32, 32, draw), gpu, 1, "u = " + u + ", tilt " + tilt);
      }
    }
  }

  @Test
  void aReusedFrameKeepsNothingOfTheLastOne() {
    DrawList first = flatArt(1);
    DrawList second = first.withDraws(flatArt(2).draws()).withTime(3);
    Renderer renderer = Renderer.of(Gpu.IEEE);
    Frame frame = renderer.render(first);
    renderer.renderInto(second, frame);
    assertThat(frame.rawPixels()).isEqualTo(PlainRasterizer.of(second, Gpu.IEEE).render());
  }

  @Test
  void framesDrawnAtOnceDoNotDisturbEachOther() {
    IntStream.range(0, 40)
        .parallel()
        .forEach(seed -> assertPlain(flatArt(seed), Gpu.IEEE, 3, "flatArt(" + seed + ")"));
  }

  @Test
  void whatAStageThrowsOnAnyThreadReachesTheCaller() {
    DrawList good = flatArt(3);
    Draw broken =
        good.draws()
            .get(0)
            .withVertexStage(
                (vertex, gpu) -> {
                  throw new ArithmeticException("mine");
                });
    DrawList bad = good.withDraws(Collections.nCopies(200, broken));
    assertThatThrownBy(() -> Renderer.of(Gpu.IEEE).withThreads(4).render(bad))
        .isInstanceOf(ArithmeticException.class)
        .hasMessage("mine");
    assertPlain(good, Gpu.IEEE, 4, "the next frame");
  }

  private static void assertPlain(DrawList list, Gpu gpu, int threads, String replay) {
    int[] expected = PlainRasterizer.of(list, gpu).render();
    int[] actual = Renderer.of(gpu).withThreads(threads).render(list).rawPixels();
    int at = Arrays.mismatch(expected, actual);
    assertThat(at)
        .withFailMessage(
            () ->
                String.format(
                    "%s on %s, %d threads: pixel (%d, %d) is %08x, not %08x",
                    replay,
                    gpu,
                    threads,
                    at % list.width(),
                    at / list.width(),
                    actual[at],
                    expected[at]))
        .isEqualTo(-1);
  }

  private static DrawList flatArt(long seed) {
    return flatArtScene(seed).drawList();
  }

  /** Overlapping affine sprites of blocky, clamped art: what the batched and solid cases draw. */
  private static Scene flatArtScene(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int width = seed % 16 == 0 ? 9000 : random.nextInt(20, 200);
    int height = seed % 16 == 0 ? 20 : random.nextInt(20, 120);
    List<Sprite> sprites = new ArrayList<>();
    for (int i = random.nextInt(2, 8); i > 0; i--) {
      boolean still = random.nextInt(4) == 0;
      float scale = still ? 1 << random.nextInt(2) : random.nextFloat(.3f, 4);
      float x = random.nextInt(-width, width) / 200f;
      Sprite sprite =
          Sprite.of(blocks(random))
              .withMesh(MeshShape.grid(random.nextInt(1, 14), random.nextInt(1, 14)))
              .withDoodle(Doodle.of(still ? 0 : random.nextFloat(.1f), .2f))
              .withScale(scale, scale)
              .withRotation(still ? 90 * random.nextInt(4) : random.nextFloat(360))
              .withPosition(x, random.nextInt(-height, height) / 200f, 0)
              .withTint(Rgba.of(level(random), level(random), level(random), level(random)))
              .withLight(level(random), level(random), level(random))
              .withBlend(random.nextInt(5) == 0 ? Blend.STRAIGHT : Blend.PREMULTIPLIED);
      sprites.add(random.nextInt(3) == 0 ? sprite.withTint(Rgba.WHITE).withLight(1, 1, 1) : sprite);
    }
    return Scene.of(width, height)
        .withSprites(sprites)
        .withClear(Rgba.of(random.nextFloat(), random.nextFloat(), 1, random.nextInt(2)))
        .withTime(random.nextFloat(9));
  }

  /**
   * Two overlapping grids. The seed's digits choose the colour space, filter, wrap along u, blend,
   * shading, projection, kind of colour and range of uvs, and the rest is random.
   */
  private static DrawList combination(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    FragmentStage own = (f, gpu) -> f.sample(f.v(), f.u()).times(f.color());
    Draw[] draws = new Draw[2];
    for (int i = 0; i < draws.length; i++) {
      Wrap wrap = Wrap.values()[seed / 4 % 3];
      Texture texture =
          blocks(random)
              .withFilter(Filter.values()[seed / 2 % 2])
              .withWrap(wrap, random.nextInt(3) == 0 ? Wrap.values()[random.nextInt(3)] : wrap);
      Shading shading = seed / 24 % 3 == 0 ? Shading.PREMULTIPLIED : Shading.STRAIGHT;
      if (random.nextBoolean()) {
        shading = shading.withLight(level(random), level(random), level(random));
      }
      float tilt = seed / 72 % 2 * random.nextFloat(-.7f, .7f);
      float turn = random.nextInt(4) == 0 ? 0 : random.nextFloat(-.4f, .4f);
      Matrix mvp = Matrix.of(.9f, turn, 0, tilt, -turn, .9f, 0, tilt / 3, 0, 0, 1, 0, 0, 0, 0, 1);
      draws[i] =
          Draw.of(grid(random, seed / 144 % 3, seed / 432 % 3), texture, VertexStage.transform(mvp))
              .withBlend(Blend.values()[seed / 12 % 2])
              .withFragmentStage(seed / 24 % 3 == 2 ? own : shading);
    }
    return DrawList.of(random.nextInt(16, 72), random.nextInt(16, 40), draws)
        .withClear(Rgba.of(random.nextFloat(), random.nextFloat(), 1, random.nextInt(2)))
        .withColorSpace(ColorSpace.values()[seed % 2]);
  }

  /** A square that is white, tinted or shaded, with uvs inside, around or far from the texture. */
  private static Mesh grid(SplittableRandom random, int coloring, int reach) {
    int cells = random.nextInt(1, 7);
    int count = (cells + 1) * (cells + 1);
    float start = reach == 0 ? 0 : reach == 1 ? -random.nextInt(3) : random.nextFloat(-600, 600);
    float span = reach == 0 ? 1 : random.nextInt(1, 9) / 2f;
    float[] positions = new float[3 * count];
    float[] uvs = new float[2 * count];
    float[] colors = new float[4 * count];
    for (int i = 0; i < 2 * count; i++) {
      float place = (float) (i % 2 == 0 ? i / 2 % (cells + 1) : i / 2 / (cells + 1)) / cells;
      positions[i / 2 * 3 + i % 2] = 2 * place - 1;
      uvs[i] = start + span * place;
    }
    for (int i = 0; i < colors.length; i++) {
      colors[i] = coloring == 0 ? 1 : coloring == 1 && i >= 4 ? colors[i % 4] : level(random);
    }
    int[] cell = {0, 1, cells + 1, cells + 1, 1, cells + 2};
    int[] indices = new int[6 * cells * cells];
    Arrays.setAll(indices, i -> i / 6 + i / 6 / cells + cell[i % 6]);
    return Mesh.of(positions, uvs, indices).withColors(colors);
  }

  /** Mostly 1; at times a half, which makes ties; rarely outside 0..1. */
  private static float level(SplittableRandom random) {
    int choice = random.nextInt(30);
    return choice < 18
        ? 1
        : choice < 22 ? .5f : choice < 29 ? random.nextFloat() : random.nextFloat(-1, 3);
  }

  private static Texture blocks(SplittableRandom random) {
    int width = random.nextInt(1, 70);
    int height = random.nextInt(1, 70);
    int block = random.nextInt(1, 30);
    int[] argb = new int[width * height];
    long salt = random.nextLong();
    for (int i = 0; i < argb.length; i++) {
      SplittableRandom look =
          new SplittableRandom(salt + i % width / block + 100L * (i / width / block));
      int color = look.nextInt();
      argb[i] =
          switch (look.nextInt(6)) {
            case 0 -> random.nextInt() & 0xffffff;
            case 1 -> random.nextInt();
            case 2 -> color;
            default -> color | 0xff000000;
          };
    }
    return Texture.of(width, height, argb)
        .withFilter(Filter.values()[random.nextInt(2)])
        .withUvOrigin(UvOrigin.values()[random.nextInt(2)]);
  }
}
