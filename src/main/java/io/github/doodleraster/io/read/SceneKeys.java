package io.github.doodleraster.io.read;

import io.github.doodleraster.gpu.BlendFactors;
import java.util.List;
import java.util.Locale;

/**
 * The keys of each object in a scene file, and how it spells named values. A test holds the schema
 * and the manual to these.
 */
public final class SceneKeys {
  static final List<String> SCENE =
      keys(
          "$schema version width height clear rawClear time colorSpace samples camera ambient"
              + " lights sprites");
  static final List<String> CAMERA = keys("size pixelsPerUnit position viewProjection");
  static final List<String> LIGHT = keys("color intensity direction");
  static final List<String> SPRITE =
      keys(
          "texture drawings sprite rect atlas meta filter minFilter magFilter mipmaps wrap wrapU wrapV"
              + " uvOrigin srgbTexture textureAlpha spreadColors pixelsPerUnit"
              + " pivot alignment mesh mvp model position rotation scale flipX flipY tint"
              + " rendererColor light material blend srgbOutput pixelSnap scissor cull"
              + " batched sortingOrder noiseScale"
              + " noiseSnap motion hash hashInput hashInputY hashOutput hashRange hashSpace flipOrder"
              + " timeRounding timeFactor timeWrap loop boil");
  static final List<String> SHEET = keys("columns rows count");
  static final List<String> BOIL = keys("scale cells hold hash seed loop");
  static final List<String> BLEND = keys("color alpha premultiply");
  static final List<String> EXPLICIT_MESH = keys("positions uvs indices colors");
  static final List<String> GRID_MESH = keys("type columns rows");
  static final List<String> TIGHT_MESH = keys("type extrude detail spacing");
  static final List<String> PORTABLE_HASH = keys("type seed loop");
  static final List<String> TEXTURE_HASH = keys("type texture tilesPerUnit");
  static final List<String> SINE_HASH = keys("type weights factors");
  static final List<String> HASH_INPUT = keys("reads time seed");
  static final List<String> TYPE_ALONE = keys("type");

  /** The blends that have short names. */
  public enum NamedBlend {
    PREMULTIPLIED(BlendFactors.PREMULTIPLIED),
    STRAIGHT(BlendFactors.STRAIGHT),
    NORMAL(BlendFactors.NORMAL),
    ADDITIVE(BlendFactors.ADDITIVE),
    MULTIPLY(BlendFactors.MULTIPLY);

    public final BlendFactors factors;

    NamedBlend(BlendFactors factors) {
      this.factors = factors;
    }
  }

  private SceneKeys() {}

  private static List<String> keys(String spaced) {
    return List.of(spaced.split(" "));
  }

  /** A constant as scene files spell it: {@code TOP_LEFT} is {@code topLeft}. */
  public static String nameOf(Enum<?> constant) {
    StringBuilder name = new StringBuilder();
    for (String word : constant.name().split("_")) {
      int capitals = name.isEmpty() ? 0 : 1;
      name.append(word, 0, capitals).append(word.substring(capitals).toLowerCase(Locale.ROOT));
    }
    return name.toString();
  }

  /** Whether two names differ only in letter case, hyphens, underscores and spaces. */
  static boolean sameName(String a, String b) {
    return withoutSeparators(a).equalsIgnoreCase(withoutSeparators(b));
  }

  private static String withoutSeparators(String name) {
    return name.replace("-", "").replace("_", "").replace(" ", "");
  }
}
