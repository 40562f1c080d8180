package demo;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.SpriteFiles;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Tests a fragment shader that is not the doodle's. Copy it to test one of your own. */
class StripesTest {
  /** What stripes.frag is meant to do. */
  private final FragmentStage stripes =
      (f, gpu) -> {
        float k = gpu.mad(gpu.sin(f.v() * 60), 0.25f, 0.75f);
        return f.sample(f.u(), f.v()).times(Rgba.of(k, k, k)).premultiplied();
      };

  @Test
  void theShaderDrawsStripes() throws IOException {
    Sprite still = SpriteFiles.read(Path.of("../cat.png")).withDoodle(Doodle.of(0, 0.2f));
    Scene striped = Scene.of(208, 208, still.withFragmentStage(stripes)).withTime(1.33f);
    try (HeadlessGl gl = new HeadlessGl()) {
      ByteBuffer pixels = gl.draw(striped, "/doodle.vert", "/stripes.frag");
      Capture capture = Capture.ofReadPixels(pixels, 208, 208);
      System.out.println(Verifier.of(striped).assertMatches(capture));
    }
  }
}
