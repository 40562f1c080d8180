package io.github.doodleraster.io.read;

import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.codec.Failures;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The input files of one command or call. Each is read once, and remembered so that no output
 * overwrites it.
 */
public final class Inputs {
  private final Set<Path> files = new LinkedHashSet<>();
  private final Map<Path, Texture> images = new HashMap<>();
  private final Map<Path, Optional<MetaFile>> metas = new HashMap<>();
  private final Map<Path, AtlasFile> atlases = new HashMap<>();

  /** What {@link #isScene} has parsed, until it is used. */
  private final Map<Path, Node> parsed = new HashMap<>();

  /** Whether a file is meant as a scene: JSON that is no atlas. */
  public boolean isScene(Path file) throws InputException {
    if (!isJson(file)) {
      return false;
    }
    parsed.put(file, json(file));
    return !AtlasFile.isAtlas(parsed.get(file));
  }

  static boolean isJson(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
  }

  private Node json(Path file) throws InputException {
    files.add(file);
    try {
      return parsed.containsKey(file) ? parsed.remove(file) : JsonParser.parse(file);
    } catch (IOException | OutOfMemoryError e) {
      throw Failures.of(file, e);
    }
  }

  /** Reads a scene file and all that it names. */
  public Scene scene(Path file) throws InputException {
    try {
      Node root = json(file);
      if (AtlasFile.isAtlas(root)) {
        throw InputFile.refusal(
            file, "expected a scene, found an atlas; a scene can name it as a \"texture\"");
      }
      return SceneReader.read(root, new SpriteReader(this));
    } catch (OutOfMemoryError e) {
      throw Failures.of(file, e);
    }
  }

  /**
   * Reads an image or an atlas as a sprite. The name picks one of a sheet's sprites, and may be
   * null; or else the whole of a sheet is one sprite.
   */
  public Sprite sprite(Path image, String name, boolean whole) throws InputException {
    try {
      if (isJson(image)) {
        return new SpriteImporter().sprite(fromAtlas(image, name));
      }
      Texture stored = image(image);
      // Unity ignores an image's colour profile.
      ImportSettings settings =
          new ImportSettings(
              hasMeta(image)
                  ? Texture.of(stored.width(), stored.height(), stored.texels())
                  : stored);
      applyMeta(settings, image, name, whole);
      // The sprite does the spreading, so that it holds for any later texture too.
      boolean spreadColors = settings.spreadColors;
      settings.spreadColors = false;
      Sprite sprite = new SpriteImporter().sprite(settings);
      return hasMeta(image) ? sprite.withSpreadColors(spreadColors) : sprite;
    } catch (IllegalArgumentException | OutOfMemoryError e) {
      throw Failures.of(image, e);
    }
  }

  /** The names in an atlas, or in a sheet's {@code .meta} file; none for any other image. */
  public List<String> names(Path image) throws InputException {
    if (!Files.exists(image)) {
      throw InputFile.refusal(image, "no such file");
    }
    if (isJson(image)) {
      return atlas(image).names();
    }
    Optional<MetaFile> meta = meta(image);
    return meta.isPresent() ? meta.get().names() : List.of();
  }

  /** Whether a {@code .meta} file chooses this image's mesh, filter, pivot and spreading. */
  public static boolean hasMeta(Path image) {
    return Files.exists(metaFile(image));
  }

  /** Reads an image's texels exactly as stored. */
  public Texture image(Path file) throws InputException {
    Texture image = images.get(file);
    if (image == null) {
      // Two spellings of a path share one image.
      Path real = InputFile.realPath(file);
      image = images.containsKey(real) ? images.get(real) : ImageDecoder.read(file);
      images.put(real, image);
      images.put(file, image);
      files.add(file);
      if (hasMeta(file)) {
        files.add(metaFile(file));
      }
    }
    return image;
  }

  /** Applies the image's settings, if it has any: for one sprite, or for the image as a whole. */
  ImportSettings applyMeta(ImportSettings settings, Path image, String name, boolean whole)
      throws InputException {
    Optional<MetaFile> meta = meta(image);
    if (meta.isPresent()) {
      if (whole) {
        meta.get().selectWholeImage(settings);
      } else {
        meta.get().select(settings, name);
      }
      meta.get().applySettings(settings);
    } else if (name != null) {
      throw InputFile.refusal(
          metaFile(image), "no such file, so there is no sprite " + Messages.quote(name));
    }
    return settings;
  }

  /** An atlas's drawings of this name, or all of them if it is null. */
  ImportSettings fromAtlas(Path file, String name) throws InputException {
    return atlas(file).select(image(atlas(file).image()), name);
  }

  private AtlasFile atlas(Path file) throws InputException {
    if (!atlases.containsKey(file)) {
      atlases.put(file, new AtlasFile(json(file)));
    }
    return atlases.get(file);
  }

  private Optional<MetaFile> meta(Path image) throws InputException {
    if (!metas.containsKey(image)) {
      metas.put(image, Optional.ofNullable(hasMeta(image) ? MetaFile.read(metaFile(image)) : null));
    }
    return metas.get(image);
  }

  private static Path metaFile(Path image) {
    return image.resolveSibling(image.getFileName() + ".meta");
  }

  /** Every scene and image read so far, and the {@code .meta} files beside those images. */
  public Set<Path> files() {
    return Collections.unmodifiableSet(files);
  }
}
