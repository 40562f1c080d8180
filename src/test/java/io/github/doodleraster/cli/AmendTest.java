package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.FrameFiles;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.Conformance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code compare --amend} writes the scene that a frame does match, or says why it cannot. */
class AmendTest {
  private static final Scene SCENE = Conformance.scenes().get("3-layers");

  @TempDir Path folder;
  private Path scene;
  private Path capture;
  private Path amended;

  @BeforeEach
  void writeScene() throws IOException {
    scene = folder.resolve("scene.json");
    capture = folder.resolve("capture.png");
    amended = folder.resolve("amended.json");
    SceneFiles.write(SCENE, scene);
  }

  @Test
  void changesOnlyTheSpriteThatDiffers() throws IOException {
    Sprite first = SCENE.sprites().get(0);
    Sprite second = SCENE.sprites().get(1);
    Sprite added = second.withBlendFactors(BlendFactors.ADDITIVE);
    FrameFiles.writeRawPng(
        SCENE.withSprites(List.of(first, added)).withSamples(4).render(Gpu.NVIDIA), capture);

    Run run = Run.of("compare", scene, capture, "--amend", amended, "--json");
    assertThat(run.status()).isEqualTo(Command.MISMATCH);
    assertThat(run.out())
        .contains(
            "\"differences\": [\"blend-mode\", \"multisampled\"]",
            "\"causes\": []",
            "amended.json");
    Scene read = SceneFiles.read(amended);
    assertThat(read.samples()).isEqualTo(4);
    assertThat(read.sprites().get(0).blendFactors()).isEqualTo(first.blendFactors());
    assertThat(Run.of("compare", amended, capture).out()).startsWith("match: nvidia");
  }

  @Test
  void writesNothingWhereNoKeySaysIt() throws IOException {
    FrameFiles.writeRawPng(SCENE.render(Gpu.NVIDIA), capture);
    Run run = Run.of("compare", scene, capture, "--bottom-up", "--amend", amended);
    assertThat(run.status()).isEqualTo(Command.MISMATCH);
    assertThat(run.err()).contains("was not written", "upside-down");
    assertThat(amended).doesNotExist();
  }

  @Test
  void neverReplacesTheScene() throws IOException {
    FrameFiles.writeRawPng(SCENE.withSamples(4).render(), capture);
    String before = Files.readString(scene);
    assertThat(Run.of("compare", scene, capture, "--amend", scene).status())
        .isEqualTo(Command.BAD_INPUT);
    assertThat(scene).hasContent(before);
  }
}
