package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.Chromium;
import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.Softpipe;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.testing.Seeds;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verdict;
import io.github.doodleraster.verify.Verdict.Outcome;
import io.github.doodleraster.verify.Verifier;
import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Levels;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A right port of a {@link RandomStage} is never blamed. {@code -Ddoodle.seeds=N} tries more. */
@Tag("live")
class RandomStagesTest {
  /** These turn back, saturate or discard within the range of one value. */
  private static final List<Integer> HARD_SEEDS = List.of(434, 462, 535, 582, 591, 946);

  @TempDir Path folder;

  @Test
  void onTheMachinesOwnDevice() throws IOException {
    try (GlContext gl = GlContext.forTest()) {
      assertNotBlamed(GlDevice.of(gl));
    }
  }

  @Test
  void onSwiftShader() throws IOException {
    assertNotBlamed(new Chromium(folder));
  }

  /** A frame within these bounds is never blamed, and they cost a hundredth of a verdict. */
  @Test
  void softpipeKeepsWithinTheSpecificationsBounds() throws IOException {
    List<Integer> seeds = new ArrayList<>(HARD_SEEDS);
    IntStream.range(0, Seeds.count(10, 60)).forEach(seeds::add);
    Softpipe.run(StageRecorder.class, folder, Stream.concat(Stream.of(0), seeds.stream()).toList());
    Arithmetic ieee = Gpu.IEEE.arithmetic();
    for (int seed : seeds) {
      RandomStage stage = new RandomStage(seed);
      int[] drawn = ImageFiles.read(folder.resolve("random-" + seed + ".png")).texels();
      Bounds bounds =
          new Bounds(
              Evaluation.of(ieee).run(new Geometry(stage.list())), Tolerance.ANY_DEVICE, ieee);
      IntStream outside =
          IntStream.range(0, drawn.length)
              .filter(at -> bounds.ranges(at).stream().noneMatch(range -> holds(range, drawn[at])));
      assertThat(outside).as("seed %d:%n%s", seed, stage.glsl()).isEmpty();
    }
  }

  private static boolean holds(Bounds.Range range, int pixel) {
    return IntStream.range(0, 4)
        .allMatch(
            c ->
                Levels.difference(pixel, range.low(), c) >= 0
                    && Levels.difference(pixel, range.high(), c) <= 0);
  }

  private static void assertNotBlamed(Device device) throws IOException {
    List<RandomStage> stages =
        IntStream.range(0, Seeds.count(5, 20)).mapToObj(RandomStage::new).toList();
    List<GlFrame> frames =
        device.draw(stages.stream().map(it -> it.job(device.dialect())).toList());
    for (int seed = 0; seed < stages.size(); seed++) {
      GlFrame frame = frames.get(seed);
      Verdict verdict =
          Verifier.of(stages.get(seed).list())
              .compare(Capture.ofReadPixels(frame.pixels(), frame.width(), frame.height()));
      assertThat(verdict.outcome())
          .as("seed %d: %s%n%s", seed, verdict, stages.get(seed).glsl())
          .isNotEqualTo(Outcome.MISMATCH);
    }
  }
}
