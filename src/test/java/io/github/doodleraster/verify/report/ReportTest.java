package io.github.doodleraster.verify.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.check.Coding;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Vertices;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final String NAME = "</title></pre><i id=x>chat & {{data}} \u00e9t\u00e9</i>.png";

  @TempDir Path folder;

  @Test
  void picturesHoldTheExactBytes() throws IOException {
    Report report = report();
    Path out = folder.resolve("new/report");
    assertThat(report.write(out)).isEqualTo(out.resolve("index.html"));
    assertThat(ImageFiles.read(out.resolve("expected.png")).texels())
        .isEqualTo(report.pictures().expected());
    assertThat(ImageFiles.read(out.resolve("actual.png")).texels())
        .isEqualTo(report.pictures().actual());
    int[] difference = ImageFiles.read(out.resolve("difference.png")).texels();
    assertThat(difference[16 * 3 + 9]).isEqualTo(Pictures.WRONG);
    assertThat(difference[0]).isEqualTo(Pictures.EXCUSED);
    assertThat(difference).containsOnlyOnce(Pictures.WRONG, Pictures.EXCUSED);
  }

  @Test
  void pageStandsAloneAndKeepsNamesAsText() throws IOException {
    assertThat(Files.readString(report().write(folder)))
        .contains("&lt;i id=x&gt;chat &amp; {{data}} \u00e9t\u00e9", "pixel 57 ")
        .doesNotContain("<i id", "src=", "href=", "http:", "https:");
  }

  @Test
  void wrongPixelsComeBeforeThoseThatAreFurtherOff() {
    BitSet wrong = BitSet.valueOf(new long[] {0b10100});
    Pictures pictures = new Pictures(3, new int[6], new int[] {9, 0, 1, 200, 2, 9}, wrong);
    assertThat(pictures.worst()).isEqualTo(4);
    assertThat(pictures.worst(4)).containsExactly(4, 2, 3, 0);
    assertThat(pictures.worst(9)).containsExactly(4, 2, 3, 0, 5);
    assertThat(new Pictures(3, new int[6], new int[6], new BitSet()).worst()).isEqualTo(-1);
  }

  @Test
  void fileInTheFoldersPlaceIsRefusedAndKept() throws IOException {
    Path file = Files.writeString(folder.resolve("taken"), "mine");
    assertThatThrownBy(() -> report().write(file))
        .isInstanceOf(FileSystemException.class)
        .hasMessageContaining("taken is a file");
    assertThat(file).hasContent("mine");
  }

  @Test
  void captureBorrowsNothingFromTheReference() {
    int[] expected = {0x80402010, 0x80402010};
    Pictures pictures = new Pictures(2, expected, expected, new BitSet());
    int[] opaque = {0xff402010, 0xff402010};
    Observed noAlpha = new Observed(2, 1, opaque, false, false, false, Coding.RAW, new BitSet());
    assertThat(pictures.captured(noAlpha)).isEqualTo(opaque);
    int[] divided = {0x80804020, 0x00ffffff};
    Observed straight =
        new Observed(2, 1, divided, true, false, false, Coding.STRAIGHT, new BitSet());
    assertThat(pictures.captured(straight)).containsExactly(0x80402010, 0);
  }

  /** Two differences, at an alpha so low that a premultiplying decoder would lose them. */
  static Report report() {
    Sprite sprite = Sprite.of(Texture.of(1, 1, new int[] {0x03ff0000})).withScale(8, 8);
    Scene scene = Scene.of(16, 12, sprite.withDoodle(Doodle.of(0, 0)));
    int[] expected = scene.render().rawPixels();
    int[] actual = expected.clone();
    actual[0] = 0x09090000;
    actual[16 * 3 + 9] = 0x02030001;
    BitSet wrong = new BitSet();
    wrong.set(16 * 3 + 9);
    Vertices vertices = Evaluation.IEEE.run(new Geometry(scene.drawList()));
    int[] arrow = Stream.of(6f, 8f, 10f, 8f).mapToInt(Float::floatToIntBits).toArray();
    List<Report.Named> named = List.of(new Report.Named(NAME, Optional.empty()));
    return new Report(
        Map.of("outcome", "mismatch", "cause", NAME, "scene", NAME, "pixel", "pixel 57 " + NAME),
        List.of(NAME, "where: " + NAME, "looks: faint"),
        named,
        new Pictures(16, expected, actual, wrong),
        new Observed(16, 12, actual, true, false, false, Coding.RAW, new BitSet()),
        new Ranges(false, new int[] {16 * 3 + 9, 0x03020000, 0x03040000}, NAME),
        new Overlay(Overlay.triangles(vertices), new int[0], arrow, false),
        16 * 3 + 9);
  }
}
