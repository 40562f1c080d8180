package io.github.doodleraster.raster;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.plain.PlainRasterizer;
import io.github.doodleraster.testing.Frames;
import io.github.doodleraster.testing.RandomScenes;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Which pixels triangles cover, on every profile. A failure names its seed. */
class CoverageTest {
  private static final int WIDTH = 61;
  private static final int HEIGHT = 47;
  private static final int CELLS = 7;

  /** Premultiplied, a fragment with no alpha adds itself: blue counts the fragments of a pixel. */
  private static final FragmentStage COUNT = (fragment, gpu) -> Rgba.of(0, 0, 1 / 255f, 0);

  private static final Texture WHITE = Texture.of(1, 1, new int[] {-1});

  static List<Gpu> profiles() {
    return Gpu.all();
  }

  @ParameterizedTest
  @MethodSource("profiles")
  void aJitteredMeshCoversEachPixelOnce(Gpu gpu) {
    float[] reaches = {1, 1.3f, 2.5f, 40, 3000, 1e6f};
    for (int seed = 0; seed < 120; seed++) {
      float[] clip = grid(new Random(seed), reaches[seed % reaches.length]);
      assertThat(counts(gpu, clip, gridIndices(seed))).as("seed %d", seed).containsOnly(1);
    }
  }

  @ParameterizedTest
  @MethodSource("profiles")
  void edgesThroughPixelCentresCoverEachPixelOnce(Gpu gpu) {
    for (int seed = 0; seed < 30; seed++) {
      float[] clip = grid(new Random(seed), 1.2f);
      for (int i = 0; i < clip.length; i += 4) {
        clip[i] = (float) (2 * Math.rint(clip[i] / clip[i + 3] * WIDTH / 2)) / WIDTH;
        clip[i + 1] = (float) (2 * Math.rint(clip[i + 1] / clip[i + 3] * HEIGHT / 2)) / HEIGHT;
        clip[i + 3] = 1;
      }
      assertThat(counts(gpu, clip, gridIndices(seed))).as("seed %d", seed).containsOnly(1);
    }
  }

