package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.GlRenderer;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verdict;
import io.github.doodleraster.verify.Verifier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Sprites-Diffuse is drawn with one matrix, but Unity applies two in turn. With white light, that
 * is what {@link Material#DEFAULT} draws.
 */
class MatricesInTurnTest {
  /** Far from the origin, where the two orders differ by enough to change pixels. */
  private static final Scene DIFFUSE =
      LiveScenes.each(
              LiveScenes.BASE,
              s -> s.withLight(1, 1, 1).withModel(Matrix.translate(300, 200, 0).times(s.model())))
          .withCamera(
              Camera.of(
                  LiveScenes.BASE
                      .camera()
                      .viewProjection(128, 96)
                      .times(Matrix.translate(-300, -200, 0))));

  private static final Scene IN_TURN =
      LiveScenes.each(DIFFUSE, s -> s.withMaterial(Material.DEFAULT));

  @Test
  void eitherOrderIsAnExactMatch() {
    Frame once = DIFFUSE.render(Gpu.NVIDIA);
    Frame inTurn = IN_TURN.render(Gpu.NVIDIA);
    assertThat(inTurn.rawBytes()).isNotEqualTo(once.rawBytes());
    for (Frame frame : new Frame[] {once, inTurn}) {
      Verdict verdict = Verifier.of(DIFFUSE).withGpu(Gpu.NVIDIA).compare(Capture.of(frame));
      assertThat(verdict.isExact()).as("%s", verdict).isTrue();
    }
  }

  @Test
  @Tag("live")
  void aLiveDevicesVerticesAreExplainedToTheBit() {
    try (GlContext gl = GlContext.forTest()) {
      gl.profileForTest();
      GlFrame frame = GlRenderer.render(gl, IN_TURN);
      assertThat(frame.vertices()).isNotEqualTo(GlRenderer.render(gl, DIFFUSE).vertices());
      Verdict verdict =
          Verifier.of(DIFFUSE)
              .withVertices(frame.vertices())
              .compare(Capture.ofReadPixels(frame.pixels(), frame.width(), frame.height()));
      assertThat(verdict.isExact()).as("%s", verdict).isTrue();
    }
  }
}
