package io.github.doodleraster.trial;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.file.Path;

/** What the verifier is told besides the scene and the frame. */
enum Way {
  NO_FLAG,
  SINES,
  ANY_POSE,
  NAMED;

  boolean appliesTo(Row row) {
    if (row.truth() == Truth.OWN_HASH) {
      return this == ANY_POSE;
    }
    return this != NAMED || !row.profile().equals(Row.NO_PROFILE);
  }

  /** If not, "cannot tell" is honest: another pose may be the work of an unknown device. */
  boolean shouldDecide(Row row) {
    if (row.truth() == Truth.WRONG_POSE) {
      return this == NAMED;
    }
    return this != NO_FLAG || row.knownSine();
  }

  Verifier verifier(Row row, Path recording) throws IOException {
    Verifier verifier = Verifier.of(SceneFiles.read(row.scene(recording)));
    return switch (this) {
      case NO_FLAG -> verifier;
      case SINES -> verifier.withSines(new RecordedSines(row.frame(recording).getParent()));
      case ANY_POSE -> verifier.withAnyPose();
      case NAMED -> verifier.withGpu(Gpu.named(row.profile()));
    };
  }
}
