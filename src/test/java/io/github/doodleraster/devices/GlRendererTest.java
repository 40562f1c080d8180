package io.github.doodleraster.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.GlRenderer;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.sprite.Scene;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class GlRendererTest {
  @Test
  @Tag("live")
  void anUploadedSceneCanBeDrawnAgainAtAnyTime() {
    Scene scene = LiveScenes.BASE;
    try (GlContext gl = GlContext.forTest();
        GlRenderer renderer = GlRenderer.upload(gl, scene)) {
      GlFrame first = GlRenderer.render(gl, scene);
      GlFrame later = GlRenderer.render(gl, scene.withTime(5));
      assertThat(later.pixels()).isNotEqualTo(first.pixels());
      renderer.draw(5);
      assertThat(renderer.vertices()).isEqualTo(later.vertices());
      assertThat(renderer.pixels()).isEqualTo(later.pixels());
      renderer.draw(scene.time());
      assertThat(renderer.pixels()).isEqualTo(first.pixels());
    }
  }

  @Test
  void onlyMeasuredDevicesHaveProfiles() {
    String llvmpipe = "llvmpipe (LLVM 15.0.6, 256 bits) / 4.5 (Core Profile) Mesa ";
    assertThat(GlContext.profileOf(llvmpipe + "22.3.6")).contains(Gpu.LLVMPIPE_22);
    assertThat(GlContext.profileOf(llvmpipe + "25.0.7-2")).contains(Gpu.LLVMPIPE_23);
    assertThat(GlContext.profileOf(llvmpipe + "26.2.3")).contains(Gpu.LLVMPIPE_26);
    assertThat(GlContext.profileOf(llvmpipe + "21.2.5")).isEmpty();
    assertThat(GlContext.profileOf(llvmpipe + "27.0.0")).isEmpty();
    assertThat(GlContext.profileOf(llvmpipe.replace("256", "128") + "22.3.6")).isEmpty();
    assertThat(GlContext.profileOf("softpipe / 3.3 (Core Profile) Mesa 22.3.6")).isEmpty();
  }
}
