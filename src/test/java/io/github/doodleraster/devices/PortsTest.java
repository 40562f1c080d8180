package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.doodleraster.devices.Ports.Mistaken;
import io.github.doodleraster.gl.Chromium;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.verify.Mistake;
import io.github.doodleraster.verify.Verdict;
import io.github.doodleraster.verify.Verdict.Outcome;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Runs every port, right and wrong, on each device, and checks the verdicts. */
@Tag("slow")
class PortsTest {
  /** 157 ulp short of the device's sine: 0.94e-5, for sines above 0.5. */
  private static final String OFF_SINE =
      """
      float offSine(float x) {
          float s = sin(x);
          return abs(s) < 0.001 ? s : intBitsToFloat(floatBitsToInt(s) - 157);
      }
      """;

  @TempDir Path folder;

  private final List<DynamicTest> checks = new ArrayList<>();

  @TestFactory
  List<DynamicTest> recordedOnNvidia() throws URISyntaxException {
    checkByProfile(new Recording(Path.of(getClass().getResource("nvidia").toURI())), Gpu.NVIDIA);
    return checks;
  }

  @TestFactory
  @Tag("live")
  List<DynamicTest> onThisMachinesDevice() throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      Recording recording = Recording.of(GlDevice.of(gl), folder);
      Optional<Gpu> profile = gl.profile();
      if (profile.isPresent()) {
        checkByProfile(recording, profile.get());
      } else {
        System.err.println("No profile fits " + gl.device() + "; checking it by its own sines.");
        checkBySines(recording);
      }
    }
    return checks;
  }

  @TestFactory
  @Tag("live")
  List<DynamicTest> onSoftpipe() throws IOException {
    checkBySines(Recording.onSoftpipe(folder, List.of()));
    return checks;
  }

  @TestFactory
  @Tag("live")
  List<DynamicTest> onSwiftShader() throws IOException {
    Recording recording = Recording.of(new Chromium(folder), folder);
    assertThat(recording.device()).contains("SwiftShader");
    checkBySines(recording);
    return checks;
  }

  @TestFactory
  @Tag("live")
  List<DynamicTest> withTheSineSlightlyOff() throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      Recording recording = Recording.of(new GlDevice(gl, PortsTest::withOffSine), folder);
      Port port = Ports.shipped().get(0);
      check(
          "cannot tell without its sines",
          () ->
              expect(Outcome.UNKNOWN, Verifier.of(port.meant()).compare(recording.capture(port))));
      checkBySines(recording);
    }
    return checks;
  }

  private static Glsl withOffSine(Glsl glsl) {
    String vertex = glsl.vertex().replace("sin(", "offSine(").replaceFirst("\n", "\n" + OFF_SINE);
    return new Glsl(vertex, glsl.fragment());
  }

  private void checkByProfile(Recording recording, Gpu gpu) {
    checkPortableHash(recording);
    for (Port port : Ports.shipped()) {
      check(port + " is bit-exact", () -> assertExact(recording, port, gpu));
    }
    for (Port port : rightPorts()) {
      check(
          port + " matches with no device named",
          () -> {
            Verdict verdict = Verifier.of(port.meant()).compare(recording.capture(port));
            expect(Outcome.MATCH, verdict);
            assertThat(verdict.isExact()).as("%s", verdict).isTrue();
          });
    }
    for (Mistaken mistake : Ports.mistakes()) {
      Port port = mistake.port();
      Verifier any = Verifier.of(port.meant());
      check(
          port + " is caught",
          () -> {
            expect(Outcome.MISMATCH, mistake, any.withGpu(gpu).compare(recording.capture(port)));
            expect(withNoDeviceNamed(mistake), mistake, any.compare(recording.capture(port)));
          });
    }
  }

  private void checkBySines(Recording recording) throws IOException {
    checkPortableHash(recording);
    for (Port port : rightPorts()) {
      if (recording.device().startsWith("softpipe") && port.name().equals("default-snap")) {
        check(port + " has exact vertices", () -> assertExactVertices(recording, port));
      } else {
        check(
            port + " matches",
            () ->
                expect(Outcome.MATCH, recording.withSines(port).compare(recording.capture(port))));
      }
    }
    for (Mistaken mistake : Ports.mistakes()) {
      Port port = mistake.port();
      check(
          port + " is caught",
          () ->
              expect(
                  withNoDeviceNamed(mistake),
                  mistake,
                  recording.withSines(port).compare(recording.capture(port))));
    }
  }

  private void checkPortableHash(Recording recording) {
    check(
        "the portable hash equals Java's on a million inputs",
        () -> assertThat(recording.portableDigest()).isEqualTo(MillionInputs.inJava()));
  }

  private static void assertExact(Recording recording, Port port, Gpu gpu) throws IOException {
    // TextureHash divides a texel by 255, where llvmpipe multiplies by the reciprocal.
    if (gpu == Gpu.NVIDIA || !port.name().equals("noise-texture")) {
      assertThat(recording.vertices(port))
          .isEqualTo(Renderer.of(gpu).clipPositions(port.meant().drawList()));
    }
    // llvmpipe's sRGB encoding depends on the processor; the verifier bounds that.
    if (gpu == Gpu.NVIDIA || !port.name().equals("linear")) {
      assertThat(ImageFiles.read(recording.image(port)).texels())
          .isEqualTo(port.meant().render(gpu).rawPixels());
    }
  }

  /**
   * Softpipe walks edges in floats, and leaves out some pixels whose centres lie exactly on a
   * shared edge. Pixel snap makes such edges, and the verifier rightly refuses the holes.
   */
  private static void assertExactVertices(Recording recording, Port port) throws IOException {
    Verifier verifier = recording.withSines(port).withVertices(recording.vertices(port));
    assertThat(verifier.compare(recording.capture(port)).toString()).contains("are bit-exact");
  }

  private static List<Port> rightPorts() {
    return Stream.concat(Ports.shipped().stream(), Ports.respellings().stream()).toList();
  }

  private static void expect(Outcome outcome, Verdict verdict) {
    assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(outcome);
  }

  private static void expect(Outcome outcome, Mistaken mistake, Verdict verdict) {
    expect(outcome, verdict);
    List<String> causes = verdict.causes().stream().map(Mistake::id).toList();
    if (mistake.cause().isEmpty()) {
      assertThat(causes).as("%s", verdict).isEmpty();
    } else {
      assertThat(causes).as("%s", verdict).contains(mistake.cause());
    }
  }

  private void check(String name, Executable check) {
    checks.add(dynamicTest(name, () -> assertAll(name, check)));
  }

  /** A mistyped constant looks like an unknown device's sine, or a constant that it folded. */
  private static Outcome withNoDeviceNamed(Mistaken mistake) {
    return mistake.cause().isEmpty() ? Outcome.UNKNOWN : Outcome.MISMATCH;
  }
}
