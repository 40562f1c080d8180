package io.github.doodleraster.io;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.io.codec.SceneWriter;
import io.github.doodleraster.io.read.Inputs;
import io.github.doodleraster.sprite.Scene;
import java.io.IOException;
import java.nio.file.Path;

/** Scenes as JSON, so that a port in any language can dump what it drew, or draw what is saved. */
public final class SceneFiles {
  private SceneFiles() {}

  /**
   * A scene, with the textures that it names.
   *
   * @throws InputException if any of the files cannot be used; an unknown key is never ignored
   */
  public static Scene read(Path file) throws IOException {
    return new Inputs().scene(Require.present("file", file));
  }

  /**
   * Saves a scene in the explicit form, with its textures beside it as {@code NAME-DIGEST.png}.
   * Read back, it gives the same frame on every profile. A failure leaves an old file whole.
   *
   * @throws IllegalArgumentException if a sprite has a hash or a stage of the caller's own, such as
   *     a lambda, or a number that is not finite; nothing has been written then
   */
  public static void write(Scene scene, Path file) throws IOException {
    SceneWriter.write(Require.present("scene", scene), Require.present("file", file));
  }
}