  @ParameterizedTest
  @MethodSource("profiles")
  void depthPlanesLeaveABandWithNoHoleAndNoOverlap(Gpu gpu) {
    for (int seed = 0; seed < 40; seed++) {
      float[] clip = grid(new Random(seed), 1.5f);
      for (int i = 0; i < clip.length; i += 4) {
        clip[i + 2] = clip[i] * (seed % 2 == 0 ? 2 : 8);
      }
      int[] counts = counts(gpu, clip, gridIndices(seed));
      for (int i = 0; i < counts.length; i++) {
        double depth = ((i % WIDTH + 0.5) * 2 / WIDTH - 1) * (seed % 2 == 0 ? 2 : 8);
        assertThat(counts[i])
            .as("seed %d, pixel %d", seed, i)
            .isEqualTo(Math.abs(depth) < 1 ? 1 : 0);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("profiles")
  void aFloorThatPassesBehindTheCameraEndsAtTheHorizon(Gpu gpu) {
    float[] clip = {
      -1e3f, -0.01f, 0, -5, 1e3f, -0.01f, 0, -5, -1e3f, -0.01f, 0, 9, 1e3f, -0.01f, 0, 9
    };
    int[] counts = counts(gpu, clip, 0, 1, 2, 2, 1, 3);
    assertThat(Arrays.copyOf(counts, WIDTH * (HEIGHT / 2 + 1))).containsOnly(0);
    assertThat(Arrays.copyOfRange(counts, WIDTH * (HEIGHT / 2 + 1), counts.length)).containsOnly(1);
  }

  @ParameterizedTest
  @MethodSource("profiles")
  void bothWindingsCoverTheSamePixels(Gpu gpu) {
    for (int seed = 0; seed < 50; seed++) {
      Random random = new Random(seed);
      float[] clip = {-1, -1, 0, 1, 1, -1, 0, 1, 0, 1, 0, 1};
      for (int i = 0; i < clip.length; i++) {
        clip[i] *= i % 4 < 2 ? 0.2f + 0.8f * random.nextFloat() : 1;
      }
      assertThat(counts(gpu, clip, 0, 1, 2))
          .as("seed %d", seed)
          .contains(1)
          .isEqualTo(counts(gpu, clip, 2, 1, 0));
    }
  }

  @ParameterizedTest
  @MethodSource("profiles")
  void aPositionThatIsNotFiniteDropsOnlyItsOwnTriangle(Gpu gpu) {
    float[] quad = {-0.9f, -0.8f, 0, 1, 0.9f, -0.9f, 0, 1, -0.8f, 0.9f, 0, 1, 0.8f, 0.8f, 0, 1};
    int[] expected = counts(gpu, quad, 0, 1, 2);
    for (float bad : new float[] {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY}) {
      for (int axis = 0; axis < 4; axis++) {
        float[] clip = quad.clone();
        clip[12 + axis] = bad;
        // Real devices take w = +infinity alone as the frame's centre, and draw the triangle.
        // SwiftShader does not check w at all, as SwiftShaderTest shows.
        if (gpu == Gpu.IEEE || axis < 3 || !(bad > 0) && gpu != Gpu.SWIFTSHADER) {
          assertThat(counts(gpu, clip, 0, 1, 2, 2, 1, 3))
              .as("%s on axis %d", bad, axis)
              .isEqualTo(expected);
        }
      }
    }
  }

  /** Mesa's float clipper loses such triangles to cancellation, and so do its profiles. */
  @ParameterizedTest
  @CsvSource({"ieee, 1e9", "ieee, 1e20", "ieee, 3e38", "nvidia, 1e9", "nvidia, 1e30"})
  void aHugeQuadCoversEachPixelOnce(String gpu, float r) {
    float[] clip = {-r, -r, 0, 1, r, -r, 0, 1, -r, r, 0, 1, r, r, 0, 1};
    assertThat(counts(Gpu.named(gpu), clip, 0, 1, 2, 2, 1, 3)).containsOnly(1);
  }

  @ParameterizedTest
  @MethodSource("profiles")
  void anyBitsAsPositionsDrawAlikeOnBothPaths(Gpu gpu) {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      float[] clip = new float[16];
      for (int i = 0; i < clip.length; i++) {
        float[] choices = {
          0, 1, random.nextFloat() * 4 - 2, Float.intBitsToFloat(random.nextInt())
        };
        clip[i] = choices[random.nextInt(4)];
      }
      Draw draw = draw(clip, 0, 1, 2, 2, 1, 3).withTexture(RandomScenes.texture(seed));
      DrawList list = DrawList.of(WIDTH, HEIGHT, draw);
      int[] plain = PlainRasterizer.of(list, gpu).render();
      assertThat(Frames.difference(plain, Renderer.of(gpu).render(list).rawPixels(), WIDTH))
          .as("seed %d", seed)
          .isEmpty();
    }
  }

  /** Clip positions of a grid out to {@code reach}, whose inner vertices cannot fold a triangle. */
  private static float[] grid(Random random, float reach) {
    float[] clip = new float[4 * (CELLS + 1) * (CELLS + 1)];
    boolean perspective = reach > 1 && random.nextBoolean();
    for (int i = 0; i < clip.length / 4; i++) {
      float w = perspective ? 0.5f + random.nextFloat() : 1;
      int[] cell = {i % (CELLS + 1), i / (CELLS + 1)};
      for (int axis = 0; axis < 2; axis++) {
        float jitter = cell[axis] % CELLS == 0 ? 0 : (random.nextFloat() - 0.5f) * 0.3f;
        clip[4 * i + axis] = ((cell[axis] + jitter) * 2 / CELLS - 1) * reach * w;
      }
      clip[4 * i + 3] = w;
    }
    return clip;
  }

  /** Each triangle has either winding. */
  private static int[] gridIndices(int seed) {
    Random random = new Random(~seed);
    int[] cell = {0, 1, CELLS + 1, CELLS + 1, 1, CELLS + 2};
    int[] indices = new int[6 * CELLS * CELLS];
    for (int t = 0; t < indices.length / 3; t++) {
      boolean reversed = random.nextBoolean();
      for (int k = 0; k < 3; k++) {
        indices[3 * t + k] = t / 2 + t / 2 / CELLS + cell[t % 2 * 3 + (reversed ? 2 - k : k)];
      }
    }
    return indices;
  }

  private static int[] counts(Gpu gpu, float[] clip, int... indices) {
    Draw draw = draw(clip, indices);
    int[] counts =
        Renderer.of(gpu)
            .render(DrawList.of(WIDTH, HEIGHT, draw.withFragmentStage(COUNT)))
            .rawPixels();
    assertThat(
            PlainRasterizer.of(DrawList.of(WIDTH, HEIGHT, draw.withFragmentStage(COUNT)), gpu)
                .render())
        .isEqualTo(counts);
    return counts;
  }

  private static Draw draw(float[] clip, int... indices) {
    Mesh mesh = Mesh.of(new float[clip.length / 4 * 3], new float[clip.length / 2], indices);
    return Draw.of(
        mesh,
        WHITE,
        (v, gpu) -> {
          v.set(
              clip[4 * v.index],
              clip[4 * v.index + 1],
              clip[4 * v.index + 2],
              clip[4 * v.index + 3]);
          v.u = v.index & 1;
          v.v = v.index >> 1;
        });
  }
}
