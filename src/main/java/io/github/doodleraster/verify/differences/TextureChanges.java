package io.github.doodleraster.verify.differences;

import static io.github.doodleraster.verify.differences.Difference.ATLAS_BLEED;
import static io.github.doodleraster.verify.differences.Difference.MIPMAPS;
import static io.github.doodleraster.verify.differences.Difference.SPREAD_COLORS;
import static io.github.doodleraster.verify.differences.Difference.UV_ORIGIN;
import static io.github.doodleraster.verify.differences.Difference.WRONG_FILTER;

import io.github.doodleraster.io.read.SceneKeys;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureAlpha;
import io.github.doodleraster.sprite.alpha.ColorSpread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The changes to how textures are imported and sampled. */
final class TextureChanges {
  private TextureChanges() {}

  /** Their words are those of the first draw. */
  static List<Change> of(DrawList list, SpriteEdits sprites) {
    Scene scene = sprites == null ? null : sprites.scene;
    if (list.draws().isEmpty()) {
      return List.of();
    }
    Texture first = list.draws().get(0).texture();
    List<Change> all = new ArrayList<>();
    all.add(
        ofTextures(
            UV_ORIGIN,
            "'uvOrigin': " + nameOfOther(first.uvOrigin()),
            t -> t.withUvOrigin(other(t.uvOrigin()))));
    all.add(
        ofTextures(
            WRONG_FILTER,
            "'filter': " + nameOfOther(first.filter()),
            t -> t.withFilter(other(t.filter()))));
    all.add(
        ofTextures(
                WRONG_FILTER,
                "'minFilter': " + nameOfOther(first.minFilter()),
                t -> t.withFilters(other(t.minFilter()), t.filter()))
            .saying("the texture is minified with the other filter")
            .rare());
    all.add(
        ofTextures(
                WRONG_FILTER,
                "'magFilter': " + nameOfOther(first.filter()),
                t -> t.withFilters(t.minFilter(), other(t.filter())))
            .saying("the texture is magnified with the other filter")
            .rare());
    all.add(
        ofTextures(MIPMAPS, "'mipmaps': " + !first.mipmaps(), t -> t.withMipmaps(!t.mipmaps()))
            .saying("the texture has " + (first.mipmaps() ? "no mipmaps" : "mipmaps")));
    if (list.draws().stream()
        .map(Draw::texture)
        .distinct()
        .anyMatch(t -> Arrays.stream(t.texels()).anyMatch(texel -> texel >>> 24 == 0))) {
      addSpreads(all);
    }
    if (scene != null
        && scene.sprites().stream().anyMatch(s -> s.textureAlpha() != TextureAlpha.STRAIGHT)) {
      all.add(
          sprites
              .change(
                  Difference.TEXTURE_PREMULTIPLIED,
                  "'textureAlpha': 'straight'",
                  s -> s.withTextureAlpha(TextureAlpha.STRAIGHT))
              .saying("the texture was not premultiplied"));
    }
    if (scene != null && scene.sprites().stream().anyMatch(TextureChanges::isInAtlas)) {
      boolean atlas = scene.sprites().stream().noneMatch(Sprite::atlas);
      all.add(
          sprites
              .change(ATLAS_BLEED, "'atlas': " + atlas, s -> isInAtlas(s) ? s.withAtlas(atlas) : s)
              .saying(
                  atlas
                      ? "the sprite's neighbours in its atlas bleed in"
                      : "the sprite was cut out of its atlas"));
    }
    return all;
  }

  /** Several drawings are always cut out of their sheet. */
  private static boolean isInAtlas(Sprite sprite) {
    Texture atlas = sprite.texture().atlas();
    return sprite.drawings().size() == 1
        && (atlas.width() != sprite.texture().width()
            || atlas.height() != sprite.texture().height());
  }

  private static void addSpreads(List<Change> all) {
    String spread = "colours were spread under the transparent texels";

    all.add(ofTextures(SPREAD_COLORS, "'spreadColors': true", ColorSpread::of).saying(spread));
    all.add(
        ofTextures(
                SPREAD_COLORS,
                "'texture': the image as Godot imported it",
                TextureChanges::fixAlphaBorder)
            .saying(spread)
            .rare());

    for (int under : new int[] {0, 0xffffff}) {
      String color = under == 0 ? "black" : "white";
      all.add(
          ofTextures(
                  SPREAD_COLORS,
                  "'texture': an image with " + color + " there",
                  t ->
                      t.withTexels(
                          t.width(),
                          t.height(),
                          Arrays.stream(t.texels())
                              .map(texel -> texel >>> 24 == 0 ? under : texel)
                              .toArray()))
              .saying("the transparent texels are " + color)
              .rare());
    }
  }

  /**
   * What Godot 3's importer does: a texel with an alpha under 20 takes the colour of the nearest
   * other within 4 texels, and of the first in reading order if several are as near.
   */
  private static Texture fixAlphaBorder(Texture texture) {
    int width = texture.width();
    int[] texels = texture.texels();
    for (int at = 0; at < texels.length; at++) {
      int nearest = texels[at] >>> 24 < 20 ? Integer.MAX_VALUE : 0;
      for (int i = 0; i < 81 && nearest > 0; i++) {
        int dx = i % 9 - 4;
        int dy = i / 9 - 4;
        int x = at % width + dx;
        int y = at / width + dy;
        boolean isInside = x >= 0 && y >= 0 && x < width && y < texture.height();
        if (dx * dx + dy * dy < nearest && isInside && texture.texel(x, y) >>> 24 >= 20) {
          nearest = dx * dx + dy * dy;
          texels[at] = texels[at] & 0xff000000 | texture.texel(x, y) & 0xffffff;
        }
      }
    }
    return texture.withTexels(width, texture.height(), texels);
  }

  /** Each texture is edited once, however many draws share it. */
  private static Change ofTextures(
      Difference difference, String keys, UnaryOperator<Texture> edit) {
    Map<Texture, Texture> edited = new HashMap<>();
    return Change.ofDraws(
        difference, keys, draw -> draw.withTexture(edited.computeIfAbsent(draw.texture(), edit)));
  }

  /** The other constant of two. */
  static <E extends Enum<E>> E other(E one) {
    return one.getDeclaringClass().getEnumConstants()[one.ordinal() == 0 ? 1 : 0];
  }

  static <E extends Enum<E>> String nameOfOther(E one) {
    return "'" + SceneKeys.nameOf(other(one)) + "'";
  }
}
