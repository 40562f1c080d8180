package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.SpriteFiles;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The first lines of a verdict lead to a fault that has no name. */
class LooksTest {
  private static final int SIDE = 128;

  private static Sprite cat;

  @BeforeAll
  static void readArt() throws IOException {
    cat =
        SpriteFiles.read(Path.of("examples/cat.png"))
            .withPixelsPerUnit(160)
            .withMesh(MeshShape.grid(4, 4))
            .withDoodle(Doodle.of(0, 0.2f));
  }

  private static Scene scene(Sprite... sprites) {
    return Scene.of(SIDE, SIDE, sprites).withTime(1.33f);
  }

  private static String verdict(Scene intended, Scene drawn) {
    return Verifier.of(intended).compare(Capture.of(drawn.render(Gpu.NVIDIA))).toString();
  }

  static Stream<Arguments> faultsOfFragmentShaders() {
    return Stream.<Map.Entry<String, FragmentStage>>of(
            Map.entry(
                "the same colours in other places",
                (f, gpu) -> f.sample(f.u() * 0.97f, f.v()).premultiplied()),
            Map.entry(
                "the same shapes in other colours",
                (f, gpu) ->
                    f.sample(f.u(), f.v()).times(Rgba.of(f.u(), f.u(), f.u())).premultiplied()),
            Map.entry(
                "the same shapes in other colours",
                (f, gpu) -> {
                  float k = 0.8f + 0.4f * f.u();
                  return f.sample(f.u(), f.v()).times(Rgba.of(k, k, k)).premultiplied();
                }),
            Map.entry(
                "blurred",
                (f, gpu) -> {
                  Rgba a = f.sample(f.u() - 0.006f, f.v() - 0.006f).premultiplied();
                  Rgba b = f.sample(f.u() + 0.006f, f.v() + 0.006f).premultiplied();
                  return Rgba.of(
                      (a.r() + b.r()) / 2,
                      (a.g() + b.g()) / 2,
                      (a.b() + b.b()) / 2,
                      (a.a() + b.a()) / 2);
                }),
            Map.entry(
                "only where the art is translucent",
                (f, gpu) -> {
                  Rgba texel = f.sample(f.u(), f.v());
                  return texel.a() < 0.5f ? f.discard() : texel.premultiplied();
                }),
            Map.entry(
                "in blocks",
                (f, gpu) ->
                    f.sample(
                            (gpu.floor(f.u() * 30) + 0.5f) / 30,
                            (gpu.floor(f.v() * 30) + 0.5f) / 30)
                        .premultiplied()))
        .map(it -> Arguments.of(it.getKey(), it.getValue()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faultsOfFragmentShaders")
  void aFaultOfAFragmentShaderIsDescribed(String look, FragmentStage fault) {
    assertThat(verdict(scene(cat), scene(cat.withFragmentStage(fault)))).contains(look);
  }

  @Test
  void aStageThatIsNotPremultipliedIsToldSo() {
    FragmentStage straight = (f, gpu) -> f.sample(f.u(), f.v()).times(Rgba.of(1, 1, 1, 0.3f));
    FragmentStage right = (f, gpu) -> straight.shade(f, gpu).premultiplied();

    assertThat(verdict(scene(cat.withFragmentStage(right)), scene(cat.withFragmentStage(straight))))
        .contains("does not premultiply");
  }

  @Test
  void aWrongSwayIsNotCalledTheRightPose() {
    Function<Float, Scene> swaying =
        by -> scene(cat.withVertexStage((v, gpu) -> v.x = gpu.mad(by, gpu.sin(v.y * 9), v.x)));

    assertThat(verdict(swaying.apply(0.03f), swaying.apply(0.06f)))
        .startsWith("mismatch")
        .contains("both shaders")
        .doesNotContain("pose is right");
  }

  @Tag("slow")
  @Test
  void missingStripesAreBlamedInAPoseThatIsRecognised() {
    Sprite wobbling = cat.withDoodle(Doodle.of(0.06f, 0.2f));
    FragmentStage stripes =
        (f, gpu) -> {
          float k = gpu.mad(gpu.sin(f.v() * 60), 0.25f, 0.75f);
          return f.sample(f.u(), f.v()).times(Rgba.of(k, k, k)).premultiplied();
        };

    assertThat(verdict(scene(wobbling.withFragmentStage(stripes)), scene(wobbling)))
        .startsWith("mismatch: the pose is right");
  }
}
