package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.testing.RandomScenes;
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
import io.github.doodleraster.verify.pose.Orders;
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
    Bounds bounds = new Bounds(Evaluation.of(gpu.arithmetic()).run(geometry), Precision.PROFILES);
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
  void anyLegalEvaluationMatches(int seed) {
    DrawList list = RandomScenes.drawList(seed);
    Gpu gpu = Gpu.all().get(seed % Gpu.all().size());
    Orders orders = new Orders(new Geometry(list), Evaluation.of(gpu.arithmetic()), Orders.LIMIT);
    Random random = new Random(seed * 7919L);
    Orders.Visitor<Vertices> sometimes = (e, v) -> random.nextInt(6) == 0 ? v : null;
    Vertices chosen =
        orders.poses((e, v) -> random.nextInt(3) == 0 ? orders.lastBits(e, v, sometimes) : null);
    int[] frame =
        new Reference(
                gpu,
                chosen == null ? orders.usual() : chosen,
                ShadingOrder.USUAL,
                random.nextBoolean())
            .render();
    Verdict verdict = Verifier.of(list).compare(Port.capture(frame, list));
    assertThat(verdict.isExact()).as("seed %d on %s: %s", seed, gpu, verdict).isTrue();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void strangeDeviceIsNeverAMismatch(int seed) {
    Scene scene = RandomScenes.scene(seed);
    Capture capture = Capture.of(Stranger.render(scene.drawList()));
    Verdict blind = Verifier.of(scene).compare(capture);
    assertThat(blind.outcome()).as("seed %d: %s", seed, blind).isNotEqualTo(Outcome.MISMATCH);
    Verdict probed = Verifier.of(scene).withSines(Stranger.SINES).compare(capture);
    assertThat(probed.isMatch()).as("seed %d: %s", seed, probed).isTrue();
  }
}
