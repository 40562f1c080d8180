package io.github.doodleraster.io;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Browser;
import io.github.doodleraster.gl.Programs;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Phaser and PixiJS load a sheet with the calls that the manual gives, and draw each pose. */
@Tag("live")
class SheetInEnginesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"phaser, 4.3.0, phaser.min.js", "pixi.js, 8.23.0, pixi.min.js"})
  void theEnginePlaysEveryPose(String engine, String version, String script) throws IOException {
    Programs.need("chromium");
    Programs.run(
        new ProcessBuilder(
            Programs.need("npm"),
            "install",
            "--prefix",
            folder.toString(),
            "--prefer-offline",
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
            engine + "@" + version),
        folder);
    int[] opaque = new Random(1).ints(144).map(texel -> texel | 0xff000000).toArray();
    Scene scene =
        Scene.of(20, 16, Sprite.of(Texture.of(12, 12, opaque))).withBackground(Rgba.WHITE);
    Animation animation = Animation.of(scene);
    animation.writeSheet(folder.resolve("cat-poses.png"), folder.resolve("cat-poses.json"), 4);
    Files.writeString(folder.resolve("play.js"), Fixtures.text("play.js"));
    Path page =
        Files.writeString(
            folder.resolve("page.html"),
            "<body><script src=node_modules/%s/dist/%s></script><script src=play.js></script>"
                .formatted(engine, script));

    String dom =
        Browser.dumpDom(
            page,
            folder,
            "--allow-file-access-from-files",
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--virtual-time-budget=20000");
    List<String> expected = new ArrayList<>();
    for (BufferedImage image : animation.frames()) {
      expected.add("200 ms " + Arrays.toString(Texture.of(image).texels()).replace(" ", ""));
    }
    assertThat(dom.replaceAll("(?s).*<pre>|</pre>.*", "").lines())
        .containsExactlyElementsOf(expected);
  }
}
