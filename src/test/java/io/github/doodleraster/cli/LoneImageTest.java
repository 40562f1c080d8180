package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.io.Animation;
import io.github.doodleraster.io.SpriteFiles;
import io.github.doodleraster.sprite.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code render} makes of an image, a few lines of Java make too. */
class LoneImageTest {
  private static final Path CAT = Path.of("examples", "cat.png");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"cat.png", "robot.png", "sprout.png"})
  void theCommandLineDrawsTheFittingScene(String name) throws IOException {
    Path image = Path.of("examples", name);
    assertDraws(Scene.fitting(SpriteFiles.read(image)), image);
  }

  @Test
  void aSheetComesWithItsAtlas() throws IOException {
    Run.of("render", CAT, "-o", folder.resolve("cat.png"), "--sheet", 4).isQuiet();
    Path java = Files.createDirectory(folder.resolve("java"));
    Animation.of(Scene.fitting(SpriteFiles.read(CAT)))
        .writeSheet(java.resolve("cat.png"), java.resolve("cat.json"), 4);
    assertThat(folder.resolve("cat.png")).hasSameBinaryContentAs(java.resolve("cat.png"));
    assertThat(folder.resolve("cat.json")).hasSameBinaryContentAs(java.resolve("cat.json"));
  }

  @Test
  void anAtlasNeverReplacesTheScene() throws IOException {
    String text = "{\"version\": 1, \"width\": 4, \"height\": 4}";
    Path scene = Files.writeString(folder.resolve("a.json"), text);
    Run.of("render", scene, "-o", folder.resolve("a.png"), "--sheet", 2).isRefused("overwrite");
    Run.of("render", scene, "-o", folder.resolve("b.gif"), "--sheet", 2).isRefused(".png");
    Run.of("render", scene, "-o", folder.resolve("b.png"), "--sheet", 0).isRefused("--sheet", "0");
    assertThat(scene).hasContent(text);
    assertThat(folder.toFile().list()).containsExactly("a.json");
  }

  private void assertDraws(Scene scene, Object... words) throws IOException {
    List<Object> line = new ArrayList<>(List.of("render", "-o", folder.resolve("cli.apng")));
    line.addAll(List.of(words));
    Run.of(line.toArray()).isQuiet();
    Animation.of(scene).writeApng(folder.resolve("java.apng"));
    assertThat(folder.resolve("cli.apng")).hasSameBinaryContentAs(folder.resolve("java.apng"));
  }
}
