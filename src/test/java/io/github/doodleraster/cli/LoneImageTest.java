package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.io.Animation;
import io.github.doodleraster.io.SpriteFiles;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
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
  void soDoesItWithTheBoil() throws IOException {
    Sprite boiling = SpriteFiles.read(CAT).withFragmentStage(Boil.DEFAULT.withHold(0.1f));
    assertDraws(Scene.fitting(boiling), CAT, "--boil", "--snap", 0.1);
    Run.of("render", CAT, "-o", folder.resolve("a.gif"), "--boil", "--snap", 0).isRefused("--snap");
  }

  @Test
  void drawingsComeFromASheetOrFromFiles() throws IOException {
    Texture sheet = Texture.of(24, 10, new Random(1).ints(240).toArray());
    List<Texture> cells = sheet.split(2, 1);
    Path whole = save("sheet.png", sheet);
    Path first = save("1.png", cells.get(0));
    Path second = save("2.png", cells.get(1));
    Sprite sprite = Sprite.of(sheet).withDrawings(cells);
    assertDraws(Scene.fitting(sprite), whole, "--drawings", "2x1");
    assertDraws(Scene.fitting(sprite.withDoodle(Doodle.of(0, 0.2f))), first, second, "--scale", 0);

    Files.writeString(
        folder.resolve("sheet.png.meta"),
        """
        TextureImporter:
          spriteMode: 2
          spriteMeshType: 0
          alphaIsTransparency: 0
          textureSettings: {filterMode: 0, wrapU: 1, wrapV: 1}
          spriteSheet:
            sprites:
            - name: left
              rect: {x: 0, y: 0, width: 12, height: 10}
            - name: right
              rect: {x: 12, y: 0, width: 12, height: 10}
        """);
    assertDraws(Scene.fitting(sprite), whole, "--drawings", "2x1");
    Files.delete(folder.resolve("sheet.png.meta"));

    Path out = folder.resolve("a.gif");
    Run.of("render", first, whole, "-o", out).isRefused("sheet.png", "12 x 10", "24 x 10");
    Run.of("render", whole, "-o", out, "--drawings", "5x1").isRefused("sheet.png", "5 x 1");
    Run.of("render", whole, "-o", out, "--drawings", "two").isRefused("--drawings", "'two'");
    Run.of("render", first, second, "-o", second).isRefused("overwrite");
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

  private Path save(String name, Texture image) throws IOException {
    return Files.write(
        folder.resolve(name), Png.bytes(image.width(), image.height(), image.texels()));
  }
}
