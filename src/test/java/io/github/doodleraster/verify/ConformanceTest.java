package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.GlRenderer;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.explain.Catalogue;
import io.github.doodleraster.verify.explain.Difference;
import io.github.doodleraster.verify.explain.Hypothesis;
import io.github.doodleraster.verify.pose.Edges;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Vertices;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConformanceTest {
  @TempDir Path folder;

  @Test
  void writtenScenesLeaveNothingUnseenButCulling() throws IOException {
    List<Scene> scenes = written();
    for (Gpu gpu : Gpu.all()) {
      List<Mistake> unseen = new ArrayList<>(Mistake.all());
      for (Scene scene : scenes) {
        Verifier verifier = Verifier.of(scene).withGpu(gpu);
        Verdict verdict = verifier.compare(Capture.of(scene.render(gpu)));
        assertThat(verdict.isMatch()).as("%s", verdict).isTrue();
        unseen.retainAll(verdict.unseen());
      }
      assertThat(unseen).as("unseen on %s", gpu).containsExactly(Mistake.of(Difference.CULLED));
    }
  }

  @Test
  void eachMistakeIsCaughtAndNamedOnSomeScene() throws IOException {
    List<Scene> written = written();
    // The scenes are made so that culling does nothing to them, and their art has clear margins,
    // which hide a wrap. The others need a file, or an animation.
    EnumSet<Difference> leftOut =
        EnumSet.of(
            Difference.CULLED,
            Difference.WRAP,
            Difference.COLOR_PROFILE,
            Difference.TIME_FROZEN,
            Difference.TIME_RATE,
            Difference.TIME_PHASE);
    for (Difference difference : EnumSet.complementOf(leftOut)) {
      // The profiles take turns, which keeps this quick.
      Gpu gpu = Gpu.all().get(difference.ordinal() % Gpu.all().size());
      // A file has the atlas resolved into its uvs, which leaves a port no choice to get wrong.
      Collection<Scene> scenes =
          difference == Difference.ATLAS_BLEED ? Conformance.scenes().values() : written;
      Stream<Mistake> named =
          scenes.stream()
              .flatMap(
                  scene ->
                      madeWith(difference, scene, gpu)
                          .map(Verifier.of(scene).withGpu(gpu)::compare))
              .flatMap(verdict -> verdict.explanations().stream().flatMap(List::stream));
      assertThat(named.anyMatch(Mistake.of(difference)::equals))
          .as("%s on %s", difference, gpu)
          .isTrue();
    }
  }

  /** What a port hands in that has a difference, in each form that the scene allows. */
  private static Stream<Capture> madeWith(Difference difference, Scene scene, Gpu gpu) {
    Frame right = scene.render(gpu);
    if (difference.scope() == Difference.Scope.READBACK) {
      return Stream.of(Port.capture(right, difference.id()));
    }
    return switch (difference) {
      case BLANK -> Stream.of(Capture.of(scene.withSprites(List.of()).render(gpu)));
      case LOSSY_CAPTURE -> Stream.of(Capture.of(asJpeg(right.toImage())));
      case OTHER_DEVICE ->
          Stream.of(Capture.of(scene.render(gpu == Gpu.NVIDIA ? Gpu.IEEE : Gpu.NVIDIA)));
      case CLEAR_COLOR -> Stream.of(Capture.of(scene.withClear(Rgba.WHITE).render(gpu)));
      case MOVED ->
          withFirst(
              scene,
              it -> it.withMvp(Matrix.scale(1.03f, 1, 1).times(it.mvp().orElse(Matrix.IDENTITY))),
              gpu);
      case NOT_DRAWN -> withFirst(scene, it -> it.withScissor(0, 0, 0, 0), gpu);
      case SCISSOR -> withFirst(scene, it -> it.withScissor(0, 0, 256, 100), gpu);
      case DRAW_ORDER -> withFirst(scene, it -> it.withSortingOrder(1), gpu);
      default -> {
        Hypothesis drawn = Hypothesis.of(scene, Capture.of(right).observed(scene.colorSpace()));
        yield Catalogue.of(drawn).stream()
            .filter(change -> change.difference() == difference)
            .map(change -> drawn.with(List.of(change)))
            .filter(changed -> changed.observed() == drawn.observed())
            .map(changed -> Capture.of(Renderer.of(gpu).render(changed.list())));
      }
    };
  }

  private static Stream<Capture> withFirst(Scene scene, UnaryOperator<Sprite> edit, Gpu gpu) {
    List<Sprite> sprites = new ArrayList<>(scene.sprites());
    sprites.set(0, edit.apply(sprites.get(0)));
    return Stream.of(Capture.of(scene.withSprites(sprites).render(gpu)));
  }

  private static BufferedImage asJpeg(BufferedImage image) {
    BufferedImage opaque =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
    opaque.createGraphics().drawImage(image, 0, 0, null);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(opaque, "jpeg", bytes);
      return ImageIO.read(new ByteArrayInputStream(bytes.toByteArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void everyTriangleFacesTheFrontOnEveryProfile() {
    Conformance.scenes()
        .forEach(
            (name, scene) -> {
              Geometry geometry = new Geometry(scene.drawList());
              for (Gpu gpu : Gpu.all()) {
                Vertices pose = Evaluation.of(gpu.arithmetic()).run(geometry);
                assertThat(
                        IntStream.range(0, geometry.triangleCount())
                            .filter(t -> new Edges(pose, t).volume > 0))
                    .as("clockwise in %s on %s", name, gpu)
                    .isEmpty();
              }
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"1-quad", "2-placed", "3-layers", "4-world"})
  void releasedScenesDrawAsTheyDid(String name) throws IOException {
    Scene released =
        SceneFiles.read(
            Path.of(
                "src/test/resources/io/github/doodleraster/cli/released/0.1.0", name + ".json"));
    assertThat(Conformance.scenes().get(name).render().rawPixels())
        .isEqualTo(released.render().rawPixels());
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
