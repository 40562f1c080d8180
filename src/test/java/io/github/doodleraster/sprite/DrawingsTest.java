package io.github.doodleraster.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.Animation;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.testing.Movie;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verdict;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingsTest {
  private static final Texture SHEET = Texture.of(24, 20, new Random(1).ints(480).toArray());
  private static final List<Texture> DRAWINGS = SHEET.split(2, 2).subList(0, 3);
  private static final Sprite SPRITE = Sprite.of(SHEET).withDrawings(DRAWINGS);

  @TempDir Path folder;

  @BeforeEach
  void saveImages() throws IOException {
    save("sheet.png", SHEET);
    for (int i = 0; i < DRAWINGS.size(); i++) {
      save(i + ".png", DRAWINGS.get(i));
    }
  }

  @Test
  void aSheetIsCutRowByRowFromTheTopLeft() {
    assertThat(SHEET.split(2, 2).stream().map(cell -> cell.texel(0, 0)))
        .containsExactly(
            SHEET.texel(0, 0), SHEET.texel(12, 0), SHEET.texel(0, 10), SHEET.texel(12, 10));
  }

  @Test
  void theDrawingChangesJustWhenTheWobbleDoes() {
    for (Doodle doodle :
        List.of(
            Doodle.DEFAULT,
            Doodle.DEFAULT.withHash(PortableHash.DEFAULT),
            Doodle.DEFAULT.withClock(PoseClock.DEFAULT.withFloor(true).withFactor(0.5f)))) {
      Sprite sprite = SPRITE.withDoodle(doodle);
      int poses = 0;
      int[] before = null;
      for (int frame = 0; frame < 40; frame++) {
        int[] wobble = pixels(sprite.withTexture(DRAWINGS.get(0)), frame / 20f);
        poses += before == null || Arrays.equals(before, wobble) ? 0 : 1;
        before = wobble;
        assertThat(pixels(sprite, frame / 20f))
            .as("frame %d of %s", frame, doodle)
            .isEqualTo(pixels(sprite.withTexture(DRAWINGS.get(poses % 3)), frame / 20f));
      }
      assertThat(poses).isGreaterThan(3);
    }
  }

  @Test
  void withNoWobbleAnAnimationStillGoesRoundTheDrawings() throws IOException {
    Scene scene = Scene.of(12, 10, SPRITE.withDoodle(Doodle.of(0, 0.2f)));
    Animation.of(scene).writeApng(folder.resolve("a.png"));
    Movie movie = Movie.apng(folder.resolve("a.png"));
    assertThat(movie.seconds()).hasSize(12).containsOnly(0.2);
    for (int pose = 0; pose < 12; pose++) {
      assertThat(Arrays.stream(movie.images().get(pose)).map(argb -> argb >>> 24))
          .isEqualTo(
              Arrays.stream(DRAWINGS.get(pose % 3).texels())
                  .mapToObj(argb -> argb >>> 24)
                  .toList());
    }
  }

  @Test
  void aTightMeshCoversEveryDrawingAndEachIsFilteredAndSpread() {
    List<Texture> halves =
        List.of(
            Texture.of(64, 64, IntStream.range(0, 4096).map(i -> i < 512 ? -1 : 0).toArray()),
            Texture.of(64, 64, IntStream.range(0, 4096).map(i -> i < 3584 ? 0 : -1).toArray()));
    Sprite sprite =
        SPRITE
            .withDrawings(halves)
            .withFilter(Filter.NEAREST)
            .withSpreadColors()
            .withDoodle(Doodle.of(0, 1));
    assertThat(sprite.drawings())
        .hasSize(2)
        .allMatch(each -> each.filter() == Filter.NEAREST && each.texel(32, 32) == 0xffffff);
    for (int pose = 0; pose < 2; pose++) {
      Scene scene = Scene.of(64, 64, sprite.withMesh(MeshShape.TIGHT)).withTime(pose);
      assertThat(scene.render().rawPixels()).isEqualTo(halves.get(pose).texels());
    }
  }

  @Test
  void filesASheetAndASavedSceneAllDrawTheSame() throws IOException {
    SceneFiles.write(Scene.of(16, 16, SPRITE), folder.resolve("saved.json"));
    for (Scene scene :
        List.of(
            SceneFiles.read(folder.resolve("saved.json")),
            read("\"drawings\": [\"0.png\", \"1.png\", \"2.png\"]"),
            read(
                "\"texture\": \"sheet.png\", \"drawings\": {\"columns\": 2, \"rows\": 2, \"count\": 3}"))) {
      for (int pose = 0; pose < 4; pose++) {
        assertThat(scene.withTime(0.2f * pose).render().rawPixels())
            .isEqualTo(pixels(SPRITE, 0.2f * pose));
      }
    }
  }

  @Test
  void aPortMustShowTheDrawingOfItsTime() {
    Scene scene = Scene.of(16, 16, SPRITE).withTime(0.4f);
    Scene stuck = scene.withSprites(List.of(SPRITE.withTexture(DRAWINGS.get(0))));
    Verifier verifier = Verifier.of(scene);
    assertThat(verifier.compare(Capture.of(scene.render(Gpu.NVIDIA))).isExact()).isTrue();
    assertThat(verifier.compare(Capture.of(stuck.render(Gpu.NVIDIA))).outcome())
        .isEqualTo(Verdict.Outcome.MISMATCH);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '"drawings": []' | drawings: expected one or more paths
          '"drawings": 3' | drawings: expected one or more paths
          '"drawings": ["0.png", 1]' | drawings[1]: expected a string
          '"drawings": ["0.png", "sheet.png"]' | drawings[1]: expected an image of 12 x 10
          '"drawings": ["0.png", "lost.png"]' | lost.png: no such file
          '"drawings": ["0.png"], "texture": "1.png"' | texture: has no effect
          '"drawings": {"columns": 2}' | the key "texture" is missing
          '"texture": "sheet.png", "drawings": {"columns": 5}' | columns: expected a number that divides
          '"texture": "sheet.png", "drawings": {"rows": 2, "count": 3}' | count: expected a whole number from 1 to 2
          '"drawings": ["0.png", "1.png"], "noiseSnap": 0' | noiseSnap
          '"drawings": ["0.png", "1.png"], "atlas": true' | atlas
          """)
  void badDrawingsAreRefusedWithTheirLine(String keys, String cause) {
    assertThatThrownBy(() -> read(keys))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("line 2", cause);
  }

  @Test
  void inJavaTheyAreRefusedWithTheirSizes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SPRITE.withDrawings(List.of(SHEET, DRAWINGS.get(0))))
        .withMessageContainingAll("24 x 20", "12 x 10");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SHEET.split(5, 1))
        .withMessageContainingAll("24 x 20", "5 x 1");
  }

  private Scene read(String keys) throws IOException {
    String text =
        "{\"version\": 1, \"width\": 16, \"height\": 16, \"sprites\": [\n{" + keys + "}]}";
    return SceneFiles.read(Files.writeString(folder.resolve("scene.json"), text));
  }

  private void save(String name, Texture image) throws IOException {
    Files.write(folder.resolve(name), Png.bytes(image.width(), image.height(), image.texels()));
  }

  private static int[] pixels(Sprite sprite, float time) {
    return Scene.of(16, 16, sprite).withTime(time).render().rawPixels();
  }
}
