package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.GlRenderer;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.plain.Hit;
import io.github.doodleraster.raster.plain.PlainRasterizer;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.Frames;
import io.github.doodleraster.testing.RandomScenes;
import io.github.doodleraster.testing.StateScenes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Random scenes on the machine's own OpenGL device, against its profile. {@code
 * -Ddoodle.scenes=1000} runs more, and {@code -Ddoodle.firstSeed=N} starts from a failing one.
 */
@Tag("live")
class LiveScenesTest {
  @Test
  void theDeviceDrawsWhatItsProfileDraws() {
    compare(RandomScenes::scene);
  }

  @Test
  void evenAtTheExtremes() {
    compare(RandomScenes::extreme);
  }

  /** Each state is in about 300 of these. A state that the profile does not claim is left out. */
  @Test
  void andInTheStatesOfEngines() {
    long first = Long.getLong("doodle.firstSeed", 0);
    int count = Integer.getInteger("doodle.scenes", 450);
    int compared = 0;
    List<String> failures = new ArrayList<>();
    try (GlContext gl = GlContext.forTest()) {
      Gpu gpu = gl.profileForTest();
      boolean knowsEncoding = difference(gl, gpu, everyLight()).isEmpty();
      for (long seed = first; seed < first + count; seed++) {
        Scene scene = StateScenes.mixed(seed);
        if (Renderer.of(gpu).isExact(scene.drawList()) && (knowsEncoding || !encodesSrgb(scene))) {
          compared++;
          String difference = difference(gl, gpu, scene);
          if (!difference.isEmpty()) {
            failures.add("seed " + seed + ": " + difference);
          }
        }
      }
      System.out.printf(
          "%s: %d of %d frames in the states of engines identical to %s%n",
          gl.device(), compared - failures.size(), compared, gpu);
    }
    assertThat(compared).isPositive();
    assertThat(failures).as("replay with -Ddoodle.firstSeed=SEED -Ddoodle.scenes=1").isEmpty();
  }

  private static String difference(GlContext gl, Gpu gpu, Scene scene) {
    return Frames.difference(
        scene.render(gpu).rawPixels(), GlRenderer.render(gl, scene).rawPixels(), scene.width());
  }

  /**
   * A ramp on an sRGB target. It shows whether llvmpipe's processor encodes as the measured one.
   */
  private static Scene everyLight() {
    Sprite white = Sprite.of(Texture.of(1, 1, new int[] {-1})).withPixelsPerUnit(0.3f);
    float[] corners = {0, 0, 0, 1, 1, 0, 0.3f, 1, 0, 1, 0.6f, 1, 1, 1, 1, 1};
    return Scene.of(256, 256, white.withMesh(white.mesh().withColors(corners)))
        .withColorSpace(ColorSpace.LINEAR);
  }

  private static boolean encodesSrgb(Scene scene) {
    return scene.colorSpace() == ColorSpace.LINEAR
        || scene.sprites().stream()
            .map(Sprite::texture)
            .anyMatch(t -> t.mipmaps() && t.isSrgb(ColorSpace.GAMMA));
  }

  private static void compare(LongFunction<Scene> scenes) {
    long first = Long.getLong("doodle.firstSeed", 0);
    int count = Integer.getInteger("doodle.scenes", 60);
    List<String> failures = new ArrayList<>();
    int identical = 0;
    try (GlContext gl = GlContext.forTest()) {
      Gpu gpu = gl.profileForTest();
      for (long seed = first; seed < first + count; seed++) {
        Scene scene = scenes.apply(seed);
        GlFrame drawn = GlRenderer.render(gl, scene);
        int[] found = drawn.rawPixels();
        String difference = Frames.difference(scene.render(gpu).rawPixels(), found, scene.width());
        if (!Arrays.equals(drawn.vertices(), Renderer.of(gpu).clipPositions(scene.drawList()))) {
          failures.add("seed " + seed + ": the vertices differ");
        } else if (difference.isEmpty()) {
          identical++;
        } else if (!anotherProcessorCouldDraw(scene.drawList(), gpu, found)) {
          failures.add("seed " + seed + ", " + RandomScenes.kind(seed) + ": " + difference);
        }
      }
      System.out.printf(
          "%s: %d of %d frames identical to %s%n", gl.device(), identical, count, gpu);
    }
    assertThat(failures).as("replay with -Ddoodle.firstSeed=SEED -Ddoodle.scenes=1").isEmpty();
  }

  /** Whether each channel is within the bounds of sRGB encoding. In gamma space they are equal. */
  private static boolean anotherProcessorCouldDraw(DrawList list, Gpu gpu, int[] found) {
    PlainRasterizer plain = PlainRasterizer.of(list, gpu);
    Blender blender = Profile.of(gpu).blender();
    for (int i = 0; i < found.length; i++) {
      int least = plain.clear();
      int most = least;
      for (Hit hit : plain.hits(i % list.width(), i / list.width())) {
        BlendFactors blend = list.draws().get(hit.triangle().draw()).blendFactors();
        least = blender.blendBound(plain.shade(hit), least, blend, list.colorSpace(), -1);
        most = blender.blendBound(plain.shade(hit), most, blend, list.colorSpace(), 1);
      }
      for (int shift = 0; shift < 32; shift += 8) {
        int channel = found[i] >>> shift & 255;
        if (channel < (least >>> shift & 255) || channel > (most >>> shift & 255)) {
          return false;
        }
      }
    }
    return true;
  }
}
