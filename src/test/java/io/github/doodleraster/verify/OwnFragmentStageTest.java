package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Texture;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A user's fragment stage, on a device with no profile. */
class OwnFragmentStageTest {
  private static final Texture RAMP = Port.draws("").draws().get(0).texture().withWrap(Wrap.REPEAT);

  static Stream<Named<FragmentStage>> stages() {
    return Stream.of(
        Named.of("samples", (f, gpu) -> sampled(f, 0)),
        Named.of("scrolls", (f, gpu) -> sampled(f, 0.05f * gpu.fract(f.time()))),
        Named.of("discards", (f, gpu) -> f.u() > 0.6f ? f.discard() : sampled(f, 0)),
        Named.of(
            "masks",
            (f, gpu) -> sampled(f, 0).times(f.sample(RAMP, f.v(), f.u()).premultiplied())));
  }

  @ParameterizedTest
  @MethodSource("stages")
  void matchesWithinBoundsOnlyIfRight(FragmentStage stage) {
    Verifier verifier = Verifier.of(drawsWith(stage)).withSines(Stranger.DEVICE);
    Verdict right = verifier.compare(drawn(stage));
    assertThat(right.isMatch()).as("%s", right).isTrue();
    assertThat(right.isExact()).isFalse();

    FragmentStage darker =
        (f, gpu) -> {
          Rgba color = stage.shade(f, gpu);
          return color == f.discard() ? color : color.times(Rgba.of(0.93f, 0.93f, 0.93f, 1));
        };
    for (FragmentStage wrong : List.<FragmentStage>of(darker, (f, gpu) -> sampled(f, -0.02f))) {
      Verdict verdict = verifier.compare(drawn(wrong));
      assertThat(verdict.isMatch()).as("%s", verdict).isFalse();
    }
  }

  private static Rgba sampled(Fragment f, float shift) {
    return f.sample(f.u() + shift, f.v()).times(f.color()).premultiplied();
  }

  private static DrawList drawsWith(FragmentStage stage) {
    DrawList list = Port.draws("");
    return list.withDraws(
        list.draws().stream().map(draw -> draw.withFragmentStage(stage)).toList());
  }

  private static Capture drawn(FragmentStage stage) {
    return Capture.of(Stranger.DEVICE.render(drawsWith(stage)));
  }
}
