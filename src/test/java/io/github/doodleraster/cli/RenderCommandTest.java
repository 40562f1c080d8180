package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.testing.Movie;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RenderCommandTest {
  private static final int MAGENTA = 0xffff00c8;

  @TempDir Path folder;
  private Path image;
  private Path scene;
  private Path png;
  private Path gif;

  @BeforeEach
  void writeInputs() throws IOException {
    image =
        Files.write(
            folder.resolve("art1.png"), Png.bytes(16, 16, new Random(1).ints(256).toArray()));
    scene =
        Files.writeString(
            folder.resolve("scene.json"),
            """
            {"version": 1, "width": 24, "height": 20, "sprites": [{"texture": "art1.png"}]}
            """);
    png = folder.resolve("out.png");
    gif = folder.resolve("out.gif");
  }

  @Test
  void aRealDeviceDrawsThroughVulkan() throws IOException {
    Path vertices = folder.resolve("v.f32");
    DrawList list = SceneFiles.read(scene).drawList();
    Renderer lavapipe = Renderer.of(Gpu.LLVMPIPE_22.withApi(Api.VULKAN));
    render(scene, png, "--gpu=llvmpipe-22", "--api=vulkan", "--raw", "--vertices", vertices)
        .isQuiet();
    assertThat(Movie.still(png)).isEqualTo(lavapipe.render(list).rawPixels());
    assertThat(FloatFile.read(vertices))
        .isEqualTo(lavapipe.clipPositions(list))
        .isNotEqualTo(Renderer.of(Gpu.LLVMPIPE_22).clipPositions(list));
  }

  @Test
  void aSceneGivesTheLibrarysBytesAndVertices() throws IOException {
    Path vertices = folder.resolve("v.f32");
    DrawList list = SceneFiles.read(scene).withTime(-1.5f).drawList();
    for (Gpu gpu : Gpu.all()) {
      render(scene, png, "--gpu", gpu.name(), "--time", "-1.5", "--raw", "--vertices", vertices)
          .isQuiet();
      assertThat(Movie.still(png)).isEqualTo(Renderer.of(gpu).render(list).rawPixels());
      assertThat(FloatFile.read(vertices)).isEqualTo(Renderer.of(gpu).clipPositions(list));
    }
    render(scene, png, "--time=-1.5", "--threads", 3).isQuiet();
    assertThat(Movie.still(png))
        .isEqualTo(Renderer.of(Gpu.IEEE).render(list).toImage().getRGB(0, 0, 24, 20, null, 0, 24));
  }

  @Test
  void theOutputsNameChoosesTheFormat() throws IOException {
    render(scene, folder.resolve("A.GIF")).isQuiet();
    assertThat(Movie.gif(folder.resolve("A.GIF")).images()).hasSize(10);
    render(scene, folder.resolve("a.apng")).isQuiet();
    assertThat(Movie.apng(folder.resolve("a.apng")).images()).hasSize(10);
    render(scene, png, "--duration", 1).isQuiet();
    assertThat(Movie.apng(png).images()).hasSize(5);
    render(scene, folder.resolve("f%02d.png"), "--fps", 3, "--duration", 1).isQuiet();
    assertThat(folder.toFile().list())
        .filteredOn(name -> name.startsWith("f"))
        .containsOnly("f00.png", "f01.png", "f02.png");
  }

  @Test
  void aSceneIsKnownByItsContentToo() throws IOException {
    Path other =
        Files.writeString(
            folder.resolve("scene.txt"), Files.readString(scene), StandardCharsets.UTF_16);
    render(other, png).isQuiet();
    assertThat(Movie.still(png)).hasSize(24 * 20);
  }

  @Test
  void theStepsAndTheSnapSetHowOftenThePictureChanges() throws IOException {
    assertThat(movie("--step", "shift").images()).hasSize(1);
    assertThat(movie("--step", "distortion").images()).hasSize(1);
    assertThat(movie("--step", "Jitter").images()).hasSize(50);
    assertThat(movie("--snap", 0).images()).hasSize(50);
    assertThat(movie("--snap", 0.1).seconds()).containsOnly(0.1);
    assertThat(movie("--scale", 0).images()).hasSize(1);
  }

  @Test
  void theBackgroundAndTheMeshAreDrawn() throws IOException {
    render(image, png, "--background", "#ff800080", "--raw").isQuiet();
    assertThat(Movie.still(png)).startsWith(0x80804000).doesNotContain(MAGENTA);
    render(image, png, "--mesh", "2x1", "--scale", 0, "--zoom", 2, "--show-mesh").isQuiet();
    // A row of 36 pixels crosses three upright edges, each between two pixels, and two diagonals.
    int[] row = Arrays.copyOfRange(Movie.still(png), 10 * 36, 11 * 36);
    assertThat(IntStream.range(0, 36).filter(x -> row[x] == MAGENTA))
        .contains(1, 2, 17, 18, 33, 34)
        .hasSize(8);
  }

  @Test
  void aScaleThatCouldFoldIsDrawnWithAWarning() {
    Run run = render(image, png, "--mesh", "16x16", "--scale", 0.02);
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("warning", "may fold");
  }

  @Test
  void aSheetsSpriteIsChosenByName() throws IOException {
    Files.write(image, Png.bytes(2, 1, new int[] {0xffff0000, 0xff0000ff}));
    Files.writeString(
        folder.resolve("art1.png.meta"),
        """
        TextureImporter:
          spriteMode: 2
          spriteSheet:
            sprites:
            - name: red
              rect: {x: 0, y: 0, width: 1, height: 1}
            - name: blue
              rect: {x: 1, y: 0, width: 1, height: 1}
        """);
    render(image, gif).isRefused("--sprite", "red, blue");
    assertThat(
            movie("--sprite", "blue").images().stream()
                .flatMapToInt(Arrays::stream)
                .filter(pixel -> pixel < 0))
        .containsOnly(0xff0000ff);
  }

  @Test
  void anInputIsNeverOverwritten() throws IOException {
    byte[] art = Files.readAllBytes(image);
    render(image, folder.resolve(".").resolve("art1.png")).isRefused("overwrite", "art1.png");
    render(scene, image).isRefused("overwrite", "art1.png");
    render(scene, folder.resolve("art%d.png")).isRefused("overwrite", "art1.png");
    render(scene, png, "--vertices", scene).isRefused("overwrite", "scene.json");
    render(scene, png, "--vertices", png).isRefused("another file");
    assertThat(image).hasBinaryContent(art);
    assertThat(folder.toFile().list()).containsOnly("art1.png", "scene.json");
  }

  @Test
  void badValuesAreNamedAndLeaveTheOldFile() throws IOException {
    Files.writeString(gif, "old");
    for (String words :
        ("--time NaN,--time 1f,--time 1e99,--threads 0,--threads two,--gpu amd,--api metal,"
                + "--api vulkan,--fps 0,--duration -1,"
                + "--snap -1,--step fifth,--mesh 0x3,--zoom 0,--background pinkish,--filter cubic")
            .split(",")) {
      render(image, gif, (Object[]) words.split(" ")).isRefused(words.split(" ")[1]);
    }
    render(image, gif, "--duration", 1e9).isRefused("1000000 frames");
    render(image, gif, "--zoom", 1000).isRefused("art1.png", "16384");
    render(image, gif, "--raw").isRefused("--raw");
    render(scene, gif, "--zoom", 2).isRefused("--zoom", "scene.json");
    render(folder.resolve("none.png"), gif).isRefused("none.png", "no such file");
    render(image, folder.resolve("a.jpg")).isRefused("a.jpg", ".gif");
    render(image, folder.resolve("none/a.gif")).isRefused("no folder");
    render(image, folder).isRefused("is a folder");
    assertThat(gif).hasContent("old");
  }

  @Test
  void aMistypedPatternIsRefusedAndAPercentSignInAWordIsNotOne() {
    for (String name : List.of("a-%4d.png", "a-%010d.png", "a-%d-%d.png", "a-%d.gif", "%d.apng")) {
      render(scene, folder.resolve(name)).isRefused(name);
    }
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("art1.png", "scene.json");
    for (String name : List.of("100%done.png", "my%20doodle.png")) {
      render(scene, folder.resolve(name)).isQuiet();
      assertThat(folder.resolve(name)).exists();
    }
  }

  @Test
  void aFrameBeyondTheHeapGivesOneMessageAndNoFile() throws Exception {
    Files.writeString(scene, "{\"version\": 1, \"width\": 3000, \"height\": 3000}");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, "-Xmx64m"));
    command.addAll(List.of("-cp", "target/classes", Main.class.getName(), "render"));
    command.addAll(List.of(scene.toString(), "-o", png.toString()));
    Process child = new ProcessBuilder(command).start();
    String err = new String(child.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    new Run(child.waitFor(), "", err).isRefused("Java heap", "raise -Xmx");
    assertThat(png).doesNotExist();
  }

  @Test
  void aTerminalSeesProgressThatIsWipedAtTheEnd() {
    Run run = Run.with(Main.commands(), true, "render", scene, "-o", gif);
    assertThat(run.err()).contains("\rframe 5 of 10 (50%)").endsWith(" \r").doesNotContain("\n");
  }

  @Test
  @Timeout(120)
  @DisabledOnOs(OS.WINDOWS)
  void anInterruptedRunLeavesTheOldFileAndNothingElse() throws IOException, InterruptedException {
    Files.writeString(gif, "old");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java,
                "-cp",
                "target/classes",
                Main.class.getName(),
                "render",
                image.toString(),
                "-o",
                gif.toString(),
                "--duration",
                "100000")
            .start();
    try {
      while (process.isAlive() && folder.toFile().list().length == 3) {
        Thread.sleep(10);
      }
    } finally {
      process.destroy();
    }
    assertThat(process.waitFor()).as("the status after SIGTERM").isEqualTo(143);
    assertThat(gif).hasContent("old");
    assertThat(folder.toFile().list()).containsOnly("art1.png", "scene.json", "out.gif");
  }

  @Test
  void theReadmesPictureIsWhatItsSceneGives() throws IOException {
    render(Path.of("examples/doodles.json"), gif).isQuiet();
    assertThat(Files.mismatch(gif, Path.of("docs/doodle.gif")))
        .as("to renew it: render examples/doodles.json -o docs/doodle.gif")
        .isEqualTo(-1);
  }

  private Movie movie(Object... options) throws IOException {
    render(image, gif, Stream.concat(Stream.of("--zoom", 2), Stream.of(options)).toArray())
        .isQuiet();
    return Movie.gif(gif);
  }

  private static Run render(Path input, Path output, Object... options) {
    return Run.of(
        Stream.concat(Stream.of("render", input, "-o", output), Stream.of(options)).toArray());
  }
}
