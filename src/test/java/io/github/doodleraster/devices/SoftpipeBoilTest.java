package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.sprite.Boil;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fragment stage on a real device with no profile: right within bounds, and wrong outside. */
@Tag("live")
class SoftpipeBoilTest {
  private static final Boil BOIL =
      Boil.DEFAULT.withPortable(true).withScale(0.03f, 0.03f).withCells(8, 8);

  @TempDir Path folder;

  @Test
  void onlyTheRightBoilMatches() throws IOException {
    Scene right = boiling(BOIL);
    Map<String, Scene> wrong =
        Map.of(
            "seed", boiling(BOIL.withSeed(1)),
            "larger", boiling(BOIL.withScale(0.045f, 0.045f)),
            "still", boiling(BOIL.withScale(0, 0)),
            "later", right.withTime(1.53f),
            "darker", LiveScenes.each(right, s -> s.withLight(0.93f, 0.93f, 0.93f)));
    Map<String, Scene> all = new HashMap<>(wrong);
    all.put("right", right);
    // A level of detail makes each pixel's bounds nine times the work, so only a part is drawn.
    Scene mipmapped =
        LiveScenes.each(
            right,
            s ->
                s.withTexture(s.texture().withMipmaps(true))
                    .withMesh(s.mesh())
                    .withScissor(40, 44, 12, 12));
    all.put("mipmapped", mipmapped);
    all.put(
        "weak",
        LiveScenes.each(mipmapped, s -> s.withFragmentStage(BOIL.withScale(0.024f, 0.024f))));
    all.put("sine", boiling(BOIL.withPortable(false)));
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, Scene> scene : all.entrySet()) {
      files.add(folder.resolve(scene.getKey() + ".json"));
      SceneFiles.write(scene.getValue(), files.get(files.size() - 1));
    }
    Recording.onSoftpipe(folder, files);

    assertThat(compare(right, "right")).startsWith("match");
    assertThat(wrong.keySet())
        .allSatisfy(name -> assertThat(compare(right, name)).as(name).startsWith("mismatch"));
    assertThat(compare(mipmapped, "mipmapped")).startsWith("match");
    assertThat(compare(mipmapped, "weak")).doesNotStartWith("match");
    assertThat(compare(all.get("sine"), "sine")).doesNotStartWith("mismatch");
  }

  private static Scene boiling(Boil boil) {
    return LiveScenes.each(
        LiveScenes.BASE, s -> s.withDoodle(s.doodle().withNoiseScale(0)).withFragmentStage(boil));
  }

  private String compare(Scene scene, String frame) throws IOException {
    return Verifier.of(scene).compare(Capture.read(folder.resolve(frame + ".png"))).toString();
  }
}
