package io.github.doodleraster.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Sprite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetaTest {
  @TempDir Path folder;
  private Path sheet;
  private Path meta;

  @BeforeEach
  void writeFiles() throws IOException {
    sheet = Fixtures.sheet(folder);
    meta = folder.resolve("sheet.png.meta");
  }

  @Test
  void withNoMetaTheTexelsAreAsStoredOnAFullRect() throws IOException {
    Files.delete(meta);
    Sprite sprite = SpriteFiles.read(sheet);
    assertThat(sprite.texture().texels()).isEqualTo(ImageFiles.read(sheet).texels());
    assertThat(sprite.mesh().positions()).startsWith(-.3f, .2f, 0).hasSize(12);
    assertThat(SpriteFiles.names(sheet)).isEmpty();
  }

  @Test
  void aSingleSpriteHasItsSettings() throws IOException {
    edit("spriteMode: 2", "spriteMode: 1");
    edit("filterMode: -1", "filterMode: 0");
    edit("spriteExtrude: 1", "spriteExtrude: 3");
    Sprite sprite = SpriteFiles.read(sheet);
    Sprite expected =
        Sprite.of(ImageFiles.read(sheet))
            .withPixelsPerUnit(50)
            .withSpreadColors()
            .withMesh(MeshShape.tight(3, .5f));
    assertThat(sprite.mesh().positions()).isEqualTo(expected.mesh().positions());
    assertThat(sprite.texture().texels()).isEqualTo(expected.texture().texels());
    assertThat(sprite.texture().filter()).isEqualTo(Filter.NEAREST);
    assertThat(sprite.texture().wrapU()).isEqualTo(Wrap.REPEAT);
    assertThat(sprite.texture().wrapV()).isEqualTo(Wrap.MIRROR);
  }

  @ParameterizedTest
  @CsvSource({
    "'{wrapU: -1, wrapV: 1}', REPEAT, CLAMP",
    "'{wrapU: 2, wrapV: -1}', MIRROR, REPEAT",
    "'{wrapMode: -1}', REPEAT, REPEAT",
    "'{filterMode: -1}', CLAMP, CLAMP"
  })
  void aWrapOfMinusOneRepeatsAndAMissingOneClamps(String settings, Wrap u, Wrap v)
      throws IOException {
    Files.writeString(meta, "TextureImporter:\n  textureSettings: " + settings);
    Texture texture = SpriteFiles.read(sheet).texture();
    assertThat(texture.wrapU()).isEqualTo(u);
    assertThat(texture.wrapV()).isEqualTo(v);
    assertThat(texture.filter()).isEqualTo(Filter.BILINEAR);
  }

  @ParameterizedTest
  @CsvSource({
    "0,-30,20",
    "1,0,0",
    "2,-30,0",
    "3,-60,0",
    "4,0,20",
    "5,-60,20",
    "6,0,40",
    "7,-30,40",
    "8,-60,40",
    "9,-15,10"
  })
  void alignmentPlacesTheTopLeftCorner(int alignment, float x, float y) throws IOException {
    Files.writeString(
        meta,
        "TextureImporter:\n  spriteMeshType: 0\n  spritePixelsToUnits: 1\n"
            + "  spritePivot: {x: .25, y: 0.75}\n  alignment: "
            + alignment);
    assertThat(SpriteFiles.read(sheet).mesh().positions()).startsWith(x, y);
  }

  @Test
  void aSheetsSpriteIsCutFromTheBottomLeftAndSmallOnesAreFullRects() throws IOException {
    assertThat(SpriteFiles.names(sheet)).containsExactly("red", "grün: 1");
    Sprite green = SpriteFiles.read(sheet, "grün: 1");
    assertThat(green.texture().texels()).hasSize(200).containsOnly(Fixtures.GREEN);
    assertThat(green.mesh().positions()).startsWith(-.1f, 0, 0, .3f, 0, 0).hasSize(12);
  }

  @Test
  void neighboursNeverBleedIn() throws IOException {
    Texture red = SpriteFiles.read(sheet, "red").texture();
    assertThat(red.wrapU()).isEqualTo(Wrap.CLAMP);
    assertThat(red.wrapV()).isEqualTo(Wrap.CLAMP);
    assertThat(Arrays.stream(red.texels()).map(argb -> argb & 0xFF00)).containsOnly(0);
  }

  @Test
  void sceneKeysOverrideTheMeta() throws IOException {
    Sprite sprite =
        inScene("'sprite': 'red', 'mesh': 'fullRect', 'pixelsPerUnit': 10, 'spreadColors': false");
    assertThat(sprite.mesh().positions()).containsExactly(0, 4, 0, 4, 4, 0, 0, 0, 0, 4, 0, 0);
    assertThat(sprite.texture().texels()).containsOnly(0, Fixtures.RED);
  }

  @Test
  void anExplicitMeshUsesTheWholeImageAsStored() throws IOException {
    Sprite sprite = inScene("'mesh': {'positions': [], 'uvs': [], 'indices': [], 'colors': []}");
    assertThat(sprite.texture().texels()).isEqualTo(ImageFiles.read(sheet).texels());
    assertThat(sprite.texture().wrapV()).isEqualTo(Wrap.MIRROR);
  }

  @Test
  void anEditorsEncodingAndCommentsChangeNothing() throws IOException {
    float[] expected = SpriteFiles.read(sheet, "red").mesh().positions();
    String text = Files.readString(meta).replace("Units: 50", "Units: 50.0 # was 100");
    Files.writeString(meta, "\uFEFF%YAML 1.1\r\n---\r\n" + text.replace("\n", "\r\n"));
    assertThat(SpriteFiles.read(sheet, "red").mesh().positions()).isEqualTo(expected);
  }

  @Test
  void aMissingOrWrongNameIsAnsweredWithTheRightOnes() {
    assertThatThrownBy(() -> SpriteFiles.read(sheet))
        .hasMessageContaining("name one of \"red\", \"grün: 1\"");
    assertThatThrownBy(() -> SpriteFiles.read(sheet, "rde"))
        .hasMessageContaining("the nearest name is \"red\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Units: 50 | Units: 0 | line 20, column 3: TextureImporter.spritePixelsToUnits: expected a number above 0
          Units: 50 | Units: 50,5 | expected a number, found "50,5"
          spritePixels | '  spritePixels' | line 20, column 5: expected "key: value" in line with the keys above
          spriteExtrude | spriteMode | duplicate key "spriteMode"
          spriteExtrude: 1 | <<<<<<< HEAD | expected "key: value", found "<<<<<<< HEAD"
          spriteMode: 2 | spriteMode: 3 | a polygon sprite, is not supported
          width: 40 | width: 400 | inside the 60 x 40 image, found 400 x 40
          width: 40 | width: 39.5 | expected a whole number
          alignment: 6 | alignment: 12 | found 12
          {x: 0.1, y: 0.9} | {x: 0,1, y: 0,9} | expected the form {x: 0.5, y: 0.5}
          TextureImporter | DefaultImporter | the key "TextureImporter" is missing
          """)
  void refusalsNameFilePlaceAndCause(String old, String bad, String message) throws IOException {
    edit(old, bad);
    assertThatThrownBy(() -> SpriteFiles.read(sheet, "red"))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(meta + ": line ")
        .hasMessageContaining(message);
  }

  private Sprite inScene(String keys) throws IOException {
    return SceneFiles.read(Fixtures.scene(folder, "{'texture': 'sheet.png', " + keys + "}"))
        .sprites()
        .get(0);
  }

  private void edit(String old, String replacement) throws IOException {
    Files.writeString(meta, Files.readString(meta).replace(old, replacement));
  }
}
