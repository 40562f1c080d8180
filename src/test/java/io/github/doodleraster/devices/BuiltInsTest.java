package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Chromium;
import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gpu.Gpu;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** GLSL's built-in functions on real devices against each profile's arithmetic, bit for bit. */
class BuiltInsTest {
  /**
   * An expression, and the CRC-32 of the little-endian floats that an H100 gave in either stage.
   */
  private record Case(String glsl, BuiltIns.Function java, int onH100) {}

  private static final List<Case> CASES =
      List.of(
          new Case("sin(x)", (gpu, x, a, b, t) -> gpu.sin(x), 0x724e367f),
          new Case("cos(x)", (gpu, x, a, b, t) -> gpu.cos(x), 0x572a7a5f),
          new Case("floor(x)", (gpu, x, a, b, t) -> gpu.floor(x), 0xe4edbc78),
          new Case("mix(a, b, t)", (gpu, x, a, b, t) -> gpu.mix(a, b, t), 0x565cfa00),
          new Case(
              "smoothstep(min(a, b), max(a, b), t)",
              (gpu, x, a, b, t) -> gpu.smoothstep(Math.min(a, b), Math.max(a, b), t),
              0x89837e81),
          new Case(
              "smoothstep(0.0, 1.0, t)", (gpu, x, a, b, t) -> gpu.smoothstep(0, 1, t), 0x9c51de01));

  @Test
  @Tag("live")
  void theMachinesOwnDeviceComputesAsItsProfile() throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      compare(GlDevice.of(gl), gl.profileForTest());
    }
  }

  @Test
  @Tag("live")
  void soDoesSwiftShader(@TempDir Path folder) throws IOException {
    compare(new Chromium(folder), Gpu.SWIFTSHADER);
  }

  @Test
  void theNvidiaProfileComputesWhatTheCardDid() {
    for (Case each : CASES) {
      ByteBuffer bytes = ByteBuffer.allocate(4 * BuiltIns.COUNT).order(ByteOrder.LITTLE_ENDIAN);
      bytes.asFloatBuffer().put(BuiltIns.inJava(Gpu.NVIDIA.arithmetic(), each.java()));
      CRC32 crc = new CRC32();
      crc.update(bytes);
      assertThat((int) crc.getValue()).as(each.glsl()).isEqualTo(each.onH100());
    }
  }

  private static void compare(Device device, Gpu gpu) throws IOException {
    for (Case each : CASES) {
      float[] expected = BuiltIns.inJava(gpu.arithmetic(), each.java());
      assertThat(Arrays.mismatch(expected, BuiltIns.inVertexShader(device, each.glsl())))
          .as("the first counter at which %s differs in a vertex shader", each.glsl())
          .isEqualTo(-1);
      assertThat(Arrays.mismatch(expected, BuiltIns.inFragmentShader(device, each.glsl())))
          .as("the first counter at which %s differs in a fragment shader", each.glsl())
          .isEqualTo(-1);
    }
  }
}
