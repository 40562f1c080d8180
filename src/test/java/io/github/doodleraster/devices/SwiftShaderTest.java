package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Chromium;
import io.github.doodleraster.gl.Device.Job;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.testing.Frames;
import io.github.doodleraster.testing.RandomScenes;
import io.github.doodleraster.testing.StateScenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Random scenes in Chromium's WebGL 2 against the profile, all in one launch of the browser. {@code
 * -Ddoodle.scenes=1000} runs more of each family, and {@code -Ddoodle.firstSeed=N} starts from a
 * failing one.
 */
@Tag("live")
class SwiftShaderTest {
  private static final List<Family> FAMILIES =
      List.of(
          new Family("scene", RandomScenes::scene, 200),
          new Family("extreme", RandomScenes::extreme, 100),
          new Family("mixed", StateScenes::mixed, 450));

  private record Family(String name, LongFunction<Scene> scenes, int count) {}

  @Test
  void theDeviceDrawsWhatItsProfileDraws(@TempDir Path folder) throws IOException {
    Chromium device = new Chromium(folder);
    long first = Long.getLong("doodle.firstSeed", 0);
    Map<String, Job> jobs = new LinkedHashMap<>();
    for (Family family : FAMILIES) {
      int count = Integer.getInteger("doodle.scenes", family.count());
      for (long seed = first; seed < first + count; seed++) {
        Scene scene = family.scenes().apply(seed);
        if (Chromium.canDraw(scene)) {
          jobs.put(
              family.name() + " " + seed,
              new Job(scene, draw -> Glsl.shipped(draw, device.dialect())));
        }
      }
    }
    List<GlFrame> frames = device.draw(List.copyOf(jobs.values()));
    List<String> failures = new ArrayList<>();
    int next = 0;
    for (Map.Entry<String, Job> job : jobs.entrySet()) {
      String difference = difference(job.getValue().list(), frames.get(next++));
      if (!difference.isEmpty()) {
        failures.add(job.getKey() + ": " + difference);
      }
    }
    System.out.printf("SwiftShader: %d of %d frames identical%n", next - failures.size(), next);
    assertThat(failures).as("replay with -Ddoodle.firstSeed=SEED -Ddoodle.scenes=1").isEmpty();
  }

  /**
   * It drops a triangle whose x, y or z is not finite, but does not look at w. What it draws for w
   * = -infinity is not modelled.
   */
  @Test
  void evenWhereWIsNotFinite(@TempDir Path folder) throws IOException {
    Chromium device = new Chromium(folder);
    Scene scene = LiveScenes.BASE.withSprites(LiveScenes.BASE.sprites().subList(1, 2));
    List<Float> values = List.of(Float.NaN, Float.POSITIVE_INFINITY);
    List<Job> jobs = new ArrayList<>();
    for (float w : values) {
      // The time is in the sum so that the compiler cannot fold it.
      String spoil =
          "if (gl_VertexID == 3) q.w = intBitsToFloat("
              + Float.floatToIntBits(w)
              + " + int(time / 100.0));";
      jobs.add(
          new Job(
              scene,
              draw ->
                  Glsl.shipped(draw, device.dialect())
                      .replacing("gl_Position = q;", spoil + "gl_Position = q;")));
    }
    List<GlFrame> frames = device.draw(jobs);
    Draw draw = scene.drawList().draws().get(0);
    for (int i = 0; i < values.size(); i++) {
      float w = values.get(i);
      Draw spoiled =
          draw.withVertexStage(
              draw.vertexStage().andThen((v, gpu) -> v.w = v.index == 3 ? w : v.w));
      int[] expected =
          Renderer.of(Gpu.SWIFTSHADER)
              .render(scene.drawList().withDraws(List.of(spoiled)))
              .rawPixels();
      assertThat(Frames.difference(expected, frames.get(i).rawPixels(), scene.width()))
          .as("w = %s", w)
          .isEmpty();
    }
  }

  private static String difference(DrawList list, GlFrame drawn) {
    float[] vertices = Renderer.of(Gpu.SWIFTSHADER).clipPositions(list);
    if (!Arrays.equals(drawn.vertices(), vertices)) {
      return "the vertices differ";
    }
    int[] expected = Renderer.of(Gpu.SWIFTSHADER).render(list).rawPixels();
    return Frames.difference(expected, drawn.rawPixels(), list.width());
  }
}
