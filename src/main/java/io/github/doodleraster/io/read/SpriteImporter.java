package io.github.doodleraster.io.read;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.io.read.ImportSettings.Rect;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Sprite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes sprites from their import settings. Cropping, spreading colours and meshing are costly, so
 * each result is cached under the settings that it depends on.
 */
final class SpriteImporter {
  private final Map<List<Object>, Texture> textures = new HashMap<>();
  private final Map<List<Object>, Sprite> meshed = new HashMap<>();
  private final Map<List<Object>, Sprite> placed = new HashMap<>();

  Sprite sprite(ImportSettings settings) {
    Sprite meshedSprite = meshed(settings);
    List<Object> key =
        List.of(meshedSprite, settings.pixelsPerUnit, settings.pivotX, settings.pivotY);
    Sprite sprite = placed.get(key);
    if (sprite == null) {
      sprite =
          meshedSprite
              .withPixelsPerUnit(settings.pixelsPerUnit)
              .withPivot(settings.pivotX, settings.pivotY);
      placed.put(key, sprite);
    }
    return sprite;
  }

  private Sprite meshed(ImportSettings settings) {
    Texture texture = texture(settings);
    List<Object> key =
        List.of(
            texture,
            settings.filter,
            settings.wrapU,
            settings.wrapV,
            settings.uvOrigin,
            settings.shape);
    Sprite sprite = meshed.get(key);
    if (sprite == null) {
      Texture sampled =
          texture.withFilter(settings.filter).withWrap(settings.wrapU, settings.wrapV);
      sprite = Sprite.of(sampled.withUvOrigin(settings.uvOrigin)).withMesh(settings.shape);
      meshed.put(key, sprite);
    }
    return sprite;
  }

  /** Colours are spread after cropping, so that none comes from a neighbour on a sheet. */
  private Texture texture(ImportSettings settings) {
    List<Object> key = List.of(settings.image, settings.rect, settings.spreadColors);
    Texture texture = textures.get(key);
    if (texture == null) {
      texture = settings.isCropped() ? crop(settings.image, settings.rect) : settings.image;
      texture = settings.spreadColors ? Sprite.of(texture).withSpreadColors().texture() : texture;
      textures.put(key, texture);
    }
    return texture;
  }

  private static Texture crop(Texture image, Rect rect) {
    int width = rect.width();
    int height = rect.height();
    int top = image.height() - rect.y() - height;
    Limits.requireHeap("a " + width + " x " + height + " rect", 8L * width * height);
    int[] argb = new int[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        argb[y * width + x] = image.texel(rect.x() + x, top + y);
      }
    }
    return Texture.of(width, height, argb);
  }
}
