package io.github.doodleraster.io.read;

import io.github.doodleraster.io.read.ImportSettings.Rect;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.alpha.ColorSpread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes sprites from their import settings. Cropping, spreading colours and meshing are costly, so
 * each result is cached under the settings that it depends on.
 */
final class SpriteImporter {
  private final Map<List<Object>, List<Texture>> crops = new HashMap<>();
  private final Map<Texture, Texture> spread = new HashMap<>();
  private final Map<List<Object>, Sprite> meshed = new HashMap<>();
  private final Map<List<Object>, Sprite> placed = new HashMap<>();

  Sprite sprite(ImportSettings settings) {
    Sprite meshedSprite = meshed(settings);
    List<Object> key =
        List.of(meshedSprite, settings.pixelsPerUnit, settings.pivotX, settings.pivotY);
    Sprite sprite =
        placed.computeIfAbsent(
            key,
            absent ->
                meshedSprite
                    .withPixelsPerUnit(settings.pixelsPerUnit)
                    .withPivot(settings.pivotX, settings.pivotY));
    return settings.hold == null
        ? sprite
        : sprite.withDoodle(sprite.doodle().withNoiseSnap(settings.hold));
  }

  private Sprite meshed(ImportSettings settings) {
    List<Texture> drawings = new ArrayList<>(drawings(settings.image, settings));
    for (Texture image : settings.moreImages) {
      drawings.addAll(drawings(image, settings));
    }
    List<Object> key = Arrays.asList(drawings, settings.atlas, settings.sampling, settings.shape);
    Sprite sprite = meshed.get(key);
    if (sprite == null) {
      sprite = Sprite.of(settings.sampling.withTexels(drawings.get(0))).withAtlas(settings.atlas);

      sprite = settings.shape == null ? sprite : sprite.withMesh(settings.shape);
      sprite = drawings.size() > 1 ? sprite.withDrawings(drawings) : sprite;
      meshed.put(key, sprite);
    }
    return sprite;
  }

  /**
   * Colours are spread after cropping, so that none comes from a neighbour, unless the whole atlas
   * is sampled.
   */
  private List<Texture> drawings(Texture stored, ImportSettings settings) {
    Texture image = settings.spreadColors && settings.atlas ? spread(stored) : stored;
    Rect r = settings.rect;
    List<Object> key = List.of(image, r, settings.columns, settings.rows);
    if (!crops.containsKey(key)) {
      int top = image.height() - r.y() - r.height();
      Texture part = settings.isCropped() ? image.crop(r.x(), top, r.width(), r.height()) : image;
      boolean isSheet = settings.columns * settings.rows > 1;
      crops.put(key, isSheet ? part.split(settings.columns, settings.rows) : List.of(part));
    }
    List<Texture> drawings = new ArrayList<>();
    for (Texture cell : crops.get(key).subList(0, settings.count)) {
      drawings.add(settings.spreadColors && !settings.atlas ? spread(cell) : cell);
    }
    return drawings;
  }

  private Texture spread(Texture texture) {
    return spread.computeIfAbsent(texture, ColorSpread::of);
  }
}
