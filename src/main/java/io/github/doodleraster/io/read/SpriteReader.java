package io.github.doodleraster.io.read;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Node.Kind;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureAlpha;
import java.util.ArrayList;
import java.util.List;

/** One entry of a scene file's sprites, whose keys are already known to be a sprite's. */
final class SpriteReader {
  /** The default doodle's noise scale, at 100 texels a unit. */
  private static final float DEFAULT_SCALE_IN_TEXELS = 1.5f;

  private final ImportReader importReader;

  SpriteReader(Inputs inputs) {
    importReader = new ImportReader(inputs);
  }

  /** Under the pixel camera a unit is a texel unless the sprite says otherwise. */
  Sprite read(Node node, boolean inPixels) throws InputException {
    Sprite sprite = placed(importReader.read(node, inPixels ? 1 : 100), node);
    Doodle doodle = sprite.doodle();
    if (inPixels) {
      doodle = doodle.withNoiseScale(DEFAULT_SCALE_IN_TEXELS / sprite.pixelsPerUnit());
    }
    if (node.has("blend")) {
      sprite = blended(sprite, node.get("blend"));
    }
    if (node.has("boil")) {
      sprite = sprite.withFragmentStage(BoilReader.read(node.get("boil")));
    }
    if (node.has("tint")) {
      sprite = sprite.withTint(Colors.read(node.get("tint")));
    }
    if (node.has("rendererColor")) {
      sprite = sprite.withRendererColor(Colors.read(node.get("rendererColor")));
    }
    if (node.has("light")) {
      Rgba light = Colors.read(node.get("light"));
      sprite = sprite.withLight(light.r(), light.g(), light.b());
    }
    if (node.has("sortingOrder")) {
      sprite =
          sprite.withSortingOrder(
              node.get("sortingOrder").integer(Integer.MIN_VALUE, Integer.MAX_VALUE));
    }
    return sprite
        .withDoodle(new DoodleReader(importReader).read(node, doodle))
        .withFlip(node.flag("flipX", false), node.flag("flipY", false))
        .withMaterial(node.choice("material", sprite.material()))
        .withTextureAlpha(node.choice("textureAlpha", TextureAlpha.STRAIGHT))
        .withSrgbOutput(node.flag("srgbOutput", false))
        .withPixelSnap(node.flag("pixelSnap", false))
        .withBatched(node.flag("batched", false))
        .withCull(node.choice("cull", Cull.NONE))
        .withScissor(node.has("scissor") ? scissor(node.get("scissor")) : Scissor.NONE);
  }

  /** A blend's short name, or its factors. */
  private static Sprite blended(Sprite sprite, Node blend) throws InputException {
    if (!blend.is(Kind.OBJECT)) {
      return sprite.withBlendFactors(blend.choice(SceneKeys.NamedBlend.values()).factors);
    }
    List<BlendFactor> color = factors(blend.allowOnly(SceneKeys.BLEND).get("color"));
    List<BlendFactor> alpha = blend.has("alpha") ? factors(blend.get("alpha")) : color;
    Sprite blended =
        sprite.withBlendFactors(
            new BlendFactors(color.get(0), color.get(1), alpha.get(0), alpha.get(1)));
    return blended.withPremultiply(blend.flag("premultiply", blended.premultiply()));
  }

  private static List<BlendFactor> factors(Node pair) throws InputException {
    List<BlendFactor> factors = new ArrayList<>();
    for (Node item : pair.items()) {
      factors.add(item.choice(BlendFactor.values()));
    }
    if (factors.size() != 2) {
      throw pair.refusal("expected 2 factors, for source and destination, found " + factors.size());
    }
    return factors;
  }

  private static Sprite placed(Sprite unplaced, Node node) throws InputException {
    node.refuseTogether("model", "position", "rotation", "scale");
    if (!node.flag("batched", false)) {
      node.refuseTogether("mvp", "model", "position", "rotation", "scale");
    }
    Sprite sprite = unplaced;
    if (node.has("position")) {
      float[] at = node.get("position").numbers(2, 3);
      sprite = sprite.withPosition(at[0], at[1], at.length == 3 ? at[2] : 0);
    }
    if (node.has("rotation")) {
      sprite = sprite.withRotation(node.get("rotation").number());
    }
    if (node.has("scale") && node.get("scale").is(Kind.ARRAY)) {
      float[] scale = node.get("scale").numbers(2, 2);
      sprite = sprite.withScale(scale[0], scale[1]);
    } else if (node.has("scale")) {
      sprite = sprite.withScale(node.get("scale").number(), node.get("scale").number());
    }
    if (node.has("model")) {
      sprite = sprite.withModel(SceneReader.matrix(node.get("model")));
    }
    return node.has("mvp") ? sprite.withMvp(SceneReader.matrix(node.get("mvp"))) : sprite;
  }

  private static Scissor scissor(Node node) throws InputException {
    float[] box = node.numbers(4, 4);
    for (int i = 0; i < box.length; i++) {
      if (box[i] != (int) box[i]
          || Math.abs(box[i]) > Scissor.NONE.width()
          || i >= 2 && box[i] < 0) {
        throw node.refusal("expected [x, y, width, height] in whole pixels, with no size below 0");
      }
    }
    return new Scissor((int) box[0], (int) box[1], (int) box[2], (int) box[3]);
  }
}
