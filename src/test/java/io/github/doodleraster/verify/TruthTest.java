package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.Verdict.Outcome;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * No wrong frame passes and no right one is blamed, on {@link HardScenes}. Replay a failure with
 * {@code -Ddoodle.firstSeed=SEED -Ddoodle.seeds=1}.
 */
@Tag("slow")
class TruthTest {
  /** A person sees a difference of 16 levels in as many pixels as a line across the sprite has. */
  private static final int VISIBLE_LEVELS = 16;

  private static final int VISIBLE_PIXELS = 56;

  static IntStream seeds() {
    int first = Integer.getInteger("doodle.firstSeed", 0);
    return IntStream.range(first, first + Integer.getInteger("doodle.seeds", 12));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noVisiblyWrongFrameMatches(int seed) {
    Scene scene = HardScenes.scene(seed);
    Stranger stranger = new Stranger(seed);
    Gpu gpu = Gpu.all().get(seed / 4 % Gpu.all().size());
    boolean hasProfile = seed % 2 == 0;
    Function<DrawList, Frame> device = hasProfile ? Renderer.of(gpu)::render : stranger::render;
    Verifier verifier = seed % 4 == 1 ? Verifier.of(scene).withSines(stranger) : Verifier.of(scene);
    Frame right = device.apply(scene.drawList());
    wrongDraws(scene)
        .forEach(
            (fault, draws) -> {
              Frame wrong = device.apply(draws);
              if (differVisibly(right, wrong)) {
                Verdict verdict = verifier.compare(Capture.of(wrong));
                assertThat(verdict.isMatch()).as("seed %d, %s: %s", seed, fault, verdict).isFalse();
              }
            });
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noRightFrameOnAnotherSineIsAMismatch(int seed) {
    Scene scene = HardScenes.scene(seed);
    Stranger stranger = new Stranger(seed);
    Capture coarse = Capture.of(stranger.render(scene.drawList()));
    Capture fine =
        Capture.of(Stranger.render(scene.drawList(), x -> stranger.of(new float[] {x})[0]));
    for (Verifier verifier : List.of(Verifier.of(scene), Verifier.of(scene).withSines(stranger))) {
      for (Capture capture : List.of(coarse, fine)) {
        Verdict verdict = verifier.compare(capture);
        assertThat(verdict.outcome())
            .as("seed %d: %s", seed, verdict)
            .isNotEqualTo(Outcome.MISMATCH);
      }
    }
  }

  /** The verifier must not buy its safety by never deciding. */
  @Test
  void rightFramesWithAWobbleOfSomePixelsMatch() {
    int checked = 0;
    for (int seed : seeds().toArray()) {
      Scene scene = HardScenes.scene(seed);
      // One of many faint layers could be missing, for all that bounds can tell.
      if (scene.sprites().get(0).doodle().noiseScale() >= 4 && scene.sprites().size() <= 3) {
        Stranger stranger = new Stranger(seed);
        Verdict verdict =
            Verifier.of(scene)
                .withSines(stranger)
                .compare(Capture.of(stranger.render(scene.drawList())));
        assertThat(verdict.isMatch()).as("seed %d: %s", seed, verdict).isTrue();
        checked++;
      }
    }
    assertThat(checked).isPositive();
  }

  private static Map<String, DrawList> wrongDraws(Scene scene) {
    DrawList list = scene.drawList();
    List<Draw> draws = list.draws();
    List<Sprite> still =
        scene.sprites().stream().map(s -> s.withDoodle(s.doodle().withNoiseScale(0))).toList();
    return new TreeMap<>(
        Map.of(
            "blank", list.withDraws(List.of()),
            "zeros", list.withDraws(List.of()).withClear(Rgba.TRANSPARENT),
            "still", scene.withSprites(still).drawList(),
            "a step late", list.withTime(scene.time() + 0.2f),
            "another pose", list.withTime(scene.time() + 7),
            "half the sprites", list.withDraws(draws.subList(0, draws.size() / 2)),
            "half the triangles", list.withDraws(draws.stream().map(TruthTest::half).toList())));
  }

  private static Draw half(Draw draw) {
    Mesh mesh = draw.mesh();
    int[] indices = Arrays.copyOf(mesh.indices(), mesh.triangleCount() / 2 * 3);
    return draw.withMesh(Mesh.of(mesh.positions(), mesh.uvs(), indices));
  }

  private static boolean differVisibly(Frame one, Frame other) {
    byte[] a = one.rawBytes();
    byte[] b = other.rawBytes();
    return IntStream.range(0, a.length)
            .filter(i -> Math.abs((a[i] & 255) - (b[i] & 255)) >= VISIBLE_LEVELS)
            .map(i -> i / 4)
            .distinct()
            .count()
        >= VISIBLE_PIXELS;
  }
}
