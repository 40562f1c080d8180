package io.github.doodleraster.io.read;

import io.github.doodleraster.io.read.ImportSettings.Rect;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Sprite;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes sprites from their import settings. Cropping, spreading colours and meshing are costly, so
 * each result is cached under the settings that it depends on.
 */
final class SpriteImporter {
  private final Map<List<Object>, Texture> crops = new HashMap<>();
  private final Map<Texture, Texture> spread = new HashMap<>();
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
        Arrays.asList(
            texture,
            settings.atlas,
            settings.filter,
            settings.minFilter,
            settings.mipmaps,
            settings.srgb,
            settings.wrapU,
            settings.wrapV,
            settings.uvOrigin,
            settings.shape);
    Sprite sprite = meshed.get(key);
    if (sprite == null) {
      sprite =
          Sprite.of(settings.sampled(texture)).withMesh(settings.shape).withAtlas(settings.atlas);
      meshed.put(key, sprite);
    }
    return sprite;
  }

  /**
   * Colours are spread after cropping, so that none comes from a neighbour, unless the whole atlas
   * is sampled.
   */
  private Texture texture(ImportSettings settings) {
    Texture image =
        settings.spreadColors && settings.atlas ? spread(settings.image) : settings.image;
    Rect r = settings.rect;
    List<Object> key = List.of(image, r);
    if (settings.isCropped() && !crops.containsKey(key)) {
      crops.put(key, image.crop(r.x(), r.y(), r.width(), r.height()));
    }
    Texture texture = crops.getOrDefault(key, image);
    return settings.spreadColors && !settings.atlas ? spread(texture) : texture;
  }

  private Texture spread(Texture texture) {
    if (!spread.containsKey(texture)) {
      spread.put(texture, Sprite.of(texture).withSpreadColors().texture());
    }
    return spread.get(texture);
  }
}
