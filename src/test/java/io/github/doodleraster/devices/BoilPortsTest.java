package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Chromium;
import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.Device.Job;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.GlRenderer;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.testing.BoilScenes;
import io.github.doodleraster.testing.Frames;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verdict;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The boil on real devices, byte for byte: {@code boil.frag}, and a port that shares no code. */
class BoilPortsTest {
  private static final Path FOLDER =
      Path.of("src/test/resources/io/github/doodleraster/devices/boil");
  private static final List<String> SCENE_FILES = List.of("rand", "portable", "wobbling");

  @Test
  @Tag("live")
  void theMachinesOwnDeviceDrawsWhatItsProfileDraws() throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      // llvmpipe's sRGB encoding varies with the processor.
      compare(GlDevice.of(gl), gl.profileForTest(), List.of(ColorSpace.GAMMA));
    }
  }

  @Test
  @Tag("live")
  void soDoesSwiftShader(@TempDir Path folder) throws IOException {
    compare(new Chromium(folder), Gpu.SWIFTSHADER, List.of(ColorSpace.values()));
  }

  @Test
  @Tag("live")
  void aRightPortableBoilMatchesUnderAnyFilter() {
    List<UnaryOperator<Texture>> filters =
        List.of(
            t -> t.withFilter(Filter.NEAREST),
            t -> t.withFilters(Filter.NEAREST, Filter.BILINEAR),
            t -> t.withMipmaps(true));
    try (GlContext gl = GlContext.forTest()) {
      for (UnaryOperator<Texture> filter : filters) {
        Scene scene =
            LiveScenes.each(
                LiveScenes.texturing(filter),
                s ->
                    s.withDoodle(s.doodle().withNoiseScale(0))
                        .withFragmentStage(Boil.DEFAULT.withPortable(true)));
        GlFrame frame = GlRenderer.render(gl, scene);
        Verdict verdict =
            Verifier.of(scene)
                .compare(Capture.ofReadPixels(frame.pixels(), frame.width(), frame.height()));
        assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Verdict.Outcome.MATCH);
      }
    }
  }

  /** Recorded on an H100. If a frame differs, the code is wrong: never compute one again. */
  @Test
  void theNvidiaProfileDrawsWhatTheCardDrew() throws IOException {
    for (String name : SCENE_FILES) {
      Scene scene = SceneFiles.read(FOLDER.resolve(name + ".json"));
      int[] drawn = ImageFiles.read(FOLDER.resolve(name + "-nvidia.png")).texels();
      assertThat(difference(scene.drawList(), Gpu.NVIDIA, drawn)).as(name).isEmpty();
    }
    List<String> checksums = Files.readAllLines(FOLDER.resolve("nvidia.crc32"));
    int count = Math.min(checksums.size(), Integer.getInteger("doodle.recordedScenes", 100));
    for (int seed = 0; seed < count; seed++) {
      assertThat(Frames.crc32(BoilScenes.scene(seed).render(Gpu.NVIDIA).rawPixels()))
          .as("seed %d", seed)
          .isEqualTo(checksums.get(seed));
    }
  }

  private static void compare(Device device, Gpu gpu, List<ColorSpace> spaces) throws IOException {
    String port = Files.readString(FOLDER.resolve("port.frag"));
    Map<String, Job> jobs = new LinkedHashMap<>();
    for (String name : SCENE_FILES) {
      Scene scene = SceneFiles.read(FOLDER.resolve(name + ".json"));
      jobs.put(name, new Job(scene, draw -> Glsl.shipped(draw, device.dialect())));
      jobs.put(name + ", ported", new Job(scene, draw -> ported(draw, device, port)));
    }
    for (int seed = 0; seed < Integer.getInteger("doodle.scenes", 40); seed++) {
      Scene scene = BoilScenes.scene(seed);
      if (spaces.contains(scene.colorSpace())) {
        jobs.put("seed " + seed, new Job(scene, draw -> Glsl.shipped(draw, device.dialect())));
      }
    }
    List<GlFrame> frames = device.draw(List.copyOf(jobs.values()));
    int next = 0;
    for (Map.Entry<String, Job> job : jobs.entrySet()) {
      int[] drawn = frames.get(next++).rawPixels();
      assertThat(difference(job.getValue().list(), gpu, drawn)).as(job.getKey()).isEmpty();
    }
  }

  /** The port's text after the version and the macros of the shipped shader. */
  private static Glsl ported(Draw draw, Device device, String port) {
    Glsl shipped = Glsl.shipped(draw, device.dialect());
    String header = shipped.fragment().substring(0, shipped.fragment().indexOf("//"));
    return new Glsl(shipped.vertex(), header + port);
  }

  private static String difference(DrawList list, Gpu gpu, int[] drawn) {
    return Frames.difference(Renderer.of(gpu).render(list).rawPixels(), drawn, list.width());
  }
}
