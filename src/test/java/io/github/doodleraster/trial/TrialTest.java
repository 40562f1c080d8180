package io.github.doodleraster.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.Softpipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The trial on Mesa. A seed gives some 55 verdicts; {@code -Ddoodle.seeds=N} tries more. */
@Tag("live")
class TrialTest {
  private static final int SEEDS = Integer.getInteger("doodle.seeds", 1);

  @TempDir Path recording;

  @Test
  void noVerdictIsFalseAndFewCannotTell() throws IOException {
    Softpipe.run(TrialRecorder.class, recording, List.of(0, SEEDS - 1));
    try (GlContext context = GlContext.forTest()) {
      TrialRecorder.record(context, recording, 0, SEEDS - 1);
    }

    Tally all = TrialJudge.judge(recording, Pattern.compile(""));

    Tally deciding = all.deciding();
    assertSoftly(
        softly -> {
          softly.assertThat(deciding.results()).isNotEmpty();
          softly.assertThat(all.graded(Grade.ERROR)).isEmpty();
          softly.assertThat(all.graded(Grade.FALSE_PASS)).isEmpty();
          softly.assertThat(all.graded(Grade.FALSE_ACCUSATION)).isEmpty();
          softly
              .assertThat(deciding.graded(Grade.CANNOT_TELL))
              .hasSizeLessThanOrEqualTo(deciding.results().size() / 20);
        });
  }

  @Test
  void llvmpipeWithoutFmaIsNotBlamedWhenItIsNamed() throws IOException {
    Softpipe.runWith(
        "GALLIUM_OVERRIDE_CPU_CAPS", "avx", TrialRecorder.class, recording, List.of(0, 7));

    Tally named = TrialJudge.judge(recording, Pattern.compile("llvmpipe/right NAMED"));

    assertThat(named.results()).hasSize(8).extracting(Result::grade).containsOnly(Grade.TRUE);
  }
}
