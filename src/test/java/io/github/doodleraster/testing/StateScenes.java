package io.github.doodleraster.testing;

import io.github.doodleraster.gpu.BlendFactor;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureAlpha;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * {@link RandomScenes} in the states that engines use. <b>Never change what a seed gives</b>:
 * checksums of real devices' frames are stored by seed.
 */
public final class StateScenes {
  /** What a scene can vary. */
  public enum State {
    BLEND,
    TEXTURE_ALPHA,
    SRGB_TEXTURE,
    SRGB_OUTPUT,
    ATLAS,
    MIN_FILTER,
    MIPMAPS,
    SAMPLES
  }

  private static final List<BlendFactors> USUAL =
      List.of(BlendFactors.NORMAL, BlendFactors.ADDITIVE, BlendFactors.MULTIPLY);

  private final Random random;
  private final Set<State> states;

  private StateScenes(long seed, Set<State> states) {
    random = new Random(new SplittableRandom(~seed).nextLong());
    this.states = states;
  }

  /** A scene that varies one state. */
  public static Scene scene(long seed, State state) {
    return vary(RandomScenes.scene(seed), seed, state);
  }

  /** Any scene with one state varied. */
  public static Scene vary(Scene scene, long seed, State state) {
    return new StateScenes(seed, Set.of(state)).vary(scene);
  }

  /** A scene that varies each state with a chance of two in three. */
  public static Scene mixed(long seed) {
    SplittableRandom chance = new SplittableRandom(seed + 1);
    Set<State> states = EnumSet.allOf(State.class);
    states.removeIf(state -> chance.nextInt(3) == 0);
    return new StateScenes(seed, states).vary(RandomScenes.scene(seed));
  }

  private Scene vary(Scene scene) {
    return scene
        .withSprites(scene.sprites().stream().map(this::vary).toList())
        .withSamples(states.contains(State.SAMPLES) ? 4 : 1);
  }

  private Sprite vary(Sprite given) {
    Sprite sprite =
        given.withTexture(vary(given.texture())).withAtlas(states.contains(State.ATLAS));
    if (states.contains(State.BLEND)) {
      BlendFactors any =
          random.nextInt(8) == 0
              ? twice(factor(), factor())
              : new BlendFactors(factor(), factor(), factor(), factor());
      sprite =
          sprite.withBlendFactors(
              random.nextBoolean() ? any : USUAL.get(random.nextInt(USUAL.size())));
      sprite = random.nextInt(4) == 0 ? sprite.withPremultiply(!sprite.premultiply()) : sprite;
    }
    if (states.contains(State.TEXTURE_ALPHA)) {
      sprite =
          sprite.withTextureAlpha(
              random.nextBoolean() ? TextureAlpha.PREMULTIPLY : TextureAlpha.PREMULTIPLIED);
    }
    return sprite.withSrgbOutput(states.contains(State.SRGB_OUTPUT) && random.nextInt(4) > 0);
  }

  private Texture vary(Texture given) {
    Texture texture = given;
    if (states.contains(State.ATLAS)) {
      int x = random.nextInt(given.width());
      int y = random.nextInt(given.height());
      int width = 1 + random.nextInt(given.width() - x);
      int height = 1 + random.nextInt(given.height() - y);
      texture = texture.crop(x, given.height() - y - height, width, height);
    }
    if (states.contains(State.SRGB_TEXTURE)) {
      texture = texture.withSrgb(random.nextBoolean());
    }
    if (states.contains(State.MIN_FILTER)) {
      texture =
          texture.withFilters(
              given.filter() == Filter.NEAREST ? Filter.BILINEAR : Filter.NEAREST, given.filter());
    }
    return texture.withMipmaps(states.contains(State.MIPMAPS) && random.nextInt(4) > 0);
  }

  private BlendFactor factor() {
    return BlendFactor.values()[random.nextInt(BlendFactor.values().length)];
  }

  /** A device may take a factor that both terms have out of their sum. */
  private static BlendFactors twice(BlendFactor color, BlendFactor alpha) {
    return new BlendFactors(color, color, alpha, alpha);
  }
}
