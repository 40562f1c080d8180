package io.github.doodleraster.io.read;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Node.Kind;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureHash;
import java.nio.file.Path;

/** One entry of a scene file's sprites, whose keys are already known to be a sprite's. */
final class SpriteReader {
  private enum HashType {
    RANDOM3,
    RAND,
    PORTABLE,
    TEXTURE
  }

  private final ImportReader importReader;

  SpriteReader(Path sceneFile, Inputs inputs) {
    importReader = new ImportReader(sceneFile, inputs);
  }

  Sprite read(Node node) throws InputException {
    Sprite sprite = placed(importReader.read(node), node);
    if (node.has("tint")) {
      sprite = sprite.withTint(SceneReader.color(node.get("tint")));
    }
    if (node.has("rendererColor")) {
      sprite = sprite.withRendererColor(SceneReader.color(node.get("rendererColor")));
    }
    if (node.has("light")) {
      Rgba light = SceneReader.color(node.get("light"));
      sprite = sprite.withLight(light.r(), light.g(), light.b());
    }
    if (node.has("sortingOrder")) {
      sprite =
          sprite.withSortingOrder(
              node.get("sortingOrder").integer(Integer.MIN_VALUE, Integer.MAX_VALUE));
    }
    return sprite
        .withDoodle(doodle(node))
        .withFlip(node.flag("flipX", false), node.flag("flipY", false))
        .withMaterial(node.choice("material", sprite.material()))
        .withBlend(node.choice("blend", sprite.blend()))
        .withPixelSnap(node.flag("pixelSnap", false))
        .withBatched(node.flag("batched", false));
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

  private Doodle doodle(Node node) throws InputException {
    Doodle doodle = Doodle.DEFAULT;
    if (node.has("noiseSnap")) {
      doodle = doodle.withNoiseSnap(node.get("noiseSnap").notNegative());
    }
    if (node.has("hash")) {
      doodle = doodle.withHash(hash(node.get("hash")));
    }
    return doodle
        .withNoiseScale(node.number("noiseScale", doodle.noiseScale()))
        .withMotion(node.choice("motion", doodle.motion()));
  }

  /** A hash's name, or an object with that as its type. */
  private Hash hash(Node node) throws InputException {
    boolean named = !node.is(Kind.OBJECT);
    HashType type = (named ? node : node.get("type")).choice(HashType.values());
    if (type == HashType.PORTABLE) {
      return named ? PortableHash.DEFAULT : portable(node.allowOnly(SceneKeys.PORTABLE_HASH));
    }
    if (type == HashType.TEXTURE) {
      if (named) {
        throw node.expected("{\"type\": \"texture\", \"texture\": \"noise.png\"} or the like");
      }
      Texture noise = importReader.image(node.allowOnly(SceneKeys.TEXTURE_HASH).get("texture"));
      return TextureHash.of(
          noise, node.has("tilesPerUnit") ? node.get("tilesPerUnit").positive() : 1);
    }
    if (!named) {
      node.allowOnly(SceneKeys.TYPE_ALONE);
    }
    return type == HashType.RAND ? Hash.RAND : Hash.RANDOM3;
  }

  /** A seed is 32 bits, which a port may write signed or unsigned. */
  private static Hash portable(Node node) throws InputException {
    long seed = node.has("seed") ? node.get("seed").whole(Integer.MIN_VALUE, 0xFFFF_FFFFL) : 0;
    int loop = node.has("loop") ? node.get("loop").integer(0, Integer.MAX_VALUE) : 0;
    return PortableHash.of((int) seed).withLoop(loop);
  }
}
