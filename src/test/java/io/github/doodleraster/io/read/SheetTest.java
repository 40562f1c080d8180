package io.github.doodleraster.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.doodleraster.io.Animation;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads a sprite sheet back as an engine would: from its atlas alone. */
class SheetTest {
  private static final Scene SCENE =
      Scene.of(20, 16, Sprite.of(Texture.of(12, 12, new Random(1).ints(144).toArray())));

  @TempDir Path folder;

  @Test
  void playingTheAtlasShowsEveryFrame() throws IOException {
    Animation animation = Animation.of(SCENE).withFrameRate(25).withDuration(0.6f);
    String name = "a \"50%\" cat";
    Path image = Files.createDirectory(folder.resolve("art")).resolve(name + ".png");
    animation.writeSheet(image, folder.resolve("atlas.json"), 3);

    Node atlas = JsonParser.parse(folder.resolve("atlas.json"));
    Node meta = atlas.get("meta");
    BufferedImage sheet = ImageIO.read(folder.resolve(meta.get("image").string()).toFile());
    assertThat(sheet.getWidth()).isEqualTo(60).isEqualTo(whole(meta.get("size"), "w"));
    assertThat(sheet.getHeight()).isEqualTo(32).isEqualTo(whole(meta.get("size"), "h"));
    List<Integer> durations = new ArrayList<>();
    for (Node cell : atlas.get("frames").members().values()) {
      durations.add(whole(cell, "duration"));
    }
    assertThat(durations).containsExactly(120, 200, 200, 80);

    List<Node> played = atlas.get("animations").get(name).items();
    assertThat(played).hasSize(animation.frameCount());
    int frame = 0;
    for (BufferedImage expected : animation.frames()) {
      Node at = atlas.get("frames").get(played.get(frame++).string()).get("frame");
      BufferedImage cell =
          sheet.getSubimage(whole(at, "x"), whole(at, "y"), whole(at, "w"), whole(at, "h"));
      assertThat(Texture.of(cell).texels()).isEqualTo(Texture.of(expected).texels());
    }
  }

  @Test
  void aSheetIsNoWiderThanItsPoses() throws IOException {
    Animation.of(SCENE).writeSheet(folder.resolve("a.png"), folder.resolve("a.json"), 64);
    assertThat(ImageFiles.read(folder.resolve("a.png")).width()).isEqualTo(10 * SCENE.width());
  }

  @Test
  void aSheetThatCannotBeMadeLeavesNoFile() {
    Animation tall = Animation.of(SCENE).withDuration(400);
    Path image = folder.resolve("a.png");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tall.writeSheet(image, folder.resolve("a.json"), 1))
        .withMessageContainingAll("2000 poses", "16384", "20 x 32000");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tall.writeSheet(image, image, 50))
        .withMessageContaining("another file");
    assertThat(folder).isEmptyDirectory();
  }

  private static int whole(Node object, String key) throws IOException {
    return object.get(key).integer(0, Integer.MAX_VALUE);
  }
}
