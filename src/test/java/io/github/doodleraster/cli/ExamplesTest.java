package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.Programs;
import io.github.doodleraster.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs each of the examples in its real engine, as its README says. */
@Tag("live")
class ExamplesTest {
  /** A first run downloads libGDX. */
  private static final int PATIENCE_MINUTES = 10;

  @TempDir static Path folder;

  /** The jar is not packaged yet, and an installed one may be stale. */
  @BeforeAll
  static void packTheClasses() {
    String[] words = {"-cf", folder.resolve("classes.jar").toString(), "-C", "target/classes", "."};
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, words))
        .isZero();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "libgdx, mvn xvfb-run,      noise-scale,    0",
    "godot,  godot3 xvfb-run,   hash-uncentred, 0",
    "love,   love xvfb-run,     time-floor,     0",
    "three,  node npm chromium, time-all-axes,  0",
    "webgpu, node chromium,     straight-alpha, 0",
    "lwjgl,  mvn,               time-unsnapped, 1"
  })
  void matchesAndItsBrokenVersionIsExplained(
      String name, String programs, String cause, int statusWhenBroken) throws Exception {
    need(programs.split(" "));
    if (name.equals("lwjgl")) {
      GlContext.forTest().close();
    }

    Path out = Files.createTempDirectory(folder, name + " ");
    draw(name, out, 0);
    Run right = compare(out);
    assertThat(right.status()).as("%s", right).isZero();

    if (!name.equals("lwjgl")) { // Its own test has asked the device for its sines.
      Run.of("probe", out.resolve("scene.json"), "-o", out.resolve("arguments.f32"));
      draw(name, out, 0);
      Run probed = compare(out, "--sines", out.resolve("sines.png"));
      assertThat(probed.status()).as("%s", probed).isZero();
    }

    draw(name, out, statusWhenBroken, "examples/sprout.png", "--broken");
    Run broken = compare(out);
    assertThat(broken.status()).as("%s", broken).isEqualTo(1);
    assertThat(broken.out()).containsPattern("\"causes\": *\\[[^]]*\"" + cause + "\"");
  }

  @Test
  void theJavaExamplesUseOnlyExportedPackages() throws IOException {
    String module = Files.readString(Path.of("src/main/java/module-info.java"));
    Pattern mention = Pattern.compile("(io\\.github\\.doodleraster[.a-z]*)\\.[A-Z]");
    List<String> used = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("examples"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        mention.matcher(Files.readString(file)).results().forEach(m -> used.add(m.group(1)));
      }
    }
    assertThat(used).isNotEmpty().allMatch(name -> module.contains("exports " + name + ";"));
  }

  private static void need(String... programs) {
    Needs.available(
        System.getProperty("os.name").equals("Linux")
            && System.getProperty("os.arch").equals("amd64"),
        "Linux on x86-64, where llvmpipe and SwiftShader have profiles");
    Stream.of(programs).forEach(Programs::need);
  }

  /** Runs an example's script, which must end with this status. */
  private static void draw(String name, Path out, int status, String... arguments)
      throws Exception {
    Path log = out.resolve("log");
    ProcessBuilder script = new ProcessBuilder("examples/" + name + "/run", out.toString());
    script.command().addAll(List.of(arguments));
    script.environment().put("DOODLE_JAR", folder.resolve("classes.jar").toString());
    Process process = script.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    assertThat(process.waitFor())
        .as("%s printed:%n%s", script.command(), Files.readString(log))
        .isEqualTo(status);
  }

  private static Run compare(Path out, Object... options) {
    Stream<Object> words =
        Stream.of("compare", out.resolve("scene.json"), out.resolve("frame.png"), "--json");
    return Run.of(Stream.concat(words, Stream.of(options)).toArray());
  }
}
