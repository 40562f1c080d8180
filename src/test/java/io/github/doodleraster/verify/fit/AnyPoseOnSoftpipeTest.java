package io.github.doodleraster.verify.fit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.verify.Verdict.Outcome;
import io.github.doodleraster.verify.Verifier;
import io.github.doodleraster.verify.fit.ForeignFrames.ForeignHash;
import io.github.doodleraster.verify.fit.ForeignFrames.Shot;
import io.github.doodleraster.verify.fit.ForeignFrames.Version;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Verdicts from the picture alone, for a device with no profile and hashes that are unknown. By
 * default it tries the right frames of one hash, and a sample of the wrong ones; with {@code
 * -Ddoodle.everyFrame}, all.
 */
@Tag("live")
class AnyPoseOnSoftpipeTest {
  private static final boolean EVERY_FRAME = Boolean.getBoolean("doodle.everyFrame");

  /** It shares no factor with the 12 wrong frames of a scene, so the sample has each kind. */
  private static final int WRONG_STEP = EVERY_FRAME ? 1 : 23;

  /**
   * The first four show too few offsets, and the fit does not converge on a folded mesh. After a
   * day the hash of one number has only three values in a row, so neighbours do move together.
   */
  private static final List<String> UNDECIDED =
      List.of("quad", "zoomed", "perspective", "vertex-colors", "folded", "time-day");

  @TempDir Path folder;

  /** One number for both axes shows the fewest facts, and so is the hardest to pass. */
  static List<ForeignHash> hashes() {
    return EVERY_FRAME ? List.of(ForeignHash.values()) : List.of(ForeignHash.ONE_NUMBER);
  }

  @ParameterizedTest
  @MethodSource("hashes")
  void mostRightFramesMatchAndNoneIsAMismatch(ForeignHash hash) throws IOException {
    List<Shot> shots =
        ForeignFrames.sharedScenes().stream()
            .map(scene -> new Shot(scene, hash, 0, Version.RIGHT))
            .toList();
    ForeignFrames frames = ForeignFrames.onSoftpipe(folder, shots);
    List<Shot> undecided = new ArrayList<>();
    for (Shot shot : shots) {
      Outcome outcome = judge(frames, shot);
      assertThat(outcome).as("%s", shot).isNotEqualTo(Outcome.MISMATCH);
      if (outcome != Outcome.MATCH) {
        undecided.add(shot);
      }
    }
    assertThat(undecided)
        .extracting(shot -> shot.toString().replaceAll("\\..*", ""))
        .isSubsetOf(UNDECIDED);
  }

  @Test
  void noVisiblyWrongFrameMatches() throws IOException {
    List<Shot> shots = wrongShots();
    ForeignFrames frames = ForeignFrames.onSoftpipe(folder, shots);
    int visible = 0;
    for (Shot shot : shots) {
      if (frames.isVisiblyWrong(shot)) {
        assertThat(judge(frames, shot)).as("%s", shot).isNotEqualTo(Outcome.MATCH);
        visible++;
      }
    }
    assertThat(visible).isGreaterThan(shots.size() / 2);
  }

  private static List<Shot> wrongShots() throws IOException {
    List<Shot> shots = new ArrayList<>();
    int count = 0;
    for (Path scene : ForeignFrames.sharedScenes()) {
      for (ForeignHash hash : ForeignHash.values()) {
        for (Version version : Version.values()) {

          if (version != Version.RIGHT && count++ % WRONG_STEP == 0) {
            shots.add(new Shot(scene, hash, 0, version));
          }
        }
      }
    }
    return shots;
  }

  private static Outcome judge(ForeignFrames frames, Shot shot) throws IOException {
    return Verifier.of(SceneFiles.read(shot.scene()))
        .withAnyPose()
        .compare(frames.capture(shot))
        .outcome();
  }
}
