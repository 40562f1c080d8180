package io.github.doodleraster.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.testing.Frames;
import io.github.doodleraster.testing.Needs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Frames and vertices that real devices gave. */
class CapturesTest {
  private static final int SCENES = 27;

  @ParameterizedTest
  @CsvSource({
    "h100, nvidia, OPENGL",
    "mesa22, llvmpipe-22, OPENGL",
    "mesa26, llvmpipe-26, OPENGL",
    "vulkan/h200, nvidia, VULKAN",
    "vulkan/lavapipe, llvmpipe-22, VULKAN",
    "vulkan/swiftshader, swiftshader, VULKAN"
  })
  void everyVertexAndEveryByteIsReproduced(String device, String profile, Api api)
      throws IOException {
    Renderer renderer = Renderer.of(Gpu.named(profile).withApi(api));
    Path folder = Needs.shared("captures/" + device);
    List<Path> scenes;
    try (Stream<Path> files = Files.list(Needs.shared("captures/scenes"))) {
      scenes = files.filter(file -> file.toString().endsWith(".json")).sorted().toList();
    }
    assertThat(scenes).hasSize(SCENES);
    for (Path file : scenes) {
      String name = file.getFileName().toString().replace(".json", "");
      DrawList list = SceneFiles.read(file).drawList();
      float[] positions = renderer.clipPositions(list);
      ByteBuffer bits = ByteBuffer.allocate(4 * positions.length).order(ByteOrder.LITTLE_ENDIAN);
      bits.asFloatBuffer().put(positions);
      byte[] captured = Files.readAllBytes(folder.resolve(name + ".clip.f32"));
      assertThat(Arrays.mismatch(captured, bits.array()))
          .as("the first byte of the vertices of %s to differ", name)
          .isEqualTo(-1);
      int[] pixels = ImageFiles.read(folder.resolve(name + ".png")).texels();
      assertThat(Frames.difference(pixels, renderer.render(list).rawPixels(), list.width()))
          .as(name)
          .isEmpty();
    }
  }
}
