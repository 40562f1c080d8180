package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.devices.GameShader.Fault;
import io.github.doodleraster.gl.Chromium;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.GlRenderer;
import io.github.doodleraster.gl.Softpipe;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Shaders;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.Frames;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verdict;
import io.github.doodleraster.verify.Verdict.Outcome;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Stages of a user's own against real devices, none of which is named. A verdict that is not exact
 * takes seconds, so only some are asked for, unless {@code -Ddoodle.everyVerdict=true}.
 */
class GameShadersTest {
  /** Recorded on an H200. If a frame differs, the code is wrong: never compute one again. */
  private static final Path NVIDIA =
      Path.of("src/test/resources/io/github/doodleraster/devices/stages/nvidia");

  private static final int SCENES = Integer.getInteger("doodle.scenes", 15);

  @TempDir Path folder;

  @Test
  void nvidiasRightFramesAreExactAndItsWrongOnesNeverMatch() throws IOException {
    assertExact(NVIDIA, Gpu.NVIDIA, Integer.getInteger("doodle.recordedScenes", 20));
    assertFaultsShow(NVIDIA, "grain-(missing|half)|haze-weak|pixelate-fine");
  }

  @Test
  @Tag("slow")
  void norDoASolidColourAndAThresholdThatIsALittleOff() throws IOException {
    assertFaultsShow(NVIDIA, "outline-magenta|sdf-0.51");
  }

  @Test
  @Tag("live")
  void soAreThoseOfTheMachinesOwnDevice() throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      StageRecorder.record(GlDevice.of(gl), folder, SCENES, List.of());
      assertExact(folder, gl.profileForTest(), SCENES);
    }
    assertFaultsShow(folder, "grass-unshaded|ripple-weak");
  }

  @Test
  @Tag("live")
  void soAreSwiftShaders() throws IOException {
    StageRecorder.record(new Chromium(folder), folder, SCENES, List.of());
    assertExact(folder, Gpu.SWIFTSHADER, SCENES);
    assertFaultsShow(folder, "shock-flat|palette-other-row");
  }

  @Test
  @Tag("live")
  void softpipesRightFramesMatchWithinBoundsAndItsWrongOnesNever() throws IOException {
    Softpipe.run(StageRecorder.class, folder, List.of(0));
    for (GameShader shader : GameShaders.all()) {
      if (isChosen(shader.name(), "dissolve|grain")) {
        Verdict verdict = compare(shader, folder, shader.name());
        assertThat(verdict.isMatch()).as("%s: %s", shader, verdict).isTrue();
      }
    }
    assertFaultsShow(folder, "grain-(half|dark)");
  }

  /** llvmpipe draws half a pixel past it. */
  @Test
  @Tag("live")
  void aMultisampledScissorIsNotBlamed() {
    Sprite white =
        Sprite.of(Texture.of(1, 1, new int[] {-1}))
            .withScale(40, 40)
            .withDoodle(Doodle.of(0, 0.2f));
    Scene scene = Scene.of(16, 12, white.withScissor(3, 2, 9, 7)).withSamples(4);
    try (GlContext gl = GlContext.forTest()) {
      GlFrame frame = GlRenderer.render(gl, scene);
      Verdict verdict =
          Verifier.of(scene)
              .withGpu(gl.profileForTest())
              .compare(Capture.ofReadPixels(frame.pixels(), frame.width(), frame.height()));
      assertThat(verdict.isMatch()).as("%s", verdict).isTrue();
    }
  }

  private static void assertExact(Path recording, Gpu gpu, int scenes) throws IOException {
    Renderer renderer = Renderer.of(gpu);
    for (GameShader shader : GameShaders.all()) {
      Verdict verdict = compare(shader, recording, shader.name());
      assertThat(verdict.isMatch()).as("%s: %s", shader, verdict).isTrue();
      assertThat(verdict.isExact() || !renderer.isExact(shader.list()))
          .as("%s: %s", shader, verdict)
          .isTrue();
    }
    for (StageScenes kind : StageScenes.values()) {
      List<String> sums = Files.readAllLines(StageRecorder.checksums(recording, kind));
      for (int seed = 0; seed < Math.min(scenes, sums.size()); seed++) {
        DrawList list = kind.job(seed, Shaders.GLSL_330).list();
        if (renderer.isExact(list)) {
          assertThat(Frames.crc32(renderer.render(list).rawPixels()))
              .as("%s, seed %d", kind, seed)
              .isEqualTo(sums.get(seed));
        }
      }
    }
  }

  private static void assertFaultsShow(Path recording, String sample) throws IOException {
    for (GameShader shader : GameShaders.all()) {
      for (Fault fault : shader.faults()) {
        if (isChosen(fault.name(), sample)) {
          Verdict verdict = compare(shader, recording, fault.name());
          assertThat(verdict.isMatch()).as("%s: %s", fault, verdict).isFalse();
          if (fault.isPlain()) {
            assertThat(verdict.outcome()).as("%s: %s", fault, verdict).isEqualTo(Outcome.MISMATCH);
            assertThat(verdict.worstPixel()).as("%s", fault).isPresent();
          }
        }
      }
    }
  }

  private static boolean isChosen(String name, String sample) {
    return Boolean.getBoolean("doodle.everyVerdict") || name.matches(sample);
  }

  private static Verdict compare(GameShader shader, Path recording, String frame)
      throws IOException {
    return Verifier.of(shader.list()).compare(Capture.read(recording.resolve(frame + ".png")));
  }
}
