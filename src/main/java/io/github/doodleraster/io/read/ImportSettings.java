package io.github.doodleraster.io.read;

import io.github.doodleraster.io.InputException;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.MeshShape;
import java.util.ArrayList;
import java.util.List;

/**
 * How an image becomes a sprite. It starts with the defaults; a {@code .meta} file changes them,
 * and then a scene's keys do.
 */
final class ImportSettings {
  /** A part of an image, in texels from its bottom left. */
  record Rect(int x, int y, int width, int height) {}

  final Texture image;
  Rect rect;

  /** Further drawings, of the image's size. */
  final List<Texture> moreImages = new ArrayList<>();

  /** How the rect is cut into drawings, and how many of those count. */
  int columns = 1;

  int rows = 1;
  int count = 1;

  /** Seconds a drawing, or null if no file says. */
  Float hold;

  boolean spreadColors;
  boolean atlas;

  /** The image, sampled as every drawing is to be. */
  Texture sampling;

  /** Null if no file sets it. */
  MeshShape shape;

  float pixelsPerUnit = 100;
  float pivotX = 0.5f;
  float pivotY = 0.5f;

  ImportSettings(Texture image) {
    this.image = image;
    sampling = image;
    rect = new Rect(0, 0, image.width(), image.height());
  }

  /** Uses a part of the image alone, or refuses the node that asks for it. */
  void crop(Node source, int x, int y, int width, int height) throws InputException {
    if (width < 1 || height < 1 || x + width > image.width() || y + height > image.height()) {
      throw source.refusal(
          "expected a rectangle inside the %s x %s image, found %s x %s at (%s, %s)"
              .formatted(image.width(), image.height(), width, height, x, y));
    }
    rect = new Rect(x, y, width, height);
  }

  boolean isCropped() {
    return rect.width() < image.width() || rect.height() < image.height();
  }

  void pivot(float x, float y) {
    pivotX = x;
    pivotY = y;
  }

  /** Unity's named pivots, in the order in which a {@code .meta} file numbers them. */
  enum Alignment {
    CENTER(0.5f, 0.5f),
    TOP_LEFT(0, 1),
    TOP(0.5f, 1),
    TOP_RIGHT(1, 1),
    LEFT(0, 0.5f),
    RIGHT(1, 0.5f),
    BOTTOM_LEFT(0, 0),
    BOTTOM(0.5f, 0),
    BOTTOM_RIGHT(1, 0);

    final float x;
    final float y;

    Alignment(float x, float y) {
      this.x = x;
      this.y = y;
    }
  }
}
