package io.github.doodleraster.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.doodleraster.io.codec.Png;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The keys for the states that engines use, each against pixels worked out without the renderer.
 */
class StateKeysTest {
  private static final int BLACK = 0xff000000;
  private static final int WHITE = 0xffffffff;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'premultiplied' | c0905020",
        "'straight' | 80905020",
        "'normal' | c0905020",
        "'additive' | c0a07040",
        "'multiply' | c0202c20",
        "{'color': ['srcAlpha', 'oneMinusSrcAlpha'], 'alpha': ['zero', 'one']} | 80905020",
        "{'color': ['one', 'zero']} | 80ff6000",
        "{'color': ['one', 'zero'], 'premultiply': true} | 80803000",
        "{'color': ['oneMinusDstColor', 'dstAlpha']} | 80ef6820"
      })
  void aBlendIsItsFactors(String blend, String expected) throws IOException {
    String keys = "'clear': '#20404080', ";
    int[] frame = draw(1, 1, keys, image(1, 0x80ff6000) + ", 'blend': " + blend);
    assertThat(Integer.toHexString(frame[0])).isEqualTo(expected);
  }

  @Test
  void texelsPremultipliedOnUploadLeaveNoFringe() throws IOException {
    String halved = image(2, WHITE, 0x00ff0000) + ", 'scale': [0.5, 1]";
    assertThat(draw(1, 1, "", halved)).containsExactly(0x80804040);
    assertThat(draw(1, 1, "", halved + ", 'textureAlpha': 'premultiply'"))
        .containsExactly(0x80808080);
  }

  @Test
  void aPremultipliedTexelOfAlphaZeroAddsItsColour() throws IOException {
    String glow =
        image(1, 0x00804000) + ", 'textureAlpha': 'premultiplied', 'tint': [1, 1, 1, 0.5]";
    assertThat(draw(1, 1, "'clear': '#101010', ", glow)).containsExactly(0xff503010);
  }

  @Test
  void texturesAndTheTargetAreSrgbApart() throws IOException {
    String grey = image(1, 0xff808080);
    assertThat(draw(1, 1, "", grey + ", 'srgbTexture': true")).containsExactly(0xff373737);
    assertThat(draw(1, 1, "'colorSpace': 'linear', ", grey + ", 'srgbTexture': false"))
        .containsExactly(0xffbcbcbc);
    String threeJs =
        ", 'srgbTexture': true, 'srgbOutput': true, 'scale': [0.5, 1], 'tint': [1, 1, 1, 0.5]";
    assertThat(draw(1, 1, "", image(2, BLACK, WHITE) + threeJs)).containsExactly(0x805e5e5e);
  }

  @Test
  void thePixelCameraCountsDownFromTheTopLeftAndKeepsImagesUpright() throws IOException {
    String column = image(1, Fixtures.RED, Fixtures.GREEN);
    assertThat(draw(2, 4, "", column + ", 'position': [1, 1]"))
        .containsExactly(0, 0, 0, Fixtures.RED, 0, Fixtures.GREEN, 0, 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"topLeft", "bottomLeft"})
  void onlyInAnAtlasDoesANeighbourBleed(String origin) throws IOException {
    String top =
        image(1, WHITE, BLACK, BLACK)
            + ", 'rect': [0, 2, 1, 1], 'scale': [1, 2], 'uvOrigin': '"
            + origin
            + "'";
    assertThat(draw(1, 2, "", top)).containsExactly(WHITE, WHITE);
    assertThat(draw(1, 2, "", top + ", 'atlas': true")).containsExactly(WHITE, 0xffbfbfbf);
  }

  @Test
  void eachFilterAppliesAtItsOwnScale() throws IOException {
    String mixed = image(2, BLACK, WHITE) + ", 'magFilter': 'nearest', 'scale': ";
    assertThat(draw(4, 1, "", mixed + "2")).containsExactly(BLACK, BLACK, WHITE, WHITE);
    assertThat(draw(1, 1, "", mixed + "[0.5, 1]")).containsExactly(0xff808080);
  }

  @Test
  void mipmapsReachTheTexelsThatBilinearFilteringMisses() throws IOException {
    String quartered = image(4, WHITE, BLACK, BLACK, BLACK) + ", 'scale': [0.25, 1]";
    assertThat(draw(1, 1, "", quartered)).containsExactly(BLACK);
    assertThat(draw(1, 1, "", quartered + ", 'mipmaps': true")).containsExactly(0xff404040);
  }

  @Test
  void fourSamplesShowHowMuchOfAPixelIsCovered() throws IOException {
    String bar = image(1, WHITE) + ", 'scale': [1.25, 1]";
    assertThat(draw(2, 1, "", bar)).containsExactly(WHITE, 0);
    assertThat(draw(2, 1, "'samples': 4, ", bar)).containsExactly(WHITE, 0x40404040);
  }

  @Test
  void aScissorCountsFromTheBottomLeftUnderAnyCamera() throws IOException {
    String square = image(1, WHITE) + ", 'scale': 2, 'scissor': [1, -3, 8, 4]";
    assertThat(draw(2, 2, "", square)).containsExactly(0, 0, 0, WHITE);
  }

  @Test
  void underThePixelCameraASpriteShowsItsBackUntilItIsFlipped() throws IOException {
    String dot = image(1, WHITE);
    String flipped = dot + ", 'flipX': true, 'position': [1, 0]";
    assertThat(draw(1, 1, "", dot + ", 'cull': 'front'")).containsExactly(WHITE);
    assertThat(draw(1, 1, "", dot + ", 'cull': 'back'")).containsExactly(0);
    assertThat(draw(1, 1, "", flipped + ", 'cull': 'front'")).containsExactly(0);
    assertThat(draw(1, 1, "", flipped + ", 'cull': 'none'")).containsExactly(WHITE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "`` | 'scissor': [0, 0, 4] | line 2 | scissor: expected",
        "`` | 'scissor': [0, 0, -1, 4] | line 2 | scissor: expected [x, y, width, height]",
        "`` | 'scissor': [0.5, 0, 1, 4] | line 2 | in whole pixels",
        "`` | 'scissor': [1e9, 0, 1, 4] | line 2 | scissor: expected",
        "`` | 'cull': 'both' | line 2 | cull: expected one of \"none\"",
        "'samples': 2, | 'flipX': false | line 1 | samples: expected 1 or 4, found 2",
        "'samples': true, | 'flipX': false | line 1 | samples: expected 1 or 4, found true",
        "`` | 'blend': 'screen' | line 2 | blend: expected one of \"premultiplied\",",
        "`` | 'blend': {'color': ['one', 'half']} | line 2 | blend.color[1]: expected one of \"zero\"",
        "`` | 'blend': {'color': [1, 771]} | line 2 | blend.color[0]: expected one of \"zero\"",
        "`` | 'blend': {'color': ['one']} | line 2 | blend.color: expected 2 factors",
        "`` | 'blend': {'colour': ['one', 'one']} | line 2 | the nearest known key is",
        "`` | 'mipmaps': true, 'minFilter': 'nearest' | line 2 | minFilter: expected bilinear"
      })
  void whatCannotBeDrawnIsRefusedWithItsKeyAndLine(
      String scene, String sprite, String line, String cause) {
    assertThatThrownBy(() -> draw(1, 1, scene, image(1, WHITE) + ", " + sprite))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(line, cause);
  }

  private String image(int width, int... argb) throws IOException {
    Files.write(folder.resolve("a.png"), Png.bytes(width, argb.length / width, argb));
    return "'texture': 'a.png'";
  }

  /** The frame of one still sprite, whose top left corner is at the frame's. */
  private int[] draw(int width, int height, String sceneKeys, String spriteKeys)
      throws IOException {
    String json =
        "{'version': 1, 'width': %s, 'height': %s, %s'camera': 'pixels', 'sprites': [%n{%s, 'alignment': 'topLeft', 'noiseScale': 0}]}"
            .formatted(width, height, sceneKeys, spriteKeys);
    Path file = Files.writeString(folder.resolve("scene.json"), json.replace('\'', '"'));
    return SceneFiles.read(file).render().rawPixels();
  }
}
