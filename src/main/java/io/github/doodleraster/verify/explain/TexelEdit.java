package io.github.doodleraster.verify.explain;

import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.alpha.ColorSpread;
import io.github.doodleraster.verify.check.Levels;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Interrupts;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What an importer may do to a scene's images. It remembers each result while memory allows. */
final class TexelEdit {
  /** The edits. All but the last change only the colours under transparent texels. */
  enum Kind {
    SPREAD,
    GODOT_BORDER,
    BLACK,
    WHITE,
    PREMULTIPLIED
  }

  /** Godot 3 gives a texel whose alpha is under this the colour of one within so many texels. */
  private static final int GODOT_ALPHA = 20;

  private static final int GODOT_REACH = 4;

  private final Kind kind;
  private final Map<Texture, SoftReference<Texture>> edited = new HashMap<>();

  TexelEdit(Kind kind) {
    this.kind = kind;
  }

  @Override
  public String toString() {
    return kind.name();
  }

  /** A sprite's drawings are as the scene has spread their colours, so that is not done again. */
  Sprite applyTo(Sprite sprite) {
    UnaryOperator<Texture> inAtlas =
        it -> apply(it.atlas()).crop(it.atlasX(), it.atlasY(), it.width(), it.height());
    Stream<Texture> drawings =
        sprite.drawings().stream().map(sprite.atlas() ? inAtlas : this::apply);
    return sprite.withSpreadColors(false).withDrawings(drawings.toList());
  }

  private Texture apply(Texture texture) {
    Interrupts.check();
    Texture result = edited.containsKey(texture) ? edited.get(texture).get() : null;
    if (result == null) {
      result =
          switch (kind) {
            case SPREAD -> ColorSpread.of(texture);
            case GODOT_BORDER -> withGodotBorder(texture);
            case BLACK -> withTransparent(texture, 0);
            case WHITE -> withTransparent(texture, 0xffffff);
            case PREMULTIPLIED -> texture.premultiplied();
          };
      edited.put(texture, new SoftReference<>(result));
    }
    return result;
  }

  private static Texture withTransparent(Texture texture, int color) {
    int[] texels = texture.texels();
    Arrays.setAll(texels, at -> (texels[at] >>> 24) == 0 ? color : texels[at]);
    return texture.withTexels(texture.width(), texture.height(), texels);
  }

  /** The nearest solid texel gives the colour, and the first in reading order if several are. */
  private static Texture withGodotBorder(Texture texture) {
    int width = texture.width();
    int[] texels = texture.texels();
    byte[] squaredDistances = new byte[texels.length];
    Arrays.fill(squaredDistances, Byte.MAX_VALUE);
    IntPredicate isSolid =
        at -> at < 0 || at >= texels.length || (texels[at] >>> 24) >= GODOT_ALPHA;
    Area all = new Area(0, 0, width, texture.height());
    for (int at = 0; at < texels.length; at++) {
      // A texel whose four neighbours are solid is never the nearest.
      if (!isSolid.test(at)
          || (isSolid.test(at - 1)
              && isSolid.test(at + 1)
              && isSolid.test(at - width)
              && isSolid.test(at + width))) {
        continue;
      }
      int x = at % width;
      int y = at / width;
      Area near = all.clip(x - GODOT_REACH, y - GODOT_REACH, x + GODOT_REACH, y + GODOT_REACH);
      for (int i = 0; i < near.size(); i++) {
        int right = near.left() + i % near.width() - x;
        int down = near.top() + i / near.width() - y;
        int other = at + down * width + right;
        if (!isSolid.test(other) && right * right + down * down < squaredDistances[other]) {
          squaredDistances[other] = (byte) (right * right + down * down);
          texels[other] = Levels.withAlphaOf(texels[other], texels[at]);
        }
      }
    }
    return texture.withTexels(width, texture.height(), texels);
  }
}
