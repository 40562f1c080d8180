package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.testing.StateScenes;
import io.github.doodleraster.testing.StateScenes.State;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verdict;
import io.github.doodleraster.verify.Verifier;
import io.github.doodleraster.verify.check.Levels;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * On a device with no profile each state matches within bounds, and a frame without it does not.
 */
@Tag("live")
class SoftpipeStatesTest {
  private static final int SEEDS = Integer.getInteger("doodle.seeds", 3);

  /** A state shows if so many pixels are so many levels apart: past any allowance for rounding. */
  private static final int SHOWING_PIXELS = 16;

  private static final int SHOWING_LEVELS = 16;

  @TempDir Path folder;

  @TestFactory
  List<DynamicTest> eachState() throws IOException {
    Map<String, Scene> scenes = new LinkedHashMap<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      scenes.put("plain" + seed, plain(seed));
      // Softpipe has one sample a pixel and no more.
      for (State state : EnumSet.complementOf(EnumSet.of(State.SAMPLES))) {
        scenes.put(state + "-" + seed, StateScenes.vary(plain(seed), seed, state));
      }
    }
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, Scene> scene : scenes.entrySet()) {
      files.add(folder.resolve(scene.getKey() + ".json"));
      SceneFiles.write(scene.getValue(), files.get(files.size() - 1));
    }
    Recording.onSoftpipe(folder, files);
    return scenes.keySet().stream()
        .filter(name -> name.contains("-"))
        .map(name -> DynamicTest.dynamicTest(name, () -> check(name, "plain" + name.split("-")[1])))
        .toList();
  }

  /** Minified and magnified art with odd sides, and in odd seeds a tilted camera. */
  private static Scene plain(int seed) {
    Scene scene = LiveScenes.all().get(seed % 2 == 0 ? "base" : "perspective").withTime(seed);
    return LiveScenes.each(
        scene,
        s ->
            s.withTexture(
                    s.texture().crop(0, 1, s.texture().width() - seed, s.texture().height() - 1))
                .withMesh(s.mesh()));
  }

  private void check(String name, String without) throws IOException {
    Verifier verifier =
        Verifier.of(SceneFiles.read(folder.resolve(name + ".json")))
            .withSines(FloatFile.read(folder.resolve(name + ".sines.f32")));
    Verdict right = verifier.compare(Capture.read(folder.resolve(name + ".png")));
    assertThat(right.isMatch()).as("%s", right).isTrue();
    int[] one = ImageFiles.read(folder.resolve(name + ".png")).texels();
    int[] other = ImageFiles.read(folder.resolve(without + ".png")).texels();
    if (IntStream.range(0, one.length)
            .filter(i -> Levels.apart(one[i], other[i]) >= SHOWING_LEVELS)
            .count()
        >= SHOWING_PIXELS) {
      Verdict wrong = verifier.compare(Capture.read(folder.resolve(without + ".png")));
      assertThat(wrong.isMatch()).as("%s", wrong).isFalse();
    }
  }
}
