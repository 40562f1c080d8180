package demo;

import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.sprite.Scene;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Saves a frame as frame.png and scene.json, for {@code doodle-raster compare}. MIT licence. */
final class Exporter {
  private Exporter() {}

  /** The pixels are those of {@code glReadPixels}, and are saved unchanged but top row first. */
  static void save(Path folder, Scene scene, ByteBuffer pixels) throws IOException {
    IntBuffer rgba = pixels.duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
    BufferedImage image =
        new BufferedImage(scene.width(), scene.height(), BufferedImage.TYPE_INT_ARGB);
    for (int y = scene.height() - 1; y >= 0; y--) {
      for (int x = 0; x < scene.width(); x++) {
        image.setRGB(x, y, Integer.rotateRight(rgba.get(), 8));
      }
    }
    SceneFiles.write(scene, folder.resolve("scene.json"));
    ImageIO.write(image, "png", folder.resolve("frame.png").toFile());
  }
}
