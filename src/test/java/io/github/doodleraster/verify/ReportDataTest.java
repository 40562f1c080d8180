package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.report.Pictures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the page of a real verdict holds. */
class ReportDataTest {
  private static final int SIZE = 256;
  private static final Sprite CAT =
      Sprite.of(Conformance.scenes().get("1-quad").sprites().get(0).texture())
          .withMesh(MeshShape.grid(8, 8))
          .withScale(1.1f, 1.1f)
          .withDoodle(Doodle.of(0.05f, 0.2f));
  private static final Sprite STILL = CAT.withDoodle(Doodle.of(0, 0.2f));

  /** The page's arrays, in order. */
  private enum Part {
    EXPECTED,
    ACTUAL,
    DIFFERENCE,
    TRIANGLES,
    FOUND_TRIANGLES,
    ARROWS,
    RANGES
  }

  @TempDir Path folder;

  @Test
  void leadsWithTheCauseAndTheName() throws IOException {
    String page = page(Verifier.of(scene(CAT)).compare(Capture.of(scene(STILL).render())));
    String head = page.substring(page.indexOf("<header"), page.indexOf("</header>"));
    assertThat(head).containsSubsequence("<h1>", "mismatch:", "no offset", "</h1>", "cat.json");
    assertThat(page).contains(row("no-wobble", CAT, STILL), "data-exact=\"true\"");
  }

  @Test
  void eachDifferenceIsMeasuredWithTheOtherAllowedFor() throws IOException {
    Sprite both = STILL.withFilter(Filter.NEAREST);
    Verifier verifier = Verifier.of(scene(CAT)).withGpu(Gpu.IEEE);
    assertThat(page(verifier.compare(Capture.of(scene(both).render()))))
        .contains(row("no-wobble", CAT.withFilter(Filter.NEAREST), both))
        .contains(row("wrong-filter", STILL, both));
  }

  @Test
  void scaleOfFittedPoseIsGivenNoSize() throws IOException {
    Scene larger = scene(CAT.withDoodle(Doodle.of(0.08f, 0.2f)));
    assertThat(page(Verifier.of(scene(CAT)).withAnyPose().compare(onStranger(larger))))
        .contains("noise-scale<td colspan=\"3\">not measured");
  }

  @Test
  void pixelIsWrongJustWhenItIsOutsideItsRange() throws IOException {
    Scene darker = scene(shaded(CAT, 0.7f));
    Verdict verdict =
        Verifier.of(scene(CAT)).withSines(Stranger.DEVICE).compare(onStranger(darker));
    String page = page(verdict);
    int[] ranges = array(page, Part.RANGES);
    int[] actual = array(page, Part.ACTUAL);
    BitSet outside = new BitSet();
    for (int i = 0; i < ranges.length; i += 3) {
      for (int mask = 255; mask != 0; mask <<= 8) {
        int level = actual[ranges[i]] & mask;
        if (Integer.compareUnsigned(level, ranges[i + 1] & mask) < 0
            || Integer.compareUnsigned(level, ranges[i + 2] & mask) > 0) {
          outside.set(ranges[i]);
        }
      }
    }
    assertThat(outside).as("%s", verdict).isEqualTo(verdict.findings.comparison().wrong());
    assertThat(outside.cardinality()).isBetween(1, ranges.length / 3 - 1);
  }

  @Test
  void largeFrameHasRangesForAsManyPixelsAsItSays() throws IOException {
    Scene large = Scene.of(512, 512, STILL);
    Scene tinted = Scene.of(512, 512, shaded(STILL, 0));
    String page = page(Verifier.of(large).compare(onStranger(tinted)));
    assertThat(page).contains("the worst 20,000 of the pixels");
    assertThat(array(page, Part.RANGES)).hasSize(3 * 20_000);
  }

  @Test
  void arrowsRunFromRestToWhereTheDevicePutEachSeenVertex() throws IOException {
    Scene scene = scene(CAT);
    int[] arrows =
        array(page(Verifier.of(scene).withAnyPose().compare(onStranger(scene))), Part.ARROWS);
    float[] rest = Renderer.of(Gpu.IEEE).clipPositions(scene(STILL).drawList());
    float[] moved = Stranger.DEVICE.positions(scene.drawList());
    assertThat(arrows.length / 4).as("the corners are transparent").isBetween(20, 81 - 4);
    for (int i = 0; i < arrows.length; i += 4) {
      int tail = i;
      List<Integer> from =
          IntStream.range(0, 81).filter(v -> apart(arrows, tail, rest, v) < 0.01).boxed().toList();
      assertThat(from).hasSize(1);
      assertThat(apart(arrows, tail + 2, moved, from.get(0))).isLessThan(0.5);
    }
  }

