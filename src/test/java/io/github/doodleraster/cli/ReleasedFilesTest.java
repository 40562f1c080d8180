package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.testing.Frames;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files that people made with version 0.1.0 keep working, so never write these fixtures again. That
 * version's {@code conformance} wrote the numbered scenes, and its {@code SceneFiles.write} made
 * {@code saved.json} from {@code by-hand.json}; the two have every sprite key between them. The
 * captures, sines and vertices are SwiftShader's.
 */
class ReleasedFilesTest {
  private static final Path RELEASED =
      Path.of("src/test/resources/io/github/doodleraster/cli/released");

  @TempDir Path folder;

  @Test
  void scenesDrawTheSameFramesOnEveryProfile() throws IOException {
    List<String[]> rows =
        Files.readAllLines(RELEASED.resolve("frames.tsv")).stream()
            .map(line -> line.split("\t"))
            .toList();
    assertThat(rows).hasSize(7);
    String[] profiles = rows.get(0);
    for (String[] row : rows.subList(1, rows.size())) {
      Scene scene = scene(row[0]);
      for (int i = 1; i < profiles.length; i++) {
        assertThat(Frames.crc32(scene.render(Gpu.named(profiles[i])).rawPixels()))
            .as("%s on %s", row[0], profiles[i])
            .isEqualTo(row[i]);
      }
    }
  }

  /** A value that was lost on the way in would be missing on the way out. */
  @ParameterizedTest
  @ValueSource(strings = {"1-quad", "2-placed", "3-layers", "4-world", "saved"})
  void savedScenesOpenWhole(String name) throws IOException {
    Path again = folder.resolve(name + ".json");
    SceneFiles.write(scene(name), again);
    assertThat(again).hasSameTextualContentAs(RELEASED.resolve(name + ".json"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1-quad", "2-placed", "3-layers", "4-world", "saved"})
  void scenesStillAskForTheSameSines(String name) throws IOException {
    assertThat(Verifier.of(scene(name)).sineArguments())
        .containsSubsequence(FloatFile.read(RELEASED.resolve(name + ".arguments.f32")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1-quad", "3-layers", "4-world"})
  void sineFilesAndVertexFilesStillGiveAMatch(String name) {
    Path scene = RELEASED.resolve(name + ".json");
    Path capture = RELEASED.resolve(name + ".capture.png");
    Path sines = RELEASED.resolve(name + ".sines.f32");
    Path vertices = RELEASED.resolve(name + ".clip.f32");
    assertMatch(Run.of("compare", scene, capture, "--sines", sines));
    assertMatch(Run.of("compare", scene, capture, "--sines", sines, "--vertices", vertices));
  }

  private static void assertMatch(Run run) {
    assertThat(run.out()).as("%s", run).startsWith("match");
    assertThat(run.status()).isZero();
  }

  private static Scene scene(String name) throws IOException {
    return SceneFiles.read(RELEASED.resolve(name + ".json"));
  }
}
