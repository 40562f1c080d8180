package io.github.doodleraster.io.read;

import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Node.Kind;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.HashInput;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.PoseClock;
import io.github.doodleraster.sprite.SineHash;
import io.github.doodleraster.sprite.TextureHash;
import java.util.Locale;

/** The keys of a sprite that describe its doodle. */
final class DoodleReader {
  private enum HashType {
    RANDOM3,
    RAND,
    PORTABLE,
    TEXTURE,
    SINE
  }

  private enum Rounding {
    ROUND,
    FLOOR
  }

  private final ImportReader importReader;

  DoodleReader(ImportReader importReader) {
    this.importReader = importReader;
  }

  Doodle read(Node node, Doodle defaults) throws InputException {
    Doodle doodle = defaults;
    if (node.has("noiseSnap")) {
      doodle = doodle.withNoiseSnap(node.get("noiseSnap").notNegative());
    }
    if (node.has("hash")) {
      doodle = doodle.withHash(hash(node.get("hash")));
    }
    if (node.has("hashInput")) {
      doodle = doodle.withInput(input(node.get("hashInput")));
    }
    if (node.has("hashInputY")) {
      doodle = doodle.withInputY(input(node.get("hashInputY")));
    }
    if (node.has("hashOutput")) {
      doodle =
          doodle.withOutput(
              letters(node.get("hashOutput"), "[xyz]{2}", "two of the letters x, y and z"));
    }
    if (node.has("noiseScale")) {
      doodle = doodle.withNoiseScale(node.get("noiseScale").number());
    }
    return doodle
        .withRange(node.choice("hashRange", doodle.range()))
        .withSpace(node.choice("hashSpace", doodle.space()))
        .withFlipOrder(node.choice("flipOrder", doodle.flipOrder()))
        .withClock(clock(node))
        .withMotion(node.choice("motion", doodle.motion()));
  }

  private static PoseClock clock(Node node) throws InputException {
    return PoseClock.DEFAULT
        .withFloor(node.choice("timeRounding", Rounding.ROUND) == Rounding.FLOOR)
        .withFactor(node.has("timeFactor") ? node.get("timeFactor").positive() : 1)
        .withWrap(node.has("timeWrap") ? node.get("timeWrap").notNegative() : 0)
        .withLoop(node.has("loop") ? node.get("loop").integer(0, 1 << 24) : 0);
  }

  private static HashInput input(Node node) throws InputException {
    HashInput input = HashInput.DEFAULT;
    if (node.allowOnly(SceneKeys.HASH_INPUT).has("reads")) {
      input =
          HashInput.of(
              letters(
                  node.get("reads"),
                  "[xyzuv]{1,3}",
                  "one to three of the letters x, y, z, u and v"));
    }
    if (node.has("time")) {
      input = input.withTime(components(node.get("time")));
    }
    return node.has("seed") ? input.withSeed(components(node.get("seed"))) : input;
  }

  private static String letters(Node node, String pattern, String what) throws InputException {
    String letters = node.string().toLowerCase(Locale.ROOT);
    if (!letters.matches(pattern)) {
      throw node.expected(what);
    }
    return letters;
  }

  /** One to three numbers; one needs no brackets. */
  private static float[] components(Node node) throws InputException {
    return node.is(Kind.ARRAY) ? node.numbers(1, 3) : new float[] {node.number()};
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
    if (type == HashType.SINE) {
      if (named) {
        throw node.expected(
            "{\"type\": \"sine\", \"weights\": [12.9898, 78.233], \"factors\": [43758.5453]} or the like");
      }
      node.allowOnly(SceneKeys.SINE_HASH);
      return SineHash.of(components(node.get("weights")), components(node.get("factors")));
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
