package io.github.doodleraster.verify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.testing.Needs;
import io.github.doodleraster.verify.Verdict.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Frames of real devices. */
@Tag("slow")
class SharedCapturesTest {
  private static List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(Needs.shared("captures/scenes"))) {
      List<String> names =
          files.map(f -> f.getFileName().toString().replace(".json", "")).sorted().toList();
      assertThat(names).isNotEmpty();
      return names;
    }
  }

  private static Verifier verifier(String name) throws IOException {
    return Verifier.of(SceneFiles.read(Needs.shared("captures/scenes/" + name + ".json")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "h100",
        "mesa22",
        "mesa26",
        "vulkan/h200",
        "vulkan/lavapipe",
        "vulkan/swiftshader"
      })
  void everyFrameMatchesWithNoDeviceNamed(String device) throws IOException {
    for (String name : names()) {
      Capture capture = Capture.read(Needs.shared("captures/" + device + "/" + name + ".png"));
      float[] positions =
          FloatFile.read(Needs.shared("captures/" + device + "/" + name + ".clip.f32"));
      for (Verifier verifier : List.of(verifier(name), verifier(name).withVertices(positions))) {
        Verdict verdict = verifier.compare(capture);
        assertThat(verdict.isExact()).as("%s: %s", name, verdict).isTrue();
      }
    }
  }

  /** Its sine is within an ulp of the true one, which stands in for it here. */
  @Test
  void softpipeIsNeverAMismatchAndMatchesWithSines() throws IOException {
    for (String name : names()) {
      Capture capture = Capture.read(Needs.shared("captures/softpipe/" + name + ".png"));
      Verifier verifier = verifier(name);
      Verdict blind = verifier.compare(capture);
      assertThat(blind.outcome()).as("%s: %s", name, blind).isNotEqualTo(Outcome.MISMATCH);
      float[] sines = verifier.sineArguments();
      for (int i = 0; i < sines.length; i++) {
        sines[i] = (float) StrictMath.sin(sines[i]);
      }
      Verifier probed = verifier.withSines(sines);
      // In this scene the stand-in puts four vertices elsewhere, so the pose is not its own.
      probed = name.equals("full-hd") ? probed.withAnyPose() : probed;
      // And this one is nearly flat: one random pose in some 4,000 passes, and six are tried.
      String expected = name.equals("zoomed") ? "cannot tell: the frame shows so little" : "match";
      assertThat(probed.compare(capture).toString()).as(name).startsWith(expected);
    }
  }
}