  @Test
  void captureHasTheMeshOfThePoseThatExplainsIt() throws IOException {
    Verifier verifier = Verifier.of(scene(CAT));
    String still = page(verifier.compare(Capture.of(scene(STILL).render())));
    String rest = page(Verifier.of(scene(STILL)).compare(Capture.of(scene(STILL).render())));
    assertThat(array(still, Part.FOUND_TRIANGLES))
        .isEqualTo(array(rest, Part.TRIANGLES))
        .isNotEqualTo(array(still, Part.TRIANGLES));
    assertThat(array(rest, Part.FOUND_TRIANGLES)).as("the same mesh is not held twice").isEmpty();
  }

  /** A fault that has no name: the sprite is darker towards its right. */
  private static Sprite shaded(Sprite sprite, float fromU) {
    float[] uvs = sprite.mesh().uvs();
    float[] colors = new float[2 * uvs.length];
    for (int i = 0; i < colors.length; i++) {
      colors[i] = i % 4 == 3 ? 1 : 1 - 0.2f * Math.max(0, uvs[i / 4 * 2] - fromU);
    }
    return sprite.withMesh(sprite.mesh().withColors(colors));
  }

  @Test
  void reportsToOneFolderDoNotMixTheirFiles() throws IOException {
    List<Scene> scenes = List.of(scene(CAT), scene(STILL));
    List<Verdict> verdicts =
        scenes.stream().map(it -> Verifier.of(it).compare(Capture.of(it.render()))).toList();
    for (int round = 0; round < 5; round++) {
      List<CompletableFuture<Void>> writers = new ArrayList<>();
      for (Verdict verdict : verdicts) {
        Runnable write =
            () -> assertThatNoException().isThrownBy(() -> verdict.writeReport(folder));
        writers.add(CompletableFuture.runAsync(write, task -> new Thread(task).start()));
      }
      writers.forEach(CompletableFuture::join);

      assertThat(ImageFiles.read(folder.resolve("expected.png")).texels())
          .isEqualTo(ImageFiles.read(folder.resolve("actual.png")).texels())
          .isEqualTo(array(Files.readString(folder.resolve("index.html")), Part.EXPECTED));
    }
  }

  /** In pixels, from one end of an arrow to a vertex's clip position. */
  private static double apart(int[] arrows, int at, float[] clip, int vertex) {
    return StrictMath.hypot(
        Float.intBitsToFloat(arrows[at]) - (1 + clip[4 * vertex]) * SIZE / 2,
        Float.intBitsToFloat(arrows[at + 1]) - (1 - clip[4 * vertex + 1]) * SIZE / 2);
  }

  /** The row of a difference that turns one sprite into another. */
  private static String row(String id, Sprite from, Sprite to) {
    Pictures pictures =
        new Pictures(SIZE, scene(from).render().rawPixels(), scene(to).render().rawPixels(), null);
    IntSummaryStatistics levels =
        IntStream.range(0, SIZE * SIZE)
            .map(pictures::levels)
            .filter(n -> n > 0)
            .summaryStatistics();
    return String.format(
        Locale.ROOT,
        "%s<td>%,d<td>%.1f<td>%d\n",
        id,
        levels.getCount(),
        levels.getAverage(),
        levels.getMax());
  }

  private static Scene scene(Sprite sprite) {
    return Scene.of(SIZE, SIZE, sprite).withTime(1.33f);
  }

  private static Capture onStranger(Scene scene) {
    return Capture.of(Stranger.DEVICE.render(scene.drawList()));
  }

  private String page(Verdict verdict) throws IOException {
    return Files.readString(verdict.writeReport(folder, "cat.json"));
  }

  private static int[] array(String page, Part part) throws IOException {
    int start = page.indexOf('>', page.indexOf("id=\"data\"")) + 1;
    byte[] packed = Base64.getDecoder().decode(page.substring(start, page.indexOf('<', start)));
    byte[] bytes = new InflaterInputStream(new ByteArrayInputStream(packed)).readAllBytes();
    IntBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    int[] array = null;
    for (int i = 0; i <= part.ordinal(); i++) {
      array = new int[words.get()];
      words.get(array);
    }
    return array;
  }
}
