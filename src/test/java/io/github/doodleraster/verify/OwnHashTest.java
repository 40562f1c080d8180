package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A hash of a user's own is judged as the doodle's is. */
class OwnHashTest {
  private static final Sprite ART =
      Sprite.of(Conformance.scenes().get("1-quad").sprites().get(0).texture())
          .withMesh(MeshShape.grid(8, 8))
          .withDoodle(Doodle.of(0.05f, 0.2f));

  private static Scene scene(Sprite sprite) {
    return Scene.of(224, 224, sprite).withTime(1.33f);
  }

  private static Sprite hashingWithCosine(float scale) {
    return ART.withVertexStage(
        (v, gpu) -> {
          float held = 0.2f * gpu.round(gpu.div(v.time, 0.2f));
          float cosine = gpu.cos(gpu.dot(v.x + held, v.y, 12.9898f, 78.233f));
          v.x = gpu.mad(gpu.fract(cosine * 43758.5453f) - 0.5f, scale, v.x);
          v.y = gpu.mad(gpu.fract(cosine * 22578.1459f) - 0.5f, scale, v.y);
        });
  }

  /** As a device draws it whose sines and cosines no profile has. */
  private static Capture onOtherDevice(Sprite sprite) {
    Evaluation device = Evaluation.IEEE.withSineError(1e-4, 1234);
    Vertices vertices = device.run(new Geometry(scene(sprite).drawList()));
    Pose pose = new Pose(List.of(Gpu.NVIDIA), device, vertices, null);
    return Port.capture(Reference.usual(pose).render(), scene(sprite).drawList());
  }

  @Test
  void cosineHashIsFittedAndNeverBlamedForItsBits() {
    Verifier verifier = Verifier.of(scene(hashingWithCosine(0.05f)));
    Capture capture = onOtherDevice(hashingWithCosine(0.05f));

    assertThat(verifier.compare(capture).outcome()).isEqualTo(Verdict.Outcome.UNKNOWN);
    assertThat(verifier.withSines(Stranger.DEVICE).compare(capture).outcome())
        .isEqualTo(Verdict.Outcome.UNKNOWN);
    verifier.withAnyPose().assertMatches(capture);
  }

  @Test
  void itsScaleIsMeasured() {
    Verifier verifier = Verifier.of(scene(hashingWithCosine(0.05f))).withAnyPose();

    Verdict verdict = verifier.compare(onOtherDevice(hashingWithCosine(0.1f)));

    assertThat(VerifierTest.ids(verdict.differences())).containsExactly("noise-scale");
  }

  @Test
  void hashThatIsNotEvenIsJudgedByItsOwnSpread() {
    Hash bell =
        (p, gpu) -> {
          float sine = gpu.sin(gpu.dot(p.x, p.y, 12.9898f, 78.233f));
          p.x = (gpu.fract(sine * 43758.5453f) + gpu.fract(sine * 12345.678f)) / 2 - 0.5f;
          p.y = (gpu.fract(sine * 22578.1459f) + gpu.fract(sine * 31415.926f)) / 2 - 0.5f;
        };
    Sprite sprite = ART.withDoodle(ART.doodle().withHash(bell));

    Verifier.of(scene(sprite)).withAnyPose().assertMatches(onOtherDevice(sprite));
    assertThat(Verifier.of(scene(ART)).withAnyPose().compare(onOtherDevice(sprite)).outcome())
        .as("a port with that hash, of a scene with the usual one")
        .isNotEqualTo(Verdict.Outcome.MISMATCH);
  }

  @Test
  void powReachesTheDevice() {
    VertexStage stage =
        (v, gpu) -> {
          float sine = gpu.sin(gpu.pow(v.y + 2.5f, 2.2f) * 78.2f);
          v.x = gpu.mad(gpu.fract(sine * 43758.5f), 0.05f, v.x);
        };
    Scene scene = scene(ART.withVertexStage(stage));

    for (Gpu gpu : Gpu.all()) {
      Verdict verdict = Verifier.of(scene).withGpu(gpu).compare(Capture.of(scene.render(gpu)));
      assertThat(verdict.isExact()).as("%s", verdict).isTrue();
    }
  }
}
