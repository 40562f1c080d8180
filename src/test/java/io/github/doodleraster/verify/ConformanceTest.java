package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.GlRenderer;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.model.Coding;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConformanceTest {
  @TempDir Path folder;

  @Test
  void writtenScenesLeaveNoMistakeUnseenOnAnyProfile() throws IOException {
    List<Scene> scenes = written();
    for (Gpu gpu : Gpu.all()) {
      List<Mistake> unseen = new ArrayList<>(Mistake.all());
      for (Scene scene : scenes) {
        Verifier verifier = Verifier.of(scene).withGpu(gpu);
        Verdict verdict = verifier.compare(Capture.of(scene.render(gpu)));
        assertThat(verdict.isMatch()).as("%s", verdict).isTrue();
        unseen.retainAll(verdict.unseen());
      }
      assertThat(unseen).as("unseen on %s", gpu).isEmpty();
    }
  }

  @Test
  void eachMistakeIsCaughtAndNamedOnSomeScene() throws IOException {
    List<Scene> scenes = written();
    for (Mistake mistake : Mistake.all()) {
      // The profiles take turns, which keeps this quick.
      Gpu gpu = Gpu.all().get(Mistake.all().indexOf(mistake) % Gpu.all().size());
      Stream<Mistake> named =
          scenes.stream()
              .map(scene -> Verifier.of(scene).withGpu(gpu).compare(madeWith(mistake, scene, gpu)))
              .flatMap(verdict -> verdict.causes().stream());
      assertThat(named.anyMatch(mistake::equals)).as("%s on %s", mistake, gpu).isTrue();
    }
  }

  /** What a port hands in that makes a mistake, in drawing or else in reading pixels back. */
  private static Capture madeWith(Mistake mistake, Scene scene, Gpu gpu) {
    Observed unread =
        new Observed(scene.width(), scene.height(), new int[0], true, false, false, Coding.RAW);
    return mistake.variants.of(new Hypothesis(scene.drawList(), unread), scene).stream()
        .filter(hypothesis -> hypothesis.observed() == unread)
        .map(hypothesis -> Capture.of(Renderer.of(gpu).render(hypothesis.list())))
        .findFirst()
        .orElseGet(() -> Port.capture(scene.render(gpu), mistake.id()));
  }

  @Test
  void filesDrawWhatTheScenesDo() throws IOException {
    List<Scene> scenes = List.copyOf(Conformance.scenes().values());
    List<Scene> read = written();
    assertThat(read).hasSameSizeAs(scenes);
    for (int i = 0; i < scenes.size(); i++) {
      assertThat(read.get(i).render().rawPixels()).isEqualTo(scenes.get(i).render().rawPixels());
    }
  }

  @Test
  @Tag("live")
  void theShippedShaderConformsOnTheLiveDevice() throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      Gpu gpu = gl.profileForTest();
      for (Scene scene : written()) {
        GlFrame frame = GlRenderer.render(gl, scene);
        Capture capture = Capture.ofReadPixels(frame.pixels(), frame.width(), frame.height());
        Verdict verdict = Verifier.of(scene).withGpu(gpu).compare(capture);
        assertThat(verdict.isMatch()).as("%s", verdict).isTrue();
      }
    }
  }

  private List<Scene> written() throws IOException {
    List<Scene> scenes = new ArrayList<>();
    for (Path file : Conformance.write(folder)) {
      scenes.add(SceneFiles.read(file));
    }
    return scenes;
  }
}
