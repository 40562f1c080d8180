package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.GlRenderer;
import io.github.doodleraster.gl.Glsl;
import io.github.doodleraster.gl.Probes;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.testing.RandomScenes;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Conformance;
import io.github.doodleraster.verify.Sines;
import io.github.doodleraster.verify.Verdict;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The routes of docs/porting.md: {@link GlRenderer} is the port under test. */
@Tag("live")
class PortingExampleTest {
  @Test
  void thePortIsRightOnAnyDevice() {
    try (GlContext gl = GlContext.forTest()) {
      for (Scene scene : Conformance.scenes().values()) {
        GlFrame frame = GlRenderer.render(gl, scene);
        Verifier.of(scene).withSines(sinesOf(gl)).assertMatches(captureOf(frame));
      }
    }
  }

  @Test
  void aMistakeFailsTheTestAndIsNamed() {
    Scene scene = LiveScenes.BASE;
    try (GlContext gl = GlContext.forTest()) {
      GlFrame frame =
          GlRenderer.render(
              gl, scene, draw -> Glsl.shipped(draw).replacing("roundEven(", "floor("));
      Verifier verifier = Verifier.of(scene).withSines(sinesOf(gl));
      assertThatThrownBy(() -> verifier.assertMatches(captureOf(frame)))
          .isInstanceOf(AssertionError.class)
          .hasMessageContaining("time-floor");
    }
  }

  @Test
  void randomScenesMatchWithNoDeviceNamed() {
    try (GlContext gl = GlContext.forTest()) {
      gl.profileForTest();
      for (long seed = 0; seed < 30; seed++) {
        Scene scene = RandomScenes.scene(seed);
        GlFrame frame = GlRenderer.render(gl, scene);
        Verdict verdict =
            Verifier.of(scene).withVertices(frame.vertices()).compare(captureOf(frame));
        assertThat(verdict.isExact()).as("RandomScenes.scene(%d): %s", seed, verdict).isTrue();
      }
    }
  }

  private static Capture captureOf(GlFrame frame) {
    return Capture.ofReadPixels(frame.pixels(), frame.width(), frame.height());
  }

  private static Sines sinesOf(GlContext gl) {
    return arguments -> {
      try {
        return Probes.byFeedback(GlDevice.of(gl), arguments);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }
}
