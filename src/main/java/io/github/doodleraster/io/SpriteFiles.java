package io.github.doodleraster.io;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.io.read.Inputs;
import io.github.doodleraster.sprite.Sprite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads an image as a sprite, with the settings of Unity's {@code NAME.png.meta} beside it. In
 * place of the image, each method takes the {@code .json} atlas that TexturePacker or Aseprite
 * wrote: its frames are the sprite's drawings, and its names are those of its tags, animations and
 * frames.
 */
public final class SpriteFiles {
  private SpriteFiles() {}

  /**
   * The image's one sprite. With no {@code .meta} file it is {@code Sprite.of} the stored texels.
   *
   * @throws InputException if a file cannot be used, or the image is a sheet of several sprites
   */
  public static Sprite read(Path image) throws IOException {
    return new Inputs().sprite(Require.present("image", image), null, false);
  }

  /**
   * One sprite of a sheet. It gets a texture of its own, so that its neighbours cannot bleed in.
   *
   * @throws InputException if a file cannot be used, or the sheet has no sprite of this name
   */
  public static Sprite read(Path image, String name) throws IOException {
    return new Inputs()
        .sprite(Require.present("image", image), Require.present("name", name), false);
  }

  /**
   * The names of a sheet's sprites in the order of its {@code .meta} file; none for other images.
   *
   * @throws InputException if a file cannot be used
   */
  public static List<String> names(Path image) throws IOException {
    return new Inputs().names(Require.present("image", image));
  }
}
