package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.Verdict.Outcome;
import io.github.doodleraster.verify.pose.Evaluation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An animation's frames must hold and change with the scene's clock, whatever the hash. */
class ClockTest {
  private static final int FRAMES = 10;
  private static final Scene SCENE = Port.scene();

  /** A hash that is not the scene's. */
  private static Scene withOwnHash(Scene scene, float snap) {
    Sprite sprite = scene.sprites().get(0);
    return scene.withSprites(
        List.of(
            sprite.withDoodle(sprite.doodle().withHash(PortableHash.of(7)).withNoiseSnap(snap))));
  }

  private static List<Capture> frames(Scene port, float rate, DoubleUnaryOperator clock) {
    return IntStream.range(0, FRAMES)
        .mapToObj(
            n ->
                Capture.of(
                    port.withTime((float) clock.applyAsDouble(Port.TIME + n / (double) rate))
                        .render(Gpu.NVIDIA)))
        .toList();
  }

  /** At 10 and 20 frames a second, some frames fall on a step itself. */
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(floats = {10, 20, 24})
  void theRightClockMatchesInAnyPose(float rate) {
    Verdict verdict =
        Verifier.of(SCENE)
            .withAnyPose()
            .compare(frames(withOwnHash(SCENE, Port.SNAP), rate, t -> t), rate);

    assertThat(verdict.toString()).startsWith("match: in all 10 frames");
  }

  static Stream<Arguments> wrongClocks() {
    return Stream.of(
        Arguments.of(
            "time-frozen", "stands still", 4, Port.SNAP, (DoubleUnaryOperator) t -> Port.TIME),
        Arguments.of("time-unsnapped", "not snapped", 1, 0f, (DoubleUnaryOperator) t -> t),
        Arguments.of("time-rate", "about 2 times", 3, Port.SNAP, (DoubleUnaryOperator) t -> 2 * t),
        Arguments.of(
            "time-rate", "about 0.5 times", 4, Port.SNAP, (DoubleUnaryOperator) t -> t / 2),
        Arguments.of(
            "time-phase", "other moments", 2, Port.SNAP, (DoubleUnaryOperator) t -> t - 0.1));
  }

  @Tag("slow")
  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("wrongClocks")
  void aWrongClockIsNamedWithTheFirstFrameThatShowsIt(
      String id, String words, int frame, float snap, DoubleUnaryOperator clock) {
    Verdict verdict =
        Verifier.of(SCENE).withAnyPose().compare(frames(withOwnHash(SCENE, snap), 24, clock), 24);

    assertThat(VerifierTest.ids(verdict.causes())).as("%s", verdict).first().isEqualTo(id);
    assertThat(verdict.toString().lines().findFirst().orElseThrow())
        .contains(words, "in frame " + frame + " of 10");
    assertThat(verdict.frame()).isEqualTo(frame);
  }

  @Test
  void aFaultOfOneFrameIsFoundThere() {
    List<Capture> frames = new ArrayList<>(frames(SCENE, 5, t -> t));
    Sprite faded = SCENE.sprites().get(0).withRendererColor(Rgba.of(1, 1, 1, 0.5f));
    frames.set(6, frames(SCENE.withSprites(List.of(faded)), 5, t -> t).get(6));

    Verdict verdict = Verifier.of(SCENE).compare(frames, 5);

    assertThat(verdict.frame()).isEqualTo(6);
    assertThat(VerifierTest.ids(verdict.causes())).containsExactly("tint");
  }

  @Test
  void framesWithNoWobbleAreNotBlamedOnTheClock() {
    Sprite still = SCENE.sprites().get(0).withDoodle(Doodle.of(0, Port.SNAP));

    assertThat(
            VerifierTest.ids(
                Verifier.of(SCENE)
                    .compare(frames(SCENE.withSprites(List.of(still)), 24, t -> t), 24)
                    .causes()))
        .containsExactly("no-wobble");
  }

  @Test
  void framesOfOneHoldSayNothingOfTheClock() {
    assertThat(Verifier.of(SCENE).compare(frames(SCENE, 240, t -> t), 240).toString())
        .startsWith("cannot tell")
        .contains("within one hold");
  }

