package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.testing.RandomScenes;
import io.github.doodleraster.testing.Seeds;
import io.github.doodleraster.testing.StateScenes;
import io.github.doodleraster.verify.Verdict.Outcome;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.pose.Envelope;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Poses;
import io.github.doodleraster.verify.pose.Unknowns;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No right frame is refused. Replay a failure with {@code RandomScenes.drawList(seed)}. */
class SoundnessTest {
  static IntStream seeds() {
    return IntStream.range(0, Seeds.count(5, 15));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyProfileIsWithinTheBoundsAndTheEnvelope(int seed) {
    DrawList list = RandomScenes.drawList(seed);
    Comparison tight = ownFrame(list, seed);
    Comparison anySine =
        tight.with(Tolerance.ANY_DEVICE).within(Envelope.of(new Unknowns(list)).orElseThrow());

    assertThat(outside(tight)).as("seed %d", seed).isEmpty();
    assertThat(outside(anySine)).as("envelope, seed %d", seed).isEmpty();
  }

  /** A profile's own frame, against tight bounds of its precision. */
  private static Comparison ownFrame(DrawList list, int seed) {
    Gpu gpu = Gpu.all().get(seed % Gpu.all().size());
    Observed observed = Capture.of(Renderer.of(gpu).render(list)).observed(list.colorSpace());
    Pose pose = new Poses(List.of(gpu), null).usual(list).findFirst().orElseThrow();
    int bits = Math.min(Tolerance.USUAL_BITS, Profile.of(gpu).viewport().subPixelBits());
    return new Comparison(
        Reference.usual(pose),
        observed,
        new Tolerance(Tolerance.Kind.TIGHT, bits, Tolerance.USUAL_BITS));
  }

  /** Every pixel is tried, even one that equals the reference. */
  private static int[] outside(Comparison comparison) {
    IntStream all = IntStream.range(0, comparison.observed().pixels().length);
    return all.filter(comparison.pixelTest().negate()).limit(8).toArray();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyProfileIsWithinTheBoundsInEveryState(int seed) {
    Comparison tight = ownFrame(StateScenes.mixed(seed).drawList(), seed);
    int bits = tight.tolerance().subPixelBits();
    Tolerance loose = new Tolerance(Tolerance.Kind.SPECIFICATION, bits, Tolerance.USUAL_BITS);

    assertThat(outside(tight)).as("seed %d", seed).isEmpty();
    assertThat(outside(tight.with(loose))).as("the specifications', seed %d", seed).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyLegalEvaluationMatches(int seed) {
    DrawList list = RandomScenes.drawList(seed);
    Gpu gpu = Gpu.all().get(seed % Gpu.all().size());
    Random random = new Random(seed * 7919L);
    List<Pose> poses = new ArrayList<>();
    new Poses(List.of(gpu), null).forEach(list, poses::add);
    List<Pose> lastBits = new ArrayList<>();
    poses.get(random.nextInt(poses.size())).lastBits(lastBits::add);
    Pose chosen = lastBits.get(random.nextInt(lastBits.size()));
    int[] frame = Reference.onEach(chosen, random.nextBoolean()).get(0).render();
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
    // Some of these scenes have two texels or three vertices, so that a control passes too.
    assertThat(probed.toString())
        .as("seed %d", seed)
        .containsAnyOf(
            "match: the pose is right",
            "gives every pixel",
            "another pose might pass",
            "no wobble would pass",
            "may be standing still");
  }
}
