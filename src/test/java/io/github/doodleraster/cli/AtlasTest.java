package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.io.Animation;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.SpriteFiles;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.testing.Movie;
import io.github.doodleraster.testing.Needs;
import java.awt.image.BufferedImage;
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

/** The atlases of TexturePacker and Aseprite are read as drawings. */
class AtlasTest {
  private static final int A = 0xffff0000;
  private static final int B = 0xff00ff00;
  private static final int C = 0xff0000ff;

  /**
   * Three frames of 3 x 2, after gaps: a whole one, a trimmed one, and a trimmed and turned one.
   */
  private static final int[] SHEET = {A, B, C, 0, B, C, 0, A, C, A, B, 0, 0, 0, 0, C};

  private static final int[][] DRAWINGS = {
    {A, B, C, C, A, B}, {0, 0, 0, 0, B, C}, {A, C, 0, 0, 0, 0}
  };
  private static final String SIZE = "'sourceSize': {'w': 3, 'h': 2}";
  private static final List<String> FRAMES =
      List.of(
          "'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 2}",
          "'frame': {'x': 4, 'y': 0, 'w': 2, 'h': 1}, 'trimmed': true, "
              + SIZE
              + ", 'spriteSourceSize': {'x': 1, 'y': 1, 'w': 2, 'h': 1}",
          "'frame': {'x': 7, 'y': 0, 'w': 2, 'h': 1}, 'rotated': true, "
              + SIZE
              + ", 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 2, 'h': 1}");

  @TempDir Path folder;

  @BeforeEach
  void writeTheSheet() throws IOException {
    Files.write(folder.resolve("sheet.png"), Png.bytes(8, 2, SHEET));
  }

  @Test
  void bothFormsGiveTheDrawingsAsTheyWereBeforePacking() throws IOException {
    assertShows(SpriteFiles.read(asArray("", 100, 100, 100)), 0, 1, 2);
    Path object =
        json(
            "sheet.json",
            "{'frames': {'z': {%s}, 'y': {%s}, 'x': {%s}}, 'animations': {'back': ['x', 'z']}}"
                .formatted(FRAMES.toArray()));
    assertShows(SpriteFiles.read(object), 0, 1, 2);
    assertShows(SpriteFiles.read(object, "y"), 1);
    assertShows(SpriteFiles.read(object, "back"), 2, 0);
    assertThat(SpriteFiles.names(object)).containsExactly("back", "z", "y", "x");
  }

  @Test
  void paddingInsideAFrameIsLeftOut() throws IOException {
    Path padded =
        json(
            "sheet.json",
            "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 2}, 'sourceSize': {'w': 1, 'h': 2},"
                + " 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 1, 'h': 2}}]}");
    assertThat(SpriteFiles.read(padded).texture().texels()).containsExactly(B, A);
  }

  @Test
  void aTagPlaysInItsDirection() throws IOException {
    String tag = ", 'frameTags': [{'name': 'walk', 'from': 0, 'to': 2, 'direction': '%s'}]";
    assertShows(SpriteFiles.read(asArray(tag.formatted("reverse"), 90, 90, 90), "walk"), 2, 1, 0);
    assertShows(
        SpriteFiles.read(asArray(tag.formatted("pingpong"), 90, 90, 90), "walk"), 0, 1, 2, 1);
  }

  @Test
  void eachFrameLastsAsLongAsTheAtlasSays() throws IOException {
    Path gif = folder.resolve("out.gif");
    Run.of("render", asArray("", 100, 150, 300), "-o", gif, "--scale", 0).isQuiet();
    assertThat(Movie.gif(gif).seconds()).containsExactly(0.1, 0.15, 0.3);
  }

  @Test
  void aSceneNamesAnAtlasAsItsTexture() throws IOException {
    asArray("", 120, 120, 120);
    Path scene =
        json(
            "scene.json",
            "{'version': 2, 'width': 8, 'height': 8, 'sprites': [{'texture': 'atlas.json'},"
                + " {'texture': 'atlas.json', 'sprite': 'f2'}]}");
    List<Sprite> sprites = SceneFiles.read(scene).sprites();
    assertShows(sprites.get(0), 0, 1, 2);
    assertThat(sprites.get(0).doodle().noiseSnap()).isEqualTo(0.12f);
    assertShows(sprites.get(1), 2);
  }

  @Test
  void ourOwnAtlasIsReadBackHoweverLong() throws IOException {
    Sprite noise = Sprite.of(Texture.of(12, 12, new Random(1).ints(144).toArray()));
    Animation animation = Animation.of(Scene.of(14, 14, noise)).withDuration(60);
    animation.writeSheet(folder.resolve("a.png"), folder.resolve("a.json"), 20);
    List<Texture> drawings = SpriteFiles.read(folder.resolve("a.json")).drawings();
    assertThat(drawings).hasSize(300);
    int frame = 0;
    for (BufferedImage image : animation.frames()) {
      assertThat(drawings.get(frame++).texels()).isEqualTo(Texture.of(image).texels());
    }
  }

  @Test
  void aSheetWithGapsDoesNotSlide() throws IOException {
    Texture sheet = ImageFiles.read(Needs.shared("art/atlas.png"));
    List<Texture> drawings = SpriteFiles.read(Needs.shared("art/atlas.json")).drawings();
    assertThat(drawings).hasSize(3);
    for (int i = 0; i < 3; i++) {
      assertThat(drawings.get(i).texels()).isEqualTo(sheet.crop(20 * i, 0, 16, 16).texels());
    }
  }

  @Test
  void whatCannotBeShownIsRefusedWithItsCause() throws IOException {
    Path gif = folder.resolve("out.gif");
    Path atlas = asArray("", 100, 100, 100);
    Run.of("render", atlas, "-o", gif, "--sprite", "run").isRefused("no \"run\" among \"f0\"");
    Run.of("render", atlas, "-o", folder.resolve("sheet.png")).isRefused("overwrite the input");
    Run.of("probe", atlas, "-o", gif).isRefused("expected a scene, found an atlas");
    String two =
        "{'frames': {'a': {"
            + FRAMES.get(0)
            + "}, 'b': {'frame': {'x': 7, 'y': 0, 'w': 2, 'h': 2}}}}";
    Run.of("render", json("sheet.json", two), "-o", gif)
        .isRefused("differ in size", "\"a\", \"b\"");
    Run.of("render", json("sheet.json", two), "-o", gif, "--sprite", "b")
        .isRefused("past the 8 x 2 image");
    Run.of("render", json("sheet.json", "{'frames': []}"), "-o", gif).isRefused("no frames");
    Run.of("render", json("lost.json", two), "-o", gif).isRefused("lost.png", "no such file");
  }

  private static void assertShows(Sprite sprite, int... drawings) {
    assertThat(sprite.drawings().stream().map(Texture::texels))
        .containsExactlyElementsOf(Arrays.stream(drawings).mapToObj(i -> DRAWINGS[i]).toList());
  }

  /** With the image's path as it was on the artist's machine. */
  private Path asArray(String moreMeta, int... durations) throws IOException {
    List<String> frames =
        IntStream.range(0, 3)
            .mapToObj(
                i ->
                    "{'filename': 'f%s', 'duration': %s, %s}"
                        .formatted(i, durations[i], FRAMES.get(i)))
            .toList();
    return json(
        "atlas.json",
        "{'frames': " + frames + ", 'meta': {'image': 'D:\\\\art\\\\sheet.png'" + moreMeta + "}}");
  }

  private Path json(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
  }
}
