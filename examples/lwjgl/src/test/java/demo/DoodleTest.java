package demo;

import io.github.doodleraster.io.SpriteFiles;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class DoodleTest {
  @Test
  void theShaderDrawsTheDoodle() throws IOException {
    Sprite sprite = SpriteFiles.read(Path.of(System.getProperty("sprite", "../cat.png")));
    Scene scene = Scene.fitting(sprite).withTime(1.33f);
    try (HeadlessGl gl = new HeadlessGl()) {
      ByteBuffer pixels = gl.draw(scene, "/doodle.vert", "/doodle.frag");
      Exporter.save(Path.of(System.getProperty("out", "target")), scene, pixels); // optional
      Capture capture = Capture.ofReadPixels(pixels, scene.width(), scene.height());
      Verifier.of(scene).withSines(gl::sines).assertMatches(capture);
    }
  }
}
