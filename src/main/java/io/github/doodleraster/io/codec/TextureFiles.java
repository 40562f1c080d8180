package io.github.doodleraster.io.codec;

import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.ImageDecoder;
import io.github.doodleraster.raster.Texture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/**
 * The images beside a saved scene. Each is named after its texels, so that saving never changes
 * what another scene file names, and none is ever replaced.
 */
final class TextureFiles {
  private final Path scene;
  private final Map<Texture, String> names = new HashMap<>();

  TextureFiles(Path scene) {
    this.scene = scene;
  }

  String nameOf(Texture texture) {
    return names.computeIfAbsent(texture, this::freeName);
  }

  /** Writes those that have been named and are not there yet. */
  void write() throws IOException {
    for (Map.Entry<Texture, String> entry : names.entrySet()) {
      Texture t = entry.getKey();
      Path file = scene.resolveSibling(entry.getValue());
      if (!Files.exists(file)) {
        AtomicFile.write(file, out -> Png.write(t.width(), t.height(), t.texels(), out));
      }
    }
  }

  /** A name gets a number if someone has painted over the file that has it. */
  private String freeName(Texture texture) {
    String digest = digest(texture);
    String stem = Sheet.stem(scene).replaceAll("[^\\w.-]", "_") + "-" + digest;
    String name = stem + ".png";
    for (int n = 2; holdsAnother(scene.resolveSibling(name), digest); n++) {
      name = stem + "-" + n + ".png";
    }
    return name;
  }

  private static boolean holdsAnother(Path file, String digest) {
    try {
      return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
          && !digest(ImageDecoder.read(file)).equals(digest);
    } catch (InputException notAnImage) {
      return true;
    }
  }

  private static String digest(Texture texture) {
    try {
      MessageDigest sha = MessageDigest.getInstance("SHA-256");
      ByteBuffer row = ByteBuffer.allocate(4 + 4 * texture.width()).putInt(texture.width());
      for (int y = 0; y < texture.height(); y++) {
        for (int x = 0; x < texture.width(); x++) {
          row.putInt(4 + 4 * x, texture.texel(x, y));
        }
        sha.update(row.array());
      }
      return HexFormat.of().formatHex(sha.digest(), 0, 6);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JVM has SHA-256", e);
    }
  }
}
