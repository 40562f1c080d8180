package io.github.doodleraster.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.testing.Frames;
import io.github.doodleraster.testing.RandomScenes;
import io.github.doodleraster.testing.StateScenes;
import io.github.doodleraster.testing.StateScenes.State;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Random scenes against the checksums of frames that were drawn elsewhere, so that every profile is
 * tested on every machine. Row i of each table has the CRC-32 of seed i's frame. If one differs,
 * the code is wrong: never compute a table again.
 *
 * <p>The first 100 seeds run by default. CI runs them all, with {@code
 * -Ddoodle.recordedScenes=1000}.
 */
class RecordedScenesTest {
  /** From an H100 (an H200 for the extreme scenes), and Mesa 22.3.6, 25.0.7 and 26.2.3. */
  @ParameterizedTest
  @ValueSource(strings = {"nvidia", "llvmpipe-22", "llvmpipe-23", "llvmpipe-26"})
  void theProfileDrawsWhatItsDeviceDrew(String profile) throws IOException {
    compare(Gpu.named(profile), RandomScenes::scene, "random-scenes.tsv", profile);
    compare(Gpu.named(profile), RandomScenes::extreme, "extreme-scenes.tsv", profile);
  }

  /** From version 0.1.0, whose {@code ieee} frames are people's goldens. */
  @Test
  void ieeeDrawsWhatTheReleaseDrew() throws IOException {
    compare(Gpu.IEEE, RandomScenes::scene, "ieee-scenes.tsv", "scene");
    compare(Gpu.IEEE, RandomScenes::extreme, "ieee-scenes.tsv", "extreme");
    compare(Gpu.IEEE, RandomScenes::engine, "ieee-scenes.tsv", "engine");
  }

  @ParameterizedTest
  @EnumSource(State.class)
  void ieeeKeepsItsFramesInEachState(State state) throws IOException {
    compare(Gpu.IEEE, seed -> StateScenes.scene(seed, state), "ieee-states.tsv", state.name());
  }

  /** From an H100, and Mesa 25.0.5 and 26.2.3. */
  @ParameterizedTest
  @ValueSource(strings = {"nvidia", "llvmpipe-23", "llvmpipe-26"})
  void theProfileDrawsWhatItsDeviceDrewInEachState(String profile) throws IOException {
    String table = profile + "-states.tsv";
    for (State state : State.values()) {
      compare(Gpu.named(profile), seed -> StateScenes.scene(seed, state), table, state.name());
    }
  }

  /** Compares the scenes for which the profile claims to be exact. */
  private void compare(Gpu gpu, LongFunction<Scene> scenes, String table, String heading)
      throws IOException {
    List<String> rows;
    try (InputStream in = getClass().getResourceAsStream(table)) {
      rows = new String(in.readAllBytes(), StandardCharsets.US_ASCII).lines().toList();
    }
    int column = List.of(rows.get(0).split("\t")).indexOf(heading);
    int count = Math.min(rows.size() - 1, Integer.getInteger("doodle.recordedScenes", 100));
    int compared = 0;
    for (int seed = 0; seed < count; seed++) {
      Scene scene = scenes.apply(seed);
      if (Renderer.of(gpu).isExact(scene.drawList())) {
        compared++;
        assertThat(Frames.crc32(scene.render(gpu).rawPixels()))
            .as("seed %d in column %s of %s", seed, heading, table)
            .isEqualTo(rows.get(seed + 1).split("\t")[column]);
      }
    }
    assertThat(compared).as("scenes compared").isPositive();
  }
}
