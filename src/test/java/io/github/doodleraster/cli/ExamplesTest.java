package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.Programs;
import io.github.doodleraster.testing.Needs;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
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

  /**
   * The places are those of the tinted sprite, of both panels, and of the two that wobble. The game
   * as it is runs in {@code .ci/readme}, against the installed jar.
   */
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "tint,    tint,        112, 116, 88,  88",
    "scissor, scissor,     208, 12,  104, 216",
    "clock,   time-frozen, 8,   116, 192, 104"
  })
  void aBrokenLibgdxGameFailsWithItsCauseAndPlace(
      String mode, String cause, int x, int y, int width, int height) throws Exception {
    need("mvn", "xvfb-run");
    Path out = Files.createTempDirectory(folder, "libgdx ");
    draw("libgdx", out, 1, "--broken=" + mode);
    String log = Files.readString(out.resolve("log"));
    assertThat(Pattern.compile("cause: (\\S+)\\.").matcher(log).results().map(m -> m.group(1)))
        .as(log)
        .containsOnly(cause);
    Matcher box = Pattern.compile("within (\\d+) x (\\d+) from \\((\\d+), (\\d+)").matcher(log);
    assertThat(box.find()).as(log).isTrue();
    int[] n = IntStream.of(3, 4, 1, 2).map(group -> Integer.parseInt(box.group(group))).toArray();
    Rectangle wrong = new Rectangle(n[0], n[1], n[2], n[3]);
    assertThat(new Rectangle(x, y, width, height).contains(wrong)).as(log).isTrue();
  }

  /**
   * A script in place of the example's main one draws a frame for each setting. It leaves
   * NAME.scene.json and its files; or NAME.refused, with the exporter's message, where NAME is what
   * that must mention.
   */
  @ParameterizedTest(name = "{0}")
  @CsvSource({"three, node npm chromium, main.js, 18, 10", "love, love xvfb-run, main.lua, 13, 11"})
  void eachSettingMatchesOrIsRefusedByName(
      String name, String programs, String main, int matching, int refused) throws Exception {
    need(programs.split(" "));
    Path out = Files.createTempDirectory(folder, name + " ");
    Path settings = Path.of(getClass().getResource("settings/" + main).toURI());
    Path copy = Files.createTempDirectory(folder, "examples");
    Programs.run(new ProcessBuilder("cp", "-R", "examples/.", copy.toString()), out);
    Files.copy(settings, copy.resolve(name).resolve(main), StandardCopyOption.REPLACE_EXISTING);
    run(copy.resolve(name), out, 0);
    List<Path> scenes = filesIn(out, ".scene.json");
    assertThat(scenes).hasSize(matching);
    assertThat(scenes)
        .allSatisfy(
            scene -> {
              Run run =
                  Run.of("compare", scene, scene.toString().replace("scene.json", "frame.png"));
              assertThat(run.status()).as("%s", run).isZero();
            });
    assertThat(filesIn(out, ".refused"))
        .hasSize(refused)
        .allSatisfy(
            file ->
                assertThat(file)
                    .content()
                    .contains("a scene cannot describe")
                    .contains(file.getFileName().toString().replace(".refused", "")));
  }

  private static List<Path> filesIn(Path out, String ending) throws IOException {
    try (Stream<Path> files = Files.list(out)) {
      return files.filter(file -> file.toString().endsWith(ending)).toList();
    }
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
    run(Path.of("examples", name), out, status, arguments);
  }

  private static void run(Path example, Path out, int status, String... arguments)
      throws Exception {
    Path log = out.resolve("log");
    ProcessBuilder script = new ProcessBuilder(example.resolve("run").toString(), out.toString());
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
