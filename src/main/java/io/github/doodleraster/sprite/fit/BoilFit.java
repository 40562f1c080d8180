package io.github.doodleraster.sprite.fit;

import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Boil;

/** A boil measured in texels, so that it moves the art as far once that has a border. */
final class BoilFit {
  /** A cell's side, as a multiple of the largest offset. Below 6 the picture could fold. */
  private static final double CELL_PER_OFFSET = 7;

  private final Boil boil;
  private final double offsetX;
  private final double offsetY;
  private final double cell;

  /** A boil whose scale was not chosen moves the art by the default offset, in texels. */
  BoilFit(Boil boil, Texture art, double defaultOffset) {
    this.boil = boil;
    boolean chooses = !boil.hasChosenScale();
    offsetX = chooses ? defaultOffset : boil.scaleU() * art.width() / 2;
    offsetY = chooses ? defaultOffset : boil.scaleV() * art.height() / 2;
    cell = CELL_PER_OFFSET * Math.max(defaultOffset, maxOffset());
  }

  /** The most that the art moves, in texels. */
  double maxOffset() {
    return Math.max(offsetX, offsetY);
  }

  /** The boil in the uvs of the art with its border. Cells that are chosen are square. */
  Boil on(Texture bordered) {
    int width = bordered.width();
    int height = bordered.height();
    Boil scaled =
        boil.withScale(
            (float) Math.min(1, 2 * offsetX / width), (float) Math.min(1, 2 * offsetY / height));
    return boil.hasChosenCells()
        ? scaled
        : scaled.withCells((float) (width / cell), (float) (height / cell));
  }
}
