package io.github.doodleraster.verify.fit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.Verdict.Outcome;
import io.github.doodleraster.verify.Verifier;
import io.github.doodleraster.verify.fit.ForeignFrames.ForeignHash;
import io.github.doodleraster.verify.fit.ForeignFrames.Shot;
import io.github.doodleraster.verify.fit.ForeignFrames.Version;
import io.github.doodleraster.verify.model.Coding;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Verdicts from the picture alone, for a device with no profile and hashes that are unknown. A
 * verdict costs many fits, so most frames are judged by the fit alone, and only a sample of the
 * wrong ones is tried. With {@code -Ddoodle.everyVerdict} every frame goes through the verifier.
 */
class AnyPoseOnSoftpipeTest {
  private static final boolean EVERY_VERDICT = Boolean.getBoolean("doodle.everyVerdict");
  private static final boolean EVERY_HASH = EVERY_VERDICT || Boolean.getBoolean("doodle.everyHash");

  /** It shares no factor with the 12 wrong frames of a scene, so the sample has each kind. */
  private static final int WRONG_STEP = EVERY_VERDICT ? 1 : 23;

  /** A small scene whose frames always go through the verifier. */
  private static final String ALWAYS_VERIFIED = "time-day.json";

  @TempDir Path folder;

  /** One number for both axes shows the fewest facts, and so is the hardest to pass. */
  static List<ForeignHash> hashes() {
    return EVERY_HASH ? List.of(ForeignHash.values()) : List.of(ForeignHash.ONE_NUMBER);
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
    System.out.println("Cannot tell: " + undecided);
    assertThat(shots.size() - undecided.size())
        .as("all but %s", undecided)
        .isGreaterThanOrEqualTo(22);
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
          boolean always = scene.endsWith(ALWAYS_VERIFIED) && hash == ForeignHash.SINES;
          if (version != Version.RIGHT && (count++ % WRONG_STEP == 0 || always)) {
            shots.add(new Shot(scene, hash, 0, version));
          }
        }
      }
    }
    return shots;
  }

  private static Outcome judge(ForeignFrames frames, Shot shot) throws IOException {
    Scene scene = SceneFiles.read(shot.scene());
    boolean isStill = scene.sprites().stream().allMatch(s -> s.doodle().noiseScale() == 0);
    if (EVERY_VERDICT || isStill || shot.scene().endsWith(ALWAYS_VERIFIED)) {
      return Verifier.of(scene).withAnyPose().compare(frames.capture(shot)).outcome();
    }
    Observed observed =
        new Observed(
            scene.width(), scene.height(), frames.pixels(shot), true, false, false, Coding.RAW);
    FittedPose pose = PoseFit.of(new Hypothesis(scene.drawList(), observed)).thorough();
    PoseShape.Kind kind = pose.withinBounds() ? PoseShape.of(pose).kind() : PoseShape.Kind.UNCLEAR;
    if (kind.isWrong()) {
      return Outcome.MISMATCH;
    }
    return kind == PoseShape.Kind.LEGAL ? Outcome.MATCH : Outcome.UNKNOWN;
  }
}
