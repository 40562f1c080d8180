package io.github.doodleraster.io.read;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.codec.Failures;
import io.github.doodleraster.io.read.ImportSettings.Alignment;
import io.github.doodleraster.io.read.Node.Kind;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.MeshShape;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Unity's import settings for an image. A key that is missing has Unity's default. */
final class MetaFile {
  private static final Set<String> KEYS =
      Set.of(
          ("TextureImporter spriteMode spriteMeshType spriteExtrude spritePixelsToUnits"
                  + " alphaIsTransparency alignment spritePivot textureSettings filterMode wrapMode"
                  + " wrapU wrapV spriteSheet sprites name rect x y width height pivot")
              .split(" "));
  private static final int MULTIPLE = 2;
  private static final int POLYGON = 3;
  private static final int CUSTOM_ALIGNMENT = 9;
  private static final int MIRROR_ONCE = 3;

  /** Unity gives a sprite with a shorter side than this a full rect, whatever its mesh type. */
  private static final int MIN_TIGHT_SIDE = 32;

  private final Node importer;
  private final boolean multiple;

  /** Null for the full rect, which is the default. */
  private final MeshShape shape;

  private final Map<String, Node> sheetSprites = new LinkedHashMap<>();

  /** The second of two sprites with one name. That is refused only if the name is asked for. */
  private final Map<String, Node> duplicates = new HashMap<>();

  private MetaFile(Node importer) throws InputException {
    this.importer = importer;
    int mode = setting(importer, "spriteMode", 1, POLYGON);
    if (mode == POLYGON) {
      throw importer.get("spriteMode").refusal("3, a polygon sprite, is not supported");
    }
    multiple = mode == MULTIPLE;
    int extrude = setting(importer, "spriteExtrude", MeshReader.EXTRUDE, 256);
    boolean tight = setting(importer, "spriteMeshType", 1, 1) == 1;
    shape = tight ? MeshShape.tight(extrude, MeshReader.DETAIL) : null;
    if (multiple && importer.has("spriteSheet") && importer.get("spriteSheet").has("sprites")) {
      for (Node sheetSprite : importer.get("spriteSheet").get("sprites").items()) {
        Node name = sheetSprite.get("name");
        String text = normalized(name.is(Kind.NUMBER) ? name.text() : name.string());
        if (sheetSprites.putIfAbsent(text, sheetSprite) != null) {
          duplicates.put(text, sheetSprite);
        }
      }
    }
  }

  static MetaFile read(Path file) throws InputException {
    try {
      return new MetaFile(YamlParser.parse(file, KEYS).get("TextureImporter"));
    } catch (IOException | IllegalArgumentException | OutOfMemoryError e) {
      throw Failures.of(file, e);
    }
  }

  List<String> names() {
    return List.copyOf(sheetSprites.keySet());
  }

  /** Sets the rect and pivot of the named sprite or, if the name is null, of the only one. */
  void select(ImportSettings settings, String name) throws InputException {
    if (name == null && sheetSprites.isEmpty()) {
      selectWholeImage(settings);
      return;
    }
    Node sheetSprite = sheetSprite(name);
    Node rect = sheetSprite.get("rect");
    settings.crop(
        rect, texels(rect, "x"), texels(rect, "y"), texels(rect, "width"), texels(rect, "height"));
    pivot(settings, sheetSprite, "pivot");
  }

  /** Sets the pivot of the image as a whole. */
  void selectWholeImage(ImportSettings settings) throws InputException {
    pivot(settings, importer, "spritePivot");
  }

  /** Sets the rest, which depends on the rect that has been chosen. */
  void applySettings(ImportSettings settings) throws InputException {
    if (importer.has("spritePixelsToUnits")) {
      settings.pixelsPerUnit = importer.get("spritePixelsToUnits").positive();
    }
    settings.spreadColors = setting(importer, "alphaIsTransparency", 1, 1) == 1;
    if (Math.min(settings.rect.width(), settings.rect.height()) >= MIN_TIGHT_SIDE) {
      settings.shape = shape;
    }
    Texture texture = settings.sampling.withFilter(Filter.BILINEAR);
    if (importer.has("textureSettings")) {
      Node sampling = importer.get("textureSettings");
      // Trilinear is bilinear where there are no mipmaps.
      if (setting(sampling, "filterMode", 1, 2) == 0) {
        texture = texture.withFilter(Filter.NEAREST);
      }
      if (!settings.isCropped()) {
        texture = texture.withWrap(wrap(sampling, "wrapU"), wrap(sampling, "wrapV"));
      }
    }
    settings.sampling = texture;
  }

  private Node sheetSprite(String written) throws InputException {
    if (sheetSprites.isEmpty()) {
      String why = multiple ? "the sheet lists no sprites" : "spriteMode is not 2 (multiple)";
      throw importer.refusal("there is no sprite " + Messages.quote(written) + ": " + why);
    }
    Node list = importer.get("spriteSheet").get("sprites");
    if (written == null && list.items().size() > 1) {
      throw list.refusal(
          "the image is a sheet of "
              + list.items().size()
              + " sprites; name one of "
              + Messages.list(sheetSprites.keySet()));
    }
    String name = written == null ? names().get(0) : normalized(written);
    if (duplicates.containsKey(name)) {
      throw duplicates.get(name).refusal("two sprites have the name " + Messages.quote(name));
    }
    if (!sheetSprites.containsKey(name)) {
      throw list.refusal(
          "there is no sprite "
              + Messages.quote(name)
              + "; the nearest name is "
              + Messages.nearest(name, sheetSprites.keySet()));
    }
    return sheetSprites.get(name);
  }

  private static String normalized(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  private static int texels(Node rect, String key) throws InputException {
    return rect.get(key).integer(0, Limits.SIDE);
  }

  private static void pivot(ImportSettings settings, Node owner, String key) throws InputException {
    int alignment = setting(owner, "alignment", 0, CUSTOM_ALIGNMENT);
    if (alignment == CUSTOM_ALIGNMENT) {
      settings.pivot(owner.get(key).get("x").number(), owner.get(key).get("y").number());
    } else {
      settings.pivot(Alignment.values()[alignment].x, Alignment.values()[alignment].y);
    }
  }

  /**
   * Before Unity 2017 there was one mode for both axes. -1 is a mode that nobody has chosen, which
   * Unity takes as repeat.
   */
  private static Wrap wrap(Node sampling, String axis) throws InputException {
    String key = sampling.has(axis) ? axis : "wrapMode";
    if (!sampling.has(key)) {
      return Wrap.CLAMP;
    }
    return switch (sampling.get(key).integer(-1, MIRROR_ONCE)) {
      case -1, 0 -> Wrap.REPEAT;
      case 1 -> Wrap.CLAMP;
      case 2 -> Wrap.MIRROR;
      default -> throw sampling.get(key).refusal("3, mirror once, is not supported");
    };
  }

  /** A number from 0 to a bound. Unity writes -1 for "the default". */
  private static int setting(Node owner, String key, int otherwise, int max) throws InputException {
    int value = owner.has(key) ? owner.get(key).integer(-1, max) : -1;
    return value == -1 ? otherwise : value;
  }
}
