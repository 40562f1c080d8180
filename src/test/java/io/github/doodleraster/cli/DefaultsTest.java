package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.SpriteFiles;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.Frames;
import io.github.doodleraster.testing.Movie;
import io.github.doodleraster.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user gets who has read no warning: the colours that were asked for, and nothing lost. */
class DefaultsTest {
  private static final Path CAT = Path.of("examples/cat.png");

  @TempDir Path folder;

  /** Eight bits of premultiplied sRGB hold no colour that divides to a green of 128. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          2, 'clear': '#ff800080'                         | 80ff8000
          2, 'clear': [1, 0.502, 0, 0.502]                | 80ff8000
          2, 'clear': '#336699', 'colorSpace': 'linear'   | ff336699
          2, 'clear': '#ff800080', 'colorSpace': 'linear' | 80ff8100
          2, 'rawClear': '#80400080'                      | 80ff8000
          1, 'clear': '#80400080'                         | 80ff8000
          1, 'clear': '#ff800080'                         | 80ff8000
          """)
  void aBackgroundHasTheColourThatWasWritten(String keys, String argb) throws IOException {
    assertThat(render(scene(keys))).containsOnly(HexFormat.fromHexDigits(argb));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gamma", "linear"})
  void theOptionAndJavaSayTheSameAsTheKey(String space) throws IOException {
    int[] expected = render(scene("2, 'clear': '#ff800080', 'colorSpace': '" + space + "'"));
    Path plain = scene("1, 'colorSpace': '" + space + "'");
    assertThat(render(plain, "--background", "ff800080")).isEqualTo(expected);
    Scene inJava = SceneFiles.read(plain).withBackground(Rgba.of(1, 128 / 255f, 0, 128 / 255f));
    SceneFiles.write(inJava, plain);
    assertThat(render(plain)).isEqualTo(expected);
  }

  @Test
  void version1KeepsItsOwnDefaults() throws IOException {
    Files.copy(CAT, folder.resolve("cat.png"));
    String keys =
        ", 'camera': 'pixels', 'clear': [1, 0.5, 0, 0.5], 'sprites': [{'texture': 'cat.png',"
            + " 'noiseScale': null, 'blend': {'color': ['one', 'oneMinusSrcAlpha']}}]";
    Scene first = SceneFiles.read(scene(1 + keys));
    assertThat(first.clear()).isEqualTo(Rgba.of(1, 0.5f, 0, 0.5f));
    assertThat(first.sprites().get(0).premultiply()).isFalse();
    assertThat(first.sprites().get(0).doodle().noiseScale()).isEqualTo(0.015f);
    Scene second = SceneFiles.read(scene(2 + keys));
    assertThat(second.clear()).isEqualTo(Rgba.of(0.5f, 0.25f, 0, 0.5f));
    assertThat(second.sprites().get(0).premultiply()).isTrue();
    assertThat(second.sprites().get(0).doodle().noiseScale()).isEqualTo(1.5f);
  }

  @Test
  void blendFactorsMeanWhatTheyDoInJava() throws IOException {
    Sprite cat = SpriteFiles.read(Files.copy(CAT, folder.resolve("cat.png")));
    for (BlendFactor source : BlendFactor.values()) {
      String sprite = "{'texture': 'cat.png', 'blend': {'color': ['" + source + "', 'one']}}";
      assertThat(
              SceneFiles.read(scene("2, 'sprites': [" + sprite + "]"))
                  .sprites()
                  .get(0)
                  .premultiply())
          .isEqualTo(cat.withBlendFactors(BlendFactors.of(source, BlendFactor.ONE)).premultiply());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'version': 2, 'width': 4, 'height': 4}",
        "{'frames': [], 'meta': {'app': 'aseprite', 'image': 'walk.png'}}",
        "{'frames': [], 'meta': {'app': 'doodle-raster', 'image': 'run.png'}}",
        "notes"
      })
  void aSheetsAtlasReplacesNoFileOfTheUsers(String text) throws IOException {
    Path mine = Files.writeString(folder.resolve("walk.json"), text.replace('\'', '"'));
    Run.of("render", CAT, "-o", folder.resolve("walk.png"), "--sheet", 5)
        .isRefused("walk.json", "overwrite");
    assertThat(mine).hasContent(text.replace('\'', '"'));
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  void butItReplacesItsEarlierSelf() throws IOException {
    for (int columns : new int[] {5, 2}) {
      Run.of("render", CAT, "-o", folder.resolve("walk.png"), "--sheet", columns).isQuiet();
    }
    assertThat(SpriteFiles.read(folder.resolve("walk.json")).drawings()).hasSize(10);
  }

  @Test
  void savingASceneLeavesATextureThatWasPaintedOver() throws IOException {
    Scene scene = Scene.of(64, 64, SpriteFiles.read(CAT));
    Path file = folder.resolve("scene.json");
    SceneFiles.write(scene, file);
    Path texture = folder.toFile().listFiles((in, name) -> name.endsWith(".png"))[0].toPath();
    byte[] painted = Png.bytes(1, 1, new int[] {-1});
    Files.write(texture, painted);
    SceneFiles.write(scene, file);
    SceneFiles.write(scene, file);
    assertThat(texture).hasBinaryContent(painted);
    assertThat(folder.toFile().list()).hasSize(3);
    assertThat(SceneFiles.read(file).render().rawPixels()).isEqualTo(scene.render().rawPixels());
  }

  @ParameterizedTest
  @ValueSource(strings = {"index.html", "expected.png"})
  void aReportReplacesOnlyAReport(String name) throws IOException {
    Path scene = scene("2, 'clear': 'white'");
    render(scene);
    Object[] compare = {"compare", scene, folder.resolve("out.png"), "--report", folder};
    Path mine = Files.writeString(folder.resolve(name), "mine");
    Run.of(compare).isRefused(name, "overwrite");
    assertThat(mine).hasContent("mine");
    Files.delete(mine);
    assertThat(Run.of(compare).out()).contains("report: ");
    assertThat(Run.of(compare).out()).contains("report: ");
  }

  @Test
  void conformanceLeavesASceneThatWasEdited() throws IOException {
    assertThat(Run.of("conformance", "-o", folder).status()).isZero();
    assertThat(Run.of("conformance", "-o", folder).status()).isZero();
    Path file = folder.resolve("3-layers.json");
    String edited =
        Files.readString(file).replace("\"noiseSnap\"", "\"loop\": 1000, \"noiseSnap\"");
    Files.writeString(file, edited);
    Run.of("conformance", "-o", folder).isRefused("3-layers.json", "overwrite");
    assertThat(file).hasContent(edited);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'hash': 'random3'",
        "'hash': 'rand'",
        "'hash': 'portable'",
        "'noiseScale': 0, 'boil': {}",
        "'noiseScale': 0, 'boil': {'hash': 'portable'}"
      })
  void eachSeedGivesItsOwnPose(String keys) throws IOException {
    Files.copy(CAT, folder.resolve("cat.png"));
    Path scene =
        scene("2, 'sprites': [{'texture': 'cat.png', 'pixelsPerUnit': 400, " + keys + "}]");
    Set<String> frames = new HashSet<>();
    for (int seed : new int[] {0, 1, 2, -7, 2}) {
      frames.add(Frames.crc32(render(scene, "--seed", seed)));
    }
    assertThat(frames).hasSize(4).contains(Frames.crc32(render(scene)));
  }

  @Test
  void soItDoesForALoneImage() throws IOException {
    assertThat(render(CAT, "--seed", 1)).isNotEqualTo(render(CAT, "--seed", 2));
    assertThat(render(CAT, "--boil", "--seed", 1)).isNotEqualTo(render(CAT, "--boil"));
  }

  @Test
  void widePixelArtKeepsItsColours() throws IOException {
    Path art = Needs.shared("art/wide-pixel-art.png");
    int[] texels = ImageFiles.read(art).texels();
    assertThat(Arrays.stream(render(art)).filter(pixel -> pixel >>> 24 > 0).distinct().boxed())
        .hasSameElementsAs(
            Arrays.stream(texels).filter(texel -> texel >>> 24 > 0).boxed().toList());
  }

  /** The keys begin with the value of the version. Single quotes stand for double ones. */
  private Path scene(String keys) throws IOException {
    String json = "{'width': 48, 'height': 48, 'version': " + keys + "}";
    return Files.writeString(folder.resolve("scene.json"), json.replace('\'', '"'));
  }

  private int[] render(Path input, Object... options) throws IOException {
    Path png = folder.resolve("out.png");
    Run.of(Stream.concat(Stream.of("render", input, "-o", png), Stream.of(options)).toArray())
        .isQuiet();
    return Movie.still(png);
  }
}
