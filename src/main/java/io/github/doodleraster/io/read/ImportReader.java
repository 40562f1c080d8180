package io.github.doodleraster.io.read;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.ImportSettings.Alignment;
import io.github.doodleraster.io.read.Node.Kind;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Sprite;
import java.nio.file.Path;

/**
 * The keys of a scene's sprite that are {@link ImportSettings}: its texture, rect, pivot and mesh.
 */
final class ImportReader {

  private final Inputs inputs;
  private final SpriteImporter importer = new SpriteImporter();

  ImportReader(Inputs inputs) {
    this.inputs = inputs;
  }

  /** The texels to the unit are those of a sprite for which nothing says otherwise. */
  Sprite read(Node node, float pixelsPerUnit) throws InputException {
    boolean explicit = node.has("mesh") && MeshReader.isExplicit(node.get("mesh"));
    boolean packed = Inputs.isJson(InputFile.namedBy(firstImage(node)));
    ImportSettings settings =
        packed ? fromAtlas(node) : new ImportSettings(image(firstImage(node)));
    settings.pixelsPerUnit = pixelsPerUnit;
    if (node.has("rect")) {
      node.get("rect").numbers(4, 4);
      int[] rect = node.get("rect").wholeNumbers(Limits.SIDE);
      settings.crop(node.get("rect"), rect[0], rect[1], rect[2], rect[3]);
    }
    if (!packed) {
      applyMeta(settings, node, explicit);
    }
    settings.sampling = sampled(settings.sampling, node);
    settings.atlas = node.flag("atlas", false);
    if (node.has("drawings")) {
      readDrawings(settings, node.get("drawings"));
    }

    settings.spreadColors = node.flag("spreadColors", settings.spreadColors && !explicit);
    if (explicit) {
      node.refuseTogether("mesh", "pixelsPerUnit", "pivot", "alignment");
      return importer.sprite(settings).withMesh(MeshReader.explicit(node.get("mesh")));
    }
    if (node.has("mesh")) {
      settings.shape = MeshReader.shape(node.get("mesh"));
    }
    if (node.has("pixelsPerUnit")) {
      settings.pixelsPerUnit = node.get("pixelsPerUnit").positive();
    }
    node.refuseTogether("pivot", "alignment");
    if (node.has("pivot")) {
      float[] pivot = node.get("pivot").numbers(2, 2);
      settings.pivot(pivot[0], pivot[1]);
    } else if (node.has("alignment")) {
      Alignment alignment = node.get("alignment").choice(Alignment.values());
      settings.pivot(alignment.x, alignment.y);
    }
    return importer.sprite(settings);
  }

  /** The path of a sprite's texture, or of the first of its drawings. */
  static Node firstImage(Node sprite) throws InputException {
    if (!sprite.has("drawings") || sprite.get("drawings").is(Kind.OBJECT)) {
      return sprite.get("texture");
    }
    Node files = sprite.get("drawings");
    if (!files.is(Kind.ARRAY) || files.items().isEmpty()) {
      throw files.expected("one or more paths in brackets, or a sheet's {\"columns\": 3}");
    }
    sprite.refuseTogether("drawings", "texture");
    return files.items().get(0);
  }

  private ImportSettings fromAtlas(Node sprite) throws InputException {
    if (sprite.has("drawings") || sprite.flag("atlas", false)) {
      throw sprite.refusal(
          "an atlas is given as \"texture\", and its frames are the drawings, each cut out; leave out \"drawings\" and \"atlas\"");
    }
    String name = sprite.has("sprite") ? sprite.get("sprite").string() : null;
    Path file = InputFile.namedBy(sprite.get("texture"));
    return sprite.get("texture").following(() -> inputs.fromAtlas(file, name));
  }

  /** A list of files, or the grid of a sheet. */
  private void readDrawings(ImportSettings settings, Node node) throws InputException {
    if (node.is(Kind.ARRAY)) {
      for (Node file : node.items().subList(1, node.items().size())) {
        Texture image = image(file);
        if (image.width() != settings.image.width() || image.height() != settings.image.height()) {
          throw file.refusal(
              "expected an image of %s x %s like the first, found %s x %s"
                  .formatted(
                      settings.image.width(),
                      settings.image.height(),
                      image.width(),
                      image.height()));
        }
        settings.moreImages.add(image);
      }
      return;
    }
    settings.columns = cells(node.allowOnly(SceneKeys.SHEET), "columns", settings.rect.width());
    settings.rows = cells(node, "rows", settings.rect.height());
    int all = settings.columns * settings.rows;
    settings.count = node.has("count") ? node.get("count").integer(1, all) : all;
  }

  private static int cells(Node sheet, String key, int texels) throws InputException {
    int cells = sheet.has(key) ? sheet.get(key).integer(1, texels) : 1;
    if (texels % cells != 0) {
      throw sheet.get(key).expected("a number that divides the sheet's " + texels + " texels");
    }
    return cells;
  }

  /** A texture with what the keys say of its sampling in place of what it had. */
  private static Texture sampled(Texture texture, Node node) throws InputException {
    Filter both = node.choice("filter", texture.filter());
    Filter minifying = node.choice("minFilter", both);
    boolean mipmaps = node.flag("mipmaps", false);
    if (mipmaps && node.has("minFilter") && minifying == Filter.NEAREST) {
      throw node.get("minFilter").expected("bilinear beside \"mipmaps\", which minify trilinearly");
    }
    Texture sampled =
        texture
            .withFilters(minifying, node.choice("magFilter", both))
            .withMipmaps(mipmaps)
            .withWrap(
                node.choice("wrapU", node.choice("wrap", texture.wrapU())),
                node.choice("wrapV", node.choice("wrap", texture.wrapV())))
            .withUvOrigin(node.choice("uvOrigin", texture.uvOrigin()));
    return node.has("srgbTexture") ? sampled.withSrgb(node.flag("srgbTexture", false)) : sampled;
  }

  private void applyMeta(ImportSettings settings, Node node, boolean explicit)
      throws InputException {
    node.refuseTogether("rect", "sprite");
    String name = node.has("sprite") ? node.get("sprite").string() : null;
    if (!node.flag("meta", true)) {
      if (name != null) {
        throw node.get("sprite").refusal("names are in the .meta file, but \"meta\" is false");
      }
      return;
    }
    boolean wrapped = node.has("wrap") || node.has("wrapU") && node.has("wrapV");
    if (explicit && wrapped && node.has("filter") && name == null) {
      return; // Nothing is left for a .meta file to say.
    }
    // An engine's own mesh has uvs into the whole sheet.
    boolean whole = node.has("rect") || (explicit || node.has("drawings")) && name == null;
    Node source = name == null ? firstImage(node) : node.get("sprite");
    Path image = InputFile.namedBy(firstImage(node));
    source.following(() -> inputs.applyMeta(settings, image, name, whole));
  }

  /** The image that a node's path names, exactly as stored. */
  Texture image(Node node) throws InputException {
    Path file = InputFile.namedBy(node);
    return node.following(() -> inputs.image(file));
  }
}
