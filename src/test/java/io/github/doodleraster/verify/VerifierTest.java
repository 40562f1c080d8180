package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.Verdict.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerifierTest {
  private static final Scene SCENE = Port.scene();
  private static final Verifier ANY = Verifier.of(SCENE);

  /** Those that {@link Port} can make. {@link ConformanceTest} tries all. */
  static List<String> mistakes() {
    return List.of(
        "upside-down",
        "bgra",
        "capture-straight",
        "no-wobble",
        "time-floor",
        "time-unsnapped",
        "time-step",
        "time-all-axes",
        "hash-uncentred",
        "hash-swizzle",
        "noise-scale",
        "hash-before-flip",
        "hash-world-space",
        "half-pixel",
        "straight-alpha",
        "blend-mode",
        "srgb",
        "uv-origin",
        "wrong-filter",
        "quad-diagonal");
  }

  static List<String> ids(List<Mistake> mistakes) {
    return mistakes.stream().map(Mistake::id).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "fused", "spelled-out", "reciprocal"})
  void respellingsMatchOnEveryProfileAndHideNoMistake(String spelling) {
    for (Gpu gpu : Gpu.all()) {
      float[] positions = Renderer.of(gpu).clipPositions(Port.draws(spelling));
      for (Verifier verifier : List.of(ANY, ANY.withGpu(gpu), ANY.withVertices(positions))) {
        Verdict verdict = verifier.assertMatches(Port.on(gpu, spelling));
        assertThat(verdict.isExact()).as("%s", verdict).isTrue();
        assertThat(ids(verdict.unseen())).isEqualTo(Port.UNSEEN);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void everyMistakeIsNamed(String mistake) {
    for (Gpu gpu : List.of(Gpu.NVIDIA, Gpu.LLVMPIPE_22)) {
      float[] positions = Renderer.of(gpu).clipPositions(Port.draws(mistake));
      for (Verifier verifier : List.of(ANY, ANY.withGpu(gpu), ANY.withVertices(positions))) {
        Verdict verdict = verifier.compare(Port.on(gpu, mistake));
        assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Outcome.MISMATCH);
        assertThat(ids(verdict.causes())).as("%s", verdict).contains(mistake).hasSizeLessThan(3);
      }
    }
  }

  @Test
  void manualListsEveryMistakeInOrder() throws IOException {
    assertThat(Files.readString(Path.of("docs", "verifying.md")).replaceAll("(?m)^[^|].*", ""))
        .containsSubsequence(Mistake.all().stream().map(id -> "`" + id + "`").toList());
  }

  @Test
  void mistypedConstantIsNeverAMatch() {
    Capture capture = Port.on(Gpu.NVIDIA, "constant");
    assertThat(ANY.compare(capture).outcome()).isEqualTo(Outcome.UNKNOWN);
    assertThat(ANY.compare(capture).toString()).contains("--sines");
    Verdict named = ANY.withGpu(Gpu.NVIDIA).compare(capture);
    assertThat(named.outcome()).isEqualTo(Outcome.MISMATCH);
    assertThat(named.causes()).isEmpty();
  }

  @Test
  void namedDeviceDoesNotBorrowAnotherProfile() {
    assertThat(ANY.withGpu(Gpu.NVIDIA).compare(Port.on(Gpu.IEEE, "")).outcome())
        .isEqualTo(Outcome.MISMATCH);
  }

  @ParameterizedTest
  @CsvSource({"56, 52, 0", "56, 52, 24", "0, 0, 8", "111, 103, 24"})
  void onePixelEightLevelsOffIsAMismatch(int x, int y, int shift) {
    int[] pixels = SCENE.render(Gpu.NVIDIA).rawPixels();
    int right = pixels[y * SCENE.width() + x];
    pixels[y * SCENE.width() + x] ^= 8 << shift;
    for (Verifier verifier : List.of(ANY, ANY.withGpu(Gpu.NVIDIA))) {
      Verdict verdict = verifier.compare(Port.capture(pixels, SCENE.drawList()));
      assertThat(verdict.outcome()).as("%s", verdict).isEqualTo(Outcome.MISMATCH);
      assertThat(verdict.causes()).isEmpty();
      assertThat(verdict.worstPixel()).contains(new Verdict.Pixel(x, y, right, right ^ 8 << shift));
    }
  }

  @Test
  void onePixelOneLevelOffIsNeverExact() {
    for (Gpu gpu : Gpu.all()) {
      int[] pixels = SCENE.render(gpu).rawPixels();
      pixels[52 * SCENE.width() + 56]++;
      Capture capture = Port.capture(pixels, SCENE.drawList());
      assertThat(ANY.assertMatches(capture).isExact()).isFalse();
      assertThat(ANY.withGpu(gpu).compare(capture).outcome()).isEqualTo(Outcome.UNKNOWN);
    }
  }

  @Test
  void matchListsWhatItsSceneHides() {
    Scene early = SCENE.withTime(2.61f).withClear(Rgba.WHITE);
    Verdict verdict = Verifier.of(early).assertMatches(Capture.of(early.render()));
    assertThat(ids(verdict.unseen()))
        .containsExactly("capture-straight", "time-floor", "culled", "mipmaps");
  }

  @Test
  void windowYMayGrowDownward() {
    Draw draw = SCENE.drawList().draws().get(0);
    DrawList mirrored =
        SCENE
            .drawList()
            .withDraws(
                List.of(draw.withVertexStage(draw.vertexStage().andThen((v, gpu) -> v.y = -v.y))));
    Capture capture =
        Capture.of(Renderer.of(Gpu.LLVMPIPE_22).render(mirrored)).withRows(Capture.Rows.BOTTOM_UP);
    Verdict verdict = ANY.withGpu(Gpu.LLVMPIPE_22).assertMatches(capture);
    assertThat(verdict.order()).contains("window y down");
    assertThat(verdict.explain(56, 2)).contains("row 2 is row 101");
  }

  @Test
  void tintMayBeAppliedPerPixel() {
    // Last bits of a colour change about one pixel in 100,000, so not every frame shows them.
    assertThat(IntStream.range(0, 6).mapToObj(VerifierTest::tintedLate).toList())
        .allMatch(Verdict::isExact)
        .anyMatch(verdict -> verdict.toString().contains("rounds the other way"));
  }

  private static Verdict tintedLate(int seed) {
    Rgba tint = Rgba.of(0.7f, 0.3f, 0.9f, 0.5f);
    Sprite plain = SCENE.sprites().get(0).withScale(5, 5).withTint(Rgba.WHITE);
    Sprite colored =
        plain.withMesh(plain.mesh().withColors(randomColors(seed, plain.mesh().vertexCount())));
    DrawList untinted = Scene.of(400, 400, colored).drawList();
    FragmentStage late =
        (f, gpu) -> {
          Rgba c = f.sample(f.u(), f.v()).times(f.color()).times(tint);
          return c.times(Rgba.of(c.a() * 0.95f, c.a() * 0.85f, c.a() * 0.9f));
        };
    Frame frame =
        Renderer.of(Gpu.LLVMPIPE_22)
            .render(untinted.withDraws(List.of(untinted.draws().get(0).withFragmentStage(late))));
    return Verifier.of(Scene.of(400, 400, colored.withTint(tint))).assertMatches(Capture.of(frame));
  }

  private static float[] randomColors(int seed, int vertices) {
    Random random = new Random(seed);
    float[] colors = new float[4 * vertices];
    for (int i = 0; i < colors.length; i++) {
      colors[i] = 0.5f + random.nextFloat() / 2;
    }
    return colors;
  }

  @Test
  void ownVertexStageIsSearchedAndDiagnosed() {
    Draw draw = SCENE.drawList().draws().get(0);
    VertexStage own = (v, gpu) -> draw.vertexStage().apply(v, gpu);
    Verifier verifier = Verifier.of(SCENE.drawList().withDraws(List.of(draw.withVertexStage(own))));
    assertThat(verifier.compare(Port.on(Gpu.NVIDIA, "spelled-out")).gpu()).contains(Gpu.NVIDIA);
    for (String mistake : List.of("time-floor", "no-wobble", "bgra")) {
      assertThat(ids(verifier.compare(Port.on(Gpu.NVIDIA, mistake)).causes())).startsWith(mistake);
    }
    assertThat(verifier.compare(Stranger.capture("")).outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void firstDivergingVertexIsGivenInBits() {
    float[] positions = Renderer.of(Gpu.NVIDIA).clipPositions(SCENE.drawList());
    int bits = Float.floatToRawIntBits(positions[21]);
    positions[21] = Float.intBitsToFloat(bits + 9);
    Verdict verdict =
        ANY.withGpu(Gpu.NVIDIA)
            .withVertices(positions)
            .compare(Capture.of(SCENE.render(Gpu.NVIDIA)));
    assertThat(verdict.outcome()).isEqualTo(Outcome.UNKNOWN);
    assertThat(verdict.causes()).isEmpty();
    assertThat(verdict.toString())
        .contains("draw 0, vertex 5, y", Integer.toHexString(bits), Integer.toHexString(bits + 9));
  }

  @Test
  void assertionTellsVerdictCausePixelAndReport(@TempDir Path folder) throws IOException {
    assertThatThrownBy(() -> ANY.assertMatches(Port.on(Gpu.NVIDIA, "time-floor"), folder))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            "mismatch",
            "time-floor",
            "roundEven(",
            "worst pixel",
            folder.resolve("index.html").toString());
    assertThat(ImageFiles.read(folder.resolve("expected.png")).texels())
        .isEqualTo(Renderer.of(Gpu.NVIDIA).render(Port.draws("")).rawPixels());
    assertThatThrownBy(() -> ANY.assertMatches(Stranger.capture(""), folder.resolve("index.html")))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("cannot tell", "not written");
  }

  @Test
  void wrongSizesAreRefusedWithBothFigures() {
    assertThatThrownBy(() -> ANY.compare(Capture.of(Frame.of(30, 20))))
        .hasMessageContainingAll("112 x 104", "30 x 20");
    assertThatThrownBy(() -> ANY.withVertices(new float[60])).hasMessageContainingAll("64", "60");
  }

  @Test
  void twoVerdictsOnTheSamePixelsHaveTheirOwnReports() {
    Capture capture = Port.on(Gpu.NVIDIA, "constant");
    Stream<String> reports =
        Stream.of(ANY, ANY.withGpu(Gpu.NVIDIA))
            .map(verifier -> catchThrowable(() -> verifier.assertMatches(capture)).getMessage())
            .map(message -> message.substring(message.indexOf("report: ")));
    assertThat(reports).doesNotHaveDuplicates();
  }

  /** The stage interrupts its own thread at one of its calls, and counts those that follow. */
  @ParameterizedTest
  @ValueSource(ints = {1, 1_000, 30_000})
  void interruptEndsAComparison(int call) {
    Draw draw = SCENE.drawList().draws().get(0);
    int[] calls = {0};
    VertexStage stage =
        (v, gpu) -> {
          if (++calls[0] == call) {
            Thread.currentThread().interrupt();
          }
          draw.vertexStage().apply(v, gpu);
        };
    Verifier verifier =
        Verifier.of(SCENE.drawList().withDraws(List.of(draw.withVertexStage(stage))));
    Capture capture = Stranger.capture("");

    Throwable thrown = catchThrowable(() -> verifier.compare(capture));

    assertThat(Thread.interrupted()).as("the thread stays interrupted").isTrue();
    assertThat(thrown).isInstanceOf(CancellationException.class);
    assertThat(calls[0] - call).isLessThan(10 * draw.mesh().vertexCount());
  }

  @Test
  void screenshotWithItsAlphaForcedIsNotBlamed() {
    int[] pixels = SCENE.render(Gpu.NVIDIA).rawPixels();
    Arrays.setAll(pixels, i -> pixels[i] | 0xff000000);

    assertThat(ANY.compare(Port.capture(pixels, SCENE.drawList())).toString())
        .startsWith("cannot tell: the capture's alpha is 255 everywhere");
  }

  @Test
  void wobbleFarLargerThanTheFrameStillGetsAVerdict() {
    Sprite sprite = Sprite.of(HardScenes.art(16, 3)).withDoodle(Doodle.of(0.02f, 0.2f));
    Scene huge = Scene.of(32, 32, sprite.withDoodle(Doodle.of(1e30f, 0.2f))).withTime(1.25f);

    Verdict verdict = Verifier.of(huge).compare(Capture.of(Scene.of(32, 32, sprite).render()));

    assertThat(verdict.isMatch()).as("%s", verdict).isFalse();
  }
}
