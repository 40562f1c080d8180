package io.github.doodleraster.verify.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Programs;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Conformance;
import io.github.doodleraster.verify.Stranger;
import io.github.doodleraster.verify.Verifier;
import io.github.doodleraster.verify.check.Coding;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writes some reports, and has {@code visit.mjs} use their pages in one run of Chromium. */
@Tag("live")
class PageTest {
  private static final Sprite CAT =
      Sprite.of(Conformance.scenes().get("1-quad").sprites().get(0).texture())
          .withMesh(MeshShape.grid(8, 8))
          .withDoodle(Doodle.of(0.05f, 0.2f));

  @TempDir Path folder;

  @Test
  void pagesWorkInChromium() throws IOException, URISyntaxException {
    Path script = Path.of(PageTest.class.getResource("visit.mjs").toURI());
    ProcessBuilder visit =
        new ProcessBuilder(
            Programs.need("node"), script.toString(), Programs.need("chromium"), folder.toString());
    ReportTest.report().write(folder.resolve("tiny"));
    patch().write(folder.resolve("patch"));
    writeBlackOnBlack();
    writeStrangers();

    assertThat(Programs.run(visit, folder)).containsPattern("pass [1-9]").contains("fail 0");
    assertThat(ImageFiles.read(folder.resolve("black/actual.png")).texels())
        .containsOnly(0xff000000);
  }

  /** Black ink, in a capture that has no alpha. */
  private void writeBlackOnBlack() throws IOException {
    Sprite ink = Sprite.of(Texture.of(1, 1, new int[] {0xff000000})).withScale(8, 8);
    Capture black = Capture.of(new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB));
    Verifier.of(Scene.of(16, 16, ink)).compare(black).writeReport(folder.resolve("black"));
  }

  /** Frames in a pose that no profile gives. The last is too large to be fitted unasked. */
  private void writeStrangers() throws IOException {
    Scene scene = Scene.of(256, 256, CAT).withTime(1.33f);
    Verifier anyPose = Verifier.of(scene).withAnyPose();
    Capture right = onStranger(scene);
    Capture wide = onStranger(scene.withSprites(List.of(CAT.withDoodle(Doodle.of(0.08f, 0.2f)))));
    anyPose.compare(right).writeReport(folder.resolve("upright"));
    anyPose.compare(right.withRows(Capture.Rows.BOTTOM_UP)).writeReport(folder.resolve("flipped"));
    anyPose.compare(wide).writeReport(folder.resolve("other-pose"));
    Scene large = Scene.of(660, 480, CAT).withTime(1.33f);
    Verifier.of(large).compare(onStranger(large)).writeReport(folder.resolve("undecided"));
  }

  private static Capture onStranger(Scene scene) {
    return Capture.of(Stranger.DEVICE.render(scene.drawList()));
  }

  /** Grey, under 51,200 triangles. The 30 x 20 pixels from (500, 100) are wrong; (5, 5) differs. */
  private static Report patch() {
    int[] expected = new int[640 * 480];
    Arrays.fill(expected, 0xff404040);
    BitSet wrong = new BitSet();
    for (int y = 100; y < 120; y++) {
      wrong.set(640 * y + 500, 640 * y + 530);
    }
    int[] actual = expected.clone();
    wrong.stream().forEach(at -> actual[at] = 0xff804040);
    actual[640 * 5 + 5]++;
    Scene dense = Scene.of(640, 480, CAT.withMesh(MeshShape.grid(160, 160)));
    int[] triangles = Overlay.triangles(Evaluation.IEEE.run(new Geometry(dense.drawList())));
    Pictures pictures = new Pictures(640, expected, actual, wrong);
    return new Report(
        Map.of("outcome", "mismatch", "cause", "a patch", "scene", "patch.json", "pixel", ""),
        List.of("cause: a patch"),
        List.of(),
        pictures,
        new Observed(640, 480, actual, true, false, false, Coding.RAW, new BitSet()),
        new Ranges(true, new int[0], ""),
        new Overlay(triangles, new int[0], new int[0], false),
        pictures.worst());
  }
}
