package io.github.doodleraster.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.io.read.Inputs;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.Lighting;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureHash;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneReadingTest {
  @TempDir Path folder;
  private Path everyKey;

  @BeforeEach
  void writeFiles() throws IOException {
    everyKey = Fixtures.everyKey(folder);
    Fixtures.image(folder.resolve("a.png"));
  }

  @Test
  void keysMeanWhatTheirMethodsDo() throws IOException {
    Texture sheet = ImageFiles.read(folder.resolve("sheet.png"));
    int[] part = new int[30 * 20];
    for (int i = 0; i < part.length; i++) {
      part[i] = sheet.texel(30 + i % 30, 20 + i / 30);
    }
    Sprite first =
        SpriteFiles.read(folder.resolve("sheet.png"), "red")
            .withPosition(-.7f, -.6f, 0)
            .withSortingOrder(2)
            .withRotation(10)
            .withScale(.8f, .8f)
            .withTint(Rgba.of(1, .9f, .8f, .7f))
            .withDoodle(Doodle.DEFAULT.withHash(Hash.RAND));
    Sprite second =
        Sprite.of(Texture.of(30, 20, part))
            .withFilter(Filter.NEAREST)
            .withPivot(1, 1)
            .withPixelsPerUnit(40)
            .withSpreadColors()
            .withFlip(true, false)
            .withMesh(MeshShape.grid(3, 2))
            .withMaterial(Material.DEFAULT)
            .withPixelSnap(true)
            .withDoodle(Doodle.of(.1f, .2f).withHash(PortableHash.of(-1).withLoop(4)));
    Sprite third =
        Sprite.of(sheet.withUvOrigin(UvOrigin.TOP_LEFT))
            .withPivot(.2f, .3f)
            .withMesh(MeshShape.tight(2, .7f, 9))
            .withBlend(Blend.STRAIGHT)
            .withPosition(.1f, .1f, 2)
            .withScale(1.2f, -1)
            .withBatched(true)
            .withFlip(false, true)
            .withRendererColor(Rgba.of(1, 1, 1, 128 / 255f))
            .withDoodle(
                Doodle.of(.015f, .1f)
                    .withMotion(Doodle.Motion.JITTER)
                    .withHash(TextureHash.of(sheet, 3)));
    Mesh triangle =
        Mesh.of(
            new float[] {0, 0, 0, .6f, 0, 0, 0, .6f, 0},
            new float[] {0, 0, 2, 0, 0, 2},
            new int[] {0, 1, 2});
    Sprite fourth =
        Sprite.of(sheet.withWrap(Wrap.REPEAT, Wrap.MIRROR))
            .withLight(.9f, .8f, .7f)
            .withModel(Matrix.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, .4f, -.7f, 0, 1))
            .withMesh(triangle.withColors(new float[] {1, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1, .5f}));
    Rgba warm = Rgba.of(.8f, 238 / 255f * .8f, 221 / 255f * .8f);
    Scene built =
        Scene.of(64, 48, first, second, third, fourth)
            .withClear(Rgba.of(.2f, .4f, .6f))
            .withTime(1.3f)
            .withColorSpace(ColorSpace.LINEAR)
            .withCamera(Camera.orthographic(.75f, .1f, -.1f))
            .withLighting(Lighting.ambient(.5f, .4f, .3f).withDirectional(warm, .3f, -.2f, 1));

    Scene read = SceneFiles.read(everyKey);

    assertThat(read.render().rawPixels()).isEqualTo(built.render().rawPixels());
    for (Sprite sprite : read.sprites()) {
      assertThat(read.withSprites(List.of(sprite)).render().rawPixels())
          .as("each sprite is in view")
          .isNotEqualTo(read.withSprites(List.of()).render().rawPixels());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF"})
  void aByteOrderMarkAndLineEndsChangeNothing(String mark) throws IOException {
    String text = mark + Files.readString(everyKey).replace("\n", "\r\n");
    assertSameFrame(Files.writeString(folder.resolve("b.json"), text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE", "windows-1252"})
  void anotherEncodingIsRefusedWithTheRemedy(String charset) throws IOException {
    for (String name : List.of("sheet.png.meta", "every-key.json")) {
      Path file = folder.resolve(name);
      String text = Files.readString(file) + (name.endsWith("meta") ? "# é" : "");
      Files.writeString(file, text.replace("scene.schema", "scène"), Charset.forName(charset));
      assertThatThrownBy(() -> SceneFiles.read(everyKey))
          .isInstanceOf(InputException.class)
          .hasMessageContainingAll(name, "save the file as UTF-8");
    }
  }

  @Test
  void spellingAndLocaleChangeNothing() throws IOException {
    String text =
        Files.readString(everyKey)
            .replace(": 64", ": 64.0")
            .replace(": 48", ": 4.8E+1")
            .replace("[0, 1, 2]", "[0.0, 1e0, 2.00]")
            .replace("linear", "LINEAR")
            .replace("topRight", "TOP_RIGHT")
            .replace("jitter", "JITTER")
            .replace("\"flipX\"", "\"light\": null, \"flip\\u0058\"");
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      assertSameFrame(Files.writeString(folder.resolve("b.json"), text));
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"my art/a.png", "my art\\\\a.png", ".\\/my art/\\u0061.png"})
  void pathsTakeBackslashesAndSpaces(String written) throws IOException {
    Fixtures.image(folder.resolve("my art/a.png"));
    Scene scene = SceneFiles.read(Fixtures.scene(folder, "{'texture': '" + written + "'}"));
    assertThat(scene.sprites().get(0).texture().width()).isEqualTo(60);
  }

  @Test
  void aPathWithAnAccentIsReadOrElseTheLocaleIsBlamed() throws IOException {
    Path scene = Fixtures.scene(folder, "{'texture': 'café.png'}");
    try {
      Fixtures.image(folder.resolve("café.png"));
      assertThat(SceneFiles.read(scene).sprites().get(0).texture().width()).isEqualTo(60);
    } catch (InvalidPathException asciiLocale) {
      assertThatThrownBy(() -> SceneFiles.read(scene)).hasMessageContaining("a UTF-8 locale");
    }
  }

  @Test
  void numbersAreRoundedOnceToFloat() throws IOException {
    // Just above the middle of two floats: a double rounds to the middle, and then down to even.
    String number = "1.00000005960464477539062500001";
    String sprite = "{'texture': 'a.png', 'noiseScale': N, 'tint': [1, N, 1]}".replace("N", number);
    Sprite read = SceneFiles.read(Fixtures.scene(folder, sprite)).sprites().get(0);
    assertThat(read.doodle().noiseScale()).isEqualTo(Math.nextUp(1f));
    assertThat(read.tint().g()).isEqualTo(Math.nextUp(1f));
  }

  @Test
  void spritesShareTheirTextureAndMesh() throws IOException {
    String sprite = "{'texture': 'sheet.png', 'sprite': 'red', 'mesh': {'type': 'tight'}}";
    String other = sprite.replace("sheet", "./sheet");
    List<Sprite> sprites = SceneFiles.read(Fixtures.scene(folder, sprite + "," + other)).sprites();
    assertThat(sprites.get(1).texture()).isSameAs(sprites.get(0).texture());
    assertThat(sprites.get(1).mesh()).isSameAs(sprites.get(0).mesh());
  }

  @Test
  void everyFileReadIsRemembered() throws IOException {
    Inputs inputs = new Inputs();
    inputs.scene(everyKey);
    assertThat(inputs.files())
        .containsExactly(everyKey, folder.resolve("sheet.png"), folder.resolve("sheet.png.meta"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'noiseScael': 1 | line 2, column 22: sprites[0]: unknown key "noiseScael"; the nearest known key is "noiseScale"
          'FlipX': true | the nearest known key is "flipX"
          'texture': 'a.png' | duplicate key "texture", first on line 2
          'filter': 'cubic' | sprites[0].filter: expected one of "nearest", "bilinear", found "cubic"
          'flipX': 1 | expected true or false, found 1
          'noiseSnap': -1 | expected a number of 0 or more, found -1
          'noiseScale': '0.1' | expected a number, found "0.1"
          'noiseScale': NaN | expected a JSON value, found "NaN"
          'noiseScale': 0,5 | expected a key in double quotes, found "5"
          'noiseScale': 1. | expected a JSON number, found "1."
          'noiseScale': 1e | expected a JSON number, found "1e"
          'noiseScale': 1, | JSON allows no comma before '}'
          // note | JSON has no comments
          'tint': [1, 1e39, 1] | sprites[0].tint[1]: expected a number that a float can hold
          'tint': [1, null, 1] | sprites[0].tint[1]: expected a number, found null
          'tint': 'red' | expected a colour
          'mvp': [1, 2] | expected 16 numbers, found 2
          'sortingOrder': 1.5 | expected a whole number
          'rect': [50, 0, 20, 20] | inside the 60 x 40 image, found 20 x 20 at (50, 0)
          'pivot': [0, 0], 'alignment': 'top' | has no effect beside "pivot"
          'sprite': 'red' | a.png.meta: no such file
          'hash': {'type': 'portable', 'sed': 1} | the nearest known key is "seed"
          'hash': {'type': 'texture', 'texture': 'b.png'} | b.png: no such file
          'hash': {'type': 'texture', 'texture': 'a\\new.png'} | a backslash is written
          'hash': {'type': 'texture', 'texture': '.'} | expected a file, found a folder
          'mesh': {'type': 'grid', 'columns': 9999, 'rows': 9999} | a grid's vertices must be from 4 to 16777216
          'mesh': {'positions': [0, 0, 0], 'uvs': [0], 'indices': []} | expected 2 numbers, 2 for each of 1 vertices, found 1
          'mesh': {'positions': [0, 0, 0], 'uvs': [0, 0], 'indices': [0, 0, 1]} | indices[2]: expected a whole number from 0 to 0, found 1
          """)
  void refusalsNameFilePlaceAndCause(String keys, String message) throws IOException {
    Path file = Fixtures.scene(folder, "{'texture': 'a.png', " + keys + "}");
    assertThatThrownBy(() -> SceneFiles.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(file + ": line 2, column ")
        .hasMessageContaining(message);
  }

  /** The second sprite is drawn first, so that its number in the file is what is reported. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'time': 1 | 'position': [-1.1e38, 0] | line 3, column 1: sprites[1]: the sprite's position or scale is too large
          'time': 1 | 'scale': 3e38 | line 3, column 1: sprites[1]: the sprite's position or scale is too large
          'lights': [{'intensity': 3e38}, {'intensity': 3e38}] | 'scale': 1 | line 3, column 1: sprites[1]: the sum of the lights
          'camera': {'size': 1e-44} | 'scale': 1 | line 1, column 43: camera: its size or position overflows
          'camera': {'size': 0.01, 'position': [3e38, 0]} | 'scale': 1 | line 1, column 43: camera: its size or position overflows
          """)
  void valuesThatOverflowTogetherAreRefusedAtTheirLine(String scene, String sprite, String message)
      throws IOException {
    String json =
        """
        {'version': 1, 'width': 64, 'height': 48, %s, 'sprites': [
        {'texture': 'a.png', 'material': 'default', 'sortingOrder': 1},
        {'texture': 'a.png', %s}]}
        """;
    assertRefused(json.formatted(scene, sprite).replace('\'', '"'), message);
  }

  @Test
  void limitsAreRefusedByName() throws IOException {
    assertRefused("[".repeat(100_000), "the limit is 64 levels");
    assertRefused("\"" + "x".repeat(100_000), "the limit is 4096 characters");
    assertRefused("{\"version\": 1, \"width\": 16385}", "from 1 to 16384, found 16385");
    assertRefused("{\"version\": 3, \"depth\": true}", "expected 1 or 2");
    assertRefused("{}\r\n\r\n{}", "line 3, column 1: expected the end of the file");
    assertRefused("", "the file is empty");
    assertRefused("{\0\0\0}\0\0\0", "save the file as UTF-8"); // UTF-32.
  }

  private void assertRefused(String json, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("bad.json"), json);
    assertThatThrownBy(() -> SceneFiles.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private void assertSameFrame(Path file) throws IOException {
    assertThat(SceneFiles.read(file).render().rawPixels())
        .isEqualTo(SceneFiles.read(everyKey).render().rawPixels());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "timeFactor | 0",
        "timeWrap | -1",
        "loop | 2.5",
        "timeRounding | \"ceil\"",
        "hashOutput | \"xw\"",
        "hashRange | 1",
        "hashSpace | \"view\"",
        "flipOrder | true",
        "hashInput | {\"reads\": \"xyzw\"}",
        "hashInputY | {\"time\": [1, 2, 3, 4]}",
        "hash | {\"type\": \"sine\", \"weights\": [], \"factors\": 1}",
        "hashInput | {\"seed\": [1e99]}"
      })
  void doodleSettingOutOfRangeIsRefusedWithItsKeyAndLine(String key, String value, @TempDir Path in)
      throws IOException {
    Files.copy(Path.of("examples", "cat.png"), in.resolve("cat.png"));
    String json =
        "{\"version\": 1, \"width\": 8, \"height\": 8, \"sprites\": [{\"texture\": \"cat.png\",\n\"%s\": %s}]}";
    Path file = Files.writeString(in.resolve("scene.json"), json.formatted(key, value));
    assertThatThrownBy(() -> SceneFiles.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("line 2", key);
  }
}