  @Test
  void severalPosesGiveALoneQuadEnoughOffsets() {
    Scene quad =
        SCENE.withSprites(
            List.of(
                SCENE
                    .sprites()
                    .get(0)
                    .withMesh(MeshShape.FULL_RECT)
                    .withDoodle(Doodle.of(0.12f, Port.SNAP))));
    List<Capture> frames = frames(withOwnHash(quad, Port.SNAP), 8, t -> t);
    Verifier verifier = Verifier.of(quad).withAnyPose();

    assertThat(verifier.compare(frames.get(0)).outcome()).isEqualTo(Outcome.UNKNOWN);
    Verdict pooled = verifier.compare(frames, 8);
    assertThat(pooled.toString()).startsWith("match");
    assertThat(VerifierTest.ids(pooled.unseen())).contains("hash-swizzle");

    List<Capture> opaque = frames.stream().map(it -> reread(it, Capture.Channels.ARGB)).toList();
    assertThat(verifier.compare(opaque, 8).toString()).startsWith("cannot tell").contains("alpha");
  }

  /** A capture with its alpha forced to 255, or with none. */
  private static Capture reread(Capture capture, Capture.Channels channels) {
    int[] pixels = capture.observed(ColorSpace.GAMMA).pixels();
    int[] opaque = IntStream.of(pixels).map(pixel -> pixel | 0xff000000).toArray();
    return Capture.of(opaque, capture.width(), capture.height(), channels, Capture.Rows.TOP_DOWN);
  }

  @Test
  void framesMayDifferInWhetherTheyHaveAlpha() {
    Scene scene = SCENE.withClear(Rgba.of(0.2f, 0.4f, 0.6f));
    List<Capture> frames = new ArrayList<>(frames(scene, 24, t -> t));
    frames.set(1, reread(frames.get(1), Capture.Channels.RGB));

    assertThat(Verifier.of(scene).compare(frames, 24).toString()).startsWith("match");
  }

  @Test
  void aDeadWobbleIsNotBlamedOnTheClock() {
    Evaluation.Sine coarse = x -> (float) (Math.rint(StrictMath.sin(x) * 2048) / 2048);
    List<Capture> frames =
        IntStream.range(0, 3)
            .mapToObj(n -> SCENE.withTime(Port.TIME + n / 5f).drawList())
            .map(list -> Capture.of(Stranger.render(list, coarse)))
            .toList();

    Verifier verifier = Verifier.of(SCENE).withSines(x -> Stranger.sines(x, coarse));
    assertThat(verifier.compare(frames, 5).toString()).startsWith("cannot tell").contains("dead");
  }

  @Test
  void aFrameThatIsNearlyTheOneBeforeIsJudgedToo() {
    List<Capture> frames = new ArrayList<>(frames(SCENE, 24, t -> t));
    int[] pixels = SCENE.render(Gpu.NVIDIA).rawPixels();
    Arrays.setAll(pixels, at -> pixels[at] ^ 0x020202);
    frames.set(1, Port.capture(pixels, SCENE.drawList()));

    Verdict verdict = Verifier.of(SCENE).compare(frames, 24);

    assertThat(verdict.outcome()).isEqualTo(Outcome.MISMATCH);
    assertThat(verdict.frame()).isEqualTo(1);
  }

  @Test
  void aSmoothPulseHasNoHolds() {
    Sprite pulsing =
        SCENE
            .sprites()
            .get(0)
            .withDoodle(Doodle.of(0, Port.SNAP))
            .withFragmentStage((f, gpu) -> Rgba.of(0.5f + 0.02f * gpu.sin(3 * f.time()), 0, 0));
    Scene scene = SCENE.withSprites(List.of(pulsing));

    assertThat(Verifier.of(scene).compare(frames(scene, 8, t -> t), 8).isExact()).isTrue();
  }

  @Tag("slow")
  @Test
  void oneFrozenSpriteShowsWhileAnotherMoves() {
    Sprite left =
        SCENE
            .sprites()
            .get(0)
            .withScale(0.6f, 0.6f)
            .withPosition(-0.3f, 0, 0)
            .withDoodle(Doodle.of(0.1f, Port.SNAP));
    Scene scene = SCENE.withSprites(List.of(left, left.withPosition(0.3f, 0, 0)));
    Sprite own = withOwnHash(scene, Port.SNAP).sprites().get(0);
    Sprite stuck = withOwnHash(scene, 1000).sprites().get(0).withPosition(0.3f, 0, 0);

    Verdict verdict =
        Verifier.of(scene)
            .withAnyPose()
            .compare(frames(scene.withSprites(List.of(own, stuck)), 10, t -> t), 10);

    assertThat(verdict.toString())
        .startsWith("mismatch")
        .contains("stands still", "(only sprite 1)");
  }
}
