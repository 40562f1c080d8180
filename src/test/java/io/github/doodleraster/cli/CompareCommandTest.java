package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.FrameFiles;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.testing.ProbePictures;
import io.github.doodleraster.verify.Conformance;
import io.github.doodleraster.verify.Stranger;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
  @TempDir Path folder;
  private Scene scene;
  private Path file;

  @BeforeEach
  void writeScene() throws IOException {
    scene = Conformance.scenes().get("1-quad");
    file = folder.resolve("scene.json");
    SceneFiles.write(scene, file);
  }

  private Path capture(Frame frame) throws IOException {
    Path capture = folder.resolve("capture.png");
    FrameFiles.writeRawPng(frame, capture);
    return capture;
  }

  private Path floats(String name, float[] values) throws IOException {
    FloatFile.write(values, folder.resolve(name));
    return folder.resolve(name);
  }

  private static void check(Run run, int status, String... words) {
    assertThat(run.status()).as("%s", run).isEqualTo(status);
    assertThat(status == Command.BAD_INPUT ? run.err() : run.out()).contains(words);
  }

  @Test
  void matchNamesItsProfileAndOrder() throws IOException {
    Path capture = capture(scene.render(Gpu.NVIDIA));
    assertThat(Run.of("compare", file, capture).out()).doesNotContain("window y up");
    check(Run.of("compare", file, capture, "--order"), 0, "match: nvidia", "window y up");
    check(
        Run.of("compare", file, capture, "--json"),
        0,
        "{\"verdict\": \"match\", \"gpu\": \"nvidia\"",
        "\"causes\": []",
        "\"unseen\": [\"");
    check(
        Run.of("compare", file, capture, "--gpu", "ieee"),
        1,
        "cause: other-device",
        "nvidia gives every pixel");
    check(
        Run.of("compare", file, capture, "--bottom-up", "--json"),
        1,
        "\"causes\": [\"upside-down\"]");
  }

  @Test
  void timeAndAlphaAreAsTold() throws IOException {
    Path capture = folder.resolve("straight.png");
    FrameFiles.writePng(scene.withTime(40).render(), capture);
    check(
        Run.of("compare", file, capture, "--time", 40), 1, "cause: capture-straight", "--straight");
    check(Run.of("compare", file, capture, "--time", 40, "--straight"), 0, "match");
  }

  @Test
  void probedSinesTurnCannotTellIntoAMatch() throws IOException {
    Path capture = capture(Stranger.DEVICE.render(scene.drawList()));
    check(
        Run.of("compare", file, capture, "--json"),
        3,
        "\"verdict\": \"unknown\", \"gpu\": null",
        "--sines");

    Path arguments = folder.resolve("arguments.f32");
    check(Run.of("probe", file, "-o", arguments), 0, "sine arguments");
    Path sines = floats("sines.f32", Stranger.DEVICE.of(FloatFile.read(arguments)));
    check(Run.of("compare", file, capture, "--sines", sines), 0, "match");
    check(
        Run.of("compare", file, capture, "--sines", sines, "--time", 99),
        2,
        "sines.f32",
        "probing this scene");
    check(Run.of("compare", file, capture, "--sines", arguments), 2, "arguments.f32", "no sine");
  }

  @Test
  void sinesMayComeAsThePictureOfTheProbe() throws IOException {
    Path capture = capture(Stranger.DEVICE.render(scene.drawList()));
    float[] arguments = Verifier.of(scene).sineArguments();
    float[] sines = Stranger.DEVICE.of(arguments);
    Path picture = folder.resolve("sines.PNG");
    ImageIO.write(ProbePictures.of(arguments, sines, 0, 0), "png", picture.toFile());
    check(Run.of("compare", file, capture, "--sines", picture), 0, "match");
    check(
        Run.of("compare", file, capture, "--sines", picture, "--time", 99),
        2,
        "sines.PNG",
        "this scene and time");
    check(Run.of("compare", file, capture, "--sines", capture), 2, "picture lacks");

    ImageIO.write(ProbePictures.of(arguments, arguments, 0, 0), "png", picture.toFile());
    check(Run.of("compare", file, capture, "--sines", picture), 2, "sines.PNG", "no sine");
  }

  @Test
  void reportAndPixelAreGivenOnRequest() throws IOException {
    Path capture = capture(scene.render());
    Path report = folder.resolve("new folder");
    check(
        Run.of("compare", file, capture, "--report", report, "--pixel", "100,90"),
        0,
        "index.html",
        "Pixel (100, 90)",
        "texel",
        "captured");
    assertThat(report.resolve("difference.png")).isRegularFile();
    check(
        Run.of("compare", file, report.resolve("actual.png"), "--report", report), 2, "actual.png");
  }

  @Test
  void badInputIsRefusedByName() throws IOException {
    Path capture = capture(scene.render());
    check(Run.of("compare", file), 2, "CAPTURE.png");
    check(Run.of("compare", capture, file), 2, "the scene file comes first");
    check(Run.of("compare", file, folder.resolve("none.png")), 2, "none.png");
    check(Run.of("compare", file, capture, "--pixel", "9999,0"), 2, "--pixel", "9999,0");
    check(Run.of("compare", file, capture, "--sub-pixel-bits", 0), 2, "--sub-pixel-bits");
    check(
        Run.of("compare", file, capture, "--vertices", floats("v.f32", new float[12])),
        2,
        "v.f32",
        "16",
        "12");
    check(
        Run.of("compare", file, capture(Frame.of(7, 9))),
        2,
        "capture.png",
        "7 x 9",
        scene.width() + " x " + scene.height());
    check(Run.of("probe", file, "-o", file), 2, "scene.json");
  }

  @Test
  void severalCapturesAreAnAnimation() throws IOException {
    for (int n = 0; n < 4; n++) {
      FrameFiles.writeRawPng(
          scene.withTime(scene.time() + n / 8f).render(), folder.resolve("f-0" + (n + 1) + ".png"));
    }
    Path pattern = folder.resolve("f-%02d.png");
    Path first = folder.resolve("f-01.png");

    check(Run.of("compare", file, pattern, "--fps", 8), 0, "match: in all 4 frames");
    check(
        Run.of("compare", file, first, first, first, "--fps", 8, "--json"),
        1,
        "\"causes\": [\"time-frozen\"]",
        "\"frame\": 2");
    check(Run.of("compare", file, pattern), 2, "need --fps");
    Files.delete(folder.resolve("f-03.png"));
    check(Run.of("compare", file, pattern, "--fps", 8), 2, "f-03.png");
    check(Run.of("compare", file, folder.resolve("g-%d.png"), "--fps", 8), 2, "g-0.png");
  }

  @Test
  void rectanglesCanBeLeftOut() throws IOException {
    Scene cut = scene.withSprites(List.of(scene.sprites().get(0).withScissor(0, 100, 256, 124)));
    Path capture = capture(cut.render());

    check(
        Run.of("compare", file, capture, "--json"),
        1,
        "\"where\": {\"x\": ",
        "\"y\": 124",
        "\"draws\": [0]");
    check(
        Run.of(
            "compare",
            file,
            capture,
            "--ignore",
            "0,124,100,100",
            "--ignore=100,124,156,100",
            "--json"),
        0,
        "ignored: 25600 pixels",
        "\"where\": null");
    check(
        Run.of("compare", file, capture, "--ignore", "1,2,3"), 2, "--ignore", "four whole numbers");
  }
}
