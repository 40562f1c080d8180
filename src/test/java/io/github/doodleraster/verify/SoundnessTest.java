package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.testing.RandomScenes;
import io.github.doodleraster.testing.StateScenes;
import io.github.doodleraster.verify.Verdict.Outcome;
import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Envelope;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pixels.ShadingOrder;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.PoseSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No right frame is refused. Replay a failure with {@code RandomScenes.drawList(seed)}. */
class SoundnessTest {
  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("doodle.seeds", 15));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyProfileIsWithinTheBoundsAndTheEnvelope(int seed) {
    DrawList list = RandomScenes.drawList(seed);
    Geometry geometry = new Geometry(list);
    Gpu gpu = Gpu.all().get(seed % Gpu.all().size());
    Observed observed = Capture.of(Renderer.of(gpu).render(list)).observed(list.colorSpace());
    Vertices vertices = Evaluation.of(gpu.arithmetic()).run(geometry);
    Bounds bounds = new Bounds(vertices, Precision.of(List.of(gpu)), Bounds.Kind.TIGHT);
    assertThat(bounds.outside(observed, null, 8).toString())
        .as("seed %d on %s", seed, gpu)
        .isEqualTo("{}");
    Bounds anyHash = new Envelope(geometry).bounds(Precision.LEAST).orElseThrow();
    assertThat(anyHash.outside(observed, null, 8).toString())
        .as("envelope, seed %d on %s", seed, gpu)
        .isEqualTo("{}");
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyProfileIsWithinTheBoundsInEveryState(int seed) {
    DrawList list = StateScenes.mixed(seed).drawList();
    Gpu gpu = Gpu.all().get(seed % Gpu.all().size());
    Observed observed = Capture.of(Renderer.of(gpu).render(list)).observed(list.colorSpace());
    Vertices vertices = Evaluation.of(gpu.arithmetic()).run(new Geometry(list));
    for (Bounds.Kind kind : List.of(Bounds.Kind.TIGHT, Bounds.Kind.SPECIFICATION)) {
      Bounds bounds = new Bounds(vertices, Precision.of(List.of(gpu)), kind);
      assertThat(bounds.outside(observed, null, 8).toString())
          .as("seed %d on %s, %s", seed, gpu, kind)
          .isEqualTo("{}");
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyLegalEvaluationMatches(int seed) {
    DrawList list = RandomScenes.drawList(seed);
    Gpu gpu = Gpu.all().get(seed % Gpu.all().size());
    Random random = new Random(seed * 7919L);
    List<Pose> poses = new ArrayList<>();
    new PoseSearch(List.of(gpu), null).forEach(list, poses::add);
    List<Pose> lastBits = new ArrayList<>();
    poses.get(random.nextInt(poses.size())).lastBits().forEach(lastBits::add);
    Pose chosen = lastBits.get(random.nextInt(lastBits.size()));
    int[] frame = new Reference(chosen, gpu, ShadingOrder.USUAL, random.nextBoolean()).render();
    Verdict verdict = Verifier.of(list).compare(Port.capture(frame, list));
    assertThat(verdict.isExact()).as("seed %d on %s: %s", seed, gpu, verdict).isTrue();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void strangeDeviceIsNeverAMismatch(int seed) {
    Scene scene = RandomScenes.scene(seed);
    Capture capture = Capture.of(Stranger.DEVICE.render(scene.drawList()));
    Verdict blind = Verifier.of(scene).compare(capture);
    assertThat(blind.outcome()).as("seed %d: %s", seed, blind).isNotEqualTo(Outcome.MISMATCH);
    Verdict probed = Verifier.of(scene).withSines(Stranger.DEVICE).compare(capture);
    // Some of these scenes have two texels or three vertices, too few to pin a pose down.
    assertThat(probed.toString())
        .as("seed %d", seed)
        .containsAnyOf("match: the pose is right", "gives every pixel", "another pose might pass");
  }
}
