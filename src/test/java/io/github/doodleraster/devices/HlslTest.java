package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gl.Hlsl;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the Unity shader's arithmetic through OpenGL. */
@Tag("live")
class HlslTest {
  @TempDir Path folder;

  @Test
  void drawsWhatTheReferenceDraws() throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      Gpu gpu = gl.profileForTest();
      Device device = new GlDevice(gl, Hlsl.compile(folder)::inPlaceOf);
      for (String name :
          List.of("base", "after-a-day", "no-snap", "diffuse-snap", "portable", "portable-loop")) {
        Scene scene = LiveScenes.all().get(name);
        GlFrame frame = device.draw(List.of(new Device.Job(scene, Glsl::shipped))).get(0);
        assertThat(frame.vertices())
            .as(name)
            .isEqualTo(Renderer.of(gpu).clipPositions(scene.drawList()));
        assertThat(frame.rawPixels()).as(name).isEqualTo(scene.render(gpu).rawPixels());
      }
    }
  }

  @Test
  void thePortableHashEqualsJavas() throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      Device device = new GlDevice(gl, Hlsl.compile(folder)::inPlaceOf);
      assertThat(MillionInputs.on(device)).isEqualTo(MillionInputs.inJava());
    }
  }
}
