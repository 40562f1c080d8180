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
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files that people stored with a release keep working, so never write these fixtures again. Each
 * folder is one release's work. Its {@code conformance} wrote the numbered scenes, its {@code
 * probe} their arguments, its {@code compare --amend} the amended scene, and its {@code
 * SceneFiles.write} made {@code saved.json} from {@code by-hand.json}, which has that release's
 * keys. It drew the frames whose sums are in {@code frames.tsv}. The numbered captures, sines and
 * vertices are SwiftShader's.
 */
class ReleasedFilesTest {
  private static final Path RELEASED =
      Path.of("src/test/resources/io/github/doodleraster/cli/released");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"0.1.0, 6", "0.2.0, 7"})
  void scenesDrawTheSameFramesOnEveryProfileAlsoWhenSavedAgain(String release, int scenes)
      throws IOException {
    List<String[]> rows =
        Files.readAllLines(RELEASED.resolve(release + "/frames.tsv")).stream()
            .map(line -> line.split("\t"))
            .toList();
    assertThat(rows).hasSize(1 + scenes);
    String[] profiles = rows.get(0);
    for (String[] row : rows.subList(1, rows.size())) {
      Scene stored = scene(release + "/" + row[0]);
      SceneFiles.write(stored, folder.resolve("again.json"));
      for (Scene scene : List.of(stored, SceneFiles.read(folder.resolve("again.json")))) {
        for (int i = 1; i < profiles.length; i++) {
          assertThat(Frames.crc32(scene.render(Gpu.named(profiles[i])).rawPixels()))
              .as("%s on %s", row[0], profiles[i])
              .isEqualTo(row[i]);
        }
      }
    }
  }

  /** A value that was lost on the way in would be missing on the way out. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.1.0/1-quad",
        "0.1.0/2-placed",
        "0.1.0/3-layers",
        "0.1.0/4-world",
        "0.1.0/saved",
        "0.2.0/5-atlas",
        "0.2.0/amended",
        "0.2.0/saved"
      })
  void savedScenesOpenWhole(String name) throws IOException {
    Path stored = RELEASED.resolve(name + ".json");
    Path again = folder.resolve(stored.getFileName());
    SceneFiles.write(scene(name), again);
    assertThat(Files.readString(again).replace("rawClear", "clear"))
        .isEqualToNormalizingNewlines(
            Files.readString(stored).replace("\"version\": 1", "\"version\": 2"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.1.0/1-quad",
        "0.1.0/2-placed",
        "0.1.0/3-layers",
        "0.1.0/4-world",
        "0.1.0/saved",
        "0.2.0/1-quad",
        "0.2.0/3-layers",
        "0.2.0/5-atlas"
      })
  void scenesStillAskForTheSameSines(String name) throws IOException {
    assertThat(Verifier.of(scene(name)).sineArguments())
        .containsSubsequence(FloatFile.read(RELEASED.resolve(name + ".arguments.f32")));
  }

  @ParameterizedTest
  @CsvSource({
    "0.1.0/1-quad, f32", "0.1.0/3-layers, f32", "0.1.0/4-world, f32",
    "0.2.0/1-quad, f32", "0.2.0/3-layers, f32", "0.2.0/5-atlas, f32",
    "0.2.0/1-quad, png", "0.2.0/3-layers, png", "0.2.0/5-atlas, png"
  })
  void sineFilesStillGiveAMatch(String name, String form) {
    assertMatch(name, "--sines", RELEASED.resolve(name + ".sines." + form));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.1.0/1-quad", "0.1.0/3-layers", "0.1.0/4-world"})
  void vertexFilesStillGiveAMatch(String name) {
    assertMatch(
        name,
        "--sines",
        RELEASED.resolve(name + ".sines.f32"),
        "--vertices",
        RELEASED.resolve(name + ".clip.f32"));
  }

  @Test
  void anAmendedSceneStillMatchesItsFrame() {
    assertMatch("0.2.0/amended");
  }

  private static void assertMatch(String name, Object... options) {
    List<Object> words = new ArrayList<>(List.of("compare", RELEASED.resolve(name + ".json")));
    words.add(RELEASED.resolve(name + ".capture.png"));
    words.addAll(List.of(options));
    Run run = Run.of(words.toArray());
    assertThat(run.out()).as("%s", run).startsWith("match");
    assertThat(run.status()).isZero();
  }

  private static Scene scene(String name) throws IOException {
    return SceneFiles.read(RELEASED.resolve(name + ".json"));
  }
}
