package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Doodle.Motion;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.SineHash;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureAlpha;
import io.github.doodleraster.verify.check.Coding;
import io.github.doodleraster.verify.check.Observed;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/**
 * Something that a {@link Change} can set: nearly always a key of a scene file.
 *
 * @param <T> the type of its values
 * @param name its name in a scene file, or null if no scene can say it
 * @param isOfSprites whether each sprite has its own
 * @param edit what setting it does
 */
public record Key<T>(String name, boolean isOfSprites, Edit<T> edit) {
  /** Sets a key, for some draws if it is one of sprites. */
  public interface Edit<T> {
    Hypothesis apply(Hypothesis hypothesis, T value, IntPredicate draws);
  }

  /** Blend factors, and whether the shader premultiplies for them. */
  public record Blending(BlendFactors factors, boolean premultiplies) {}

  static final Key<Boolean> REVERSED = ofCapture((capture, yes) -> capture.reverse());
  static final Key<Boolean> SWAPPED = ofCapture((capture, yes) -> capture.swap());

  /** How fast the clock of an animation runs. One frame does not show it. */
  static final Key<Float> RATE = ofCapture((capture, factor) -> capture);

  static final Key<Coding> CODING = ofCapture(Observed::with);

  static final Key<Float> TIME = ofScene("time", Scene::withTime);
  static final Key<Rgba> CLEAR = ofScene("rawClear", Scene::withClear);
  static final Key<ColorSpace> COLOR_SPACE = ofScene("colorSpace", Scene::withColorSpace);
  static final Key<Integer> SAMPLES = ofScene("samples", Scene::withSamples);
  static final Key<Placement> PLACEMENT =
      new Key<>("mvp", true, (it, by, draws) -> by.applyTo(it, draws));
  static final Key<List<Integer>> ORDER =
      new Key<>("sortingOrder", false, (it, order, draws) -> it.inOrder(order));
  static final Key<Boolean> PIXEL_SNAP = ofSprite("pixelSnap", Sprite::withPixelSnap);
  static final Key<Material> MATERIAL = new Key<>("material", true, Edits::withMaterial);
  static final Key<Scissor> SCISSOR = ofSprite("scissor", Sprite::withScissor);
  static final Key<Wrap> WRAP = ofTexture("wrap", Texture::withWrap);
  static final Key<Boolean> MIRRORS_SCISSOR =
      new Key<>("scissor", true, Edits::withMirroredScissor);

  static final Key<Float> NOISE_FACTOR = ofSprite("noiseScale", Edits::withNoiseTimes);
  static final Key<Rgba> TINT_FACTOR =
      ofSprite("tint", (it, by) -> it.withTint(it.tint().times(by)));
  static final Key<Boolean> NO_TINT = ofSprite("tint", (it, yes) -> it.withTint(Rgba.WHITE));
  static final Key<Boolean> FLOORS = ofSprite("timeRounding", Edits::withFloor);
  static final Key<Integer> STEPS_LATE = ofSprite(null, Edits::withStepsLate);
  static final Key<Float> NOISE_SNAP = ofSprite("noiseSnap", Edits::withNoiseSnap);
  static final Key<Boolean> BATCHED = ofSprite("batched", Edits::withBatched);
  static final Key<Boolean> FLIPS_V = ofMesh("uvs", MeshEdits::flippedV);
  static final Key<Boolean> TURNS_DIAGONALS = ofMesh("indices", MeshEdits::otherDiagonals);
  static final Key<Blending> BLEND = ofSprite("blend", Edits::withBlending);
  static final Key<TextureAlpha> TEXTURE_ALPHA = ofSprite("textureAlpha", Sprite::withTextureAlpha);
  static final Key<Boolean> SRGB_OUTPUT = ofSprite("srgbOutput", Sprite::withSrgbOutput);
  static final Key<Cull> CULL = ofSprite("cull", Sprite::withCull);
  static final Key<Boolean> ATLAS = ofSprite("atlas", Edits::withAtlas);
  static final Key<TexelEdit> TEXELS = ofSprite("texture", (it, edit) -> edit.applyTo(it));

  static final Key<Float> TIME_WRAP =
      ofDoodle("timeWrap", (it, wrap) -> it.withClock(it.clock().withWrap(wrap)));
  static final Key<Boolean> TIME_ON_ALL_AXES =
      ofDoodle("hashInput", (it, yes) -> it.withInput(it.input().withTime(1, 1, 1)));
  static final Key<Motion> MOTION =
      ofDoodle("motion", (it, other) -> it.motion() == Motion.SNAPPED ? it.withMotion(other) : it);
  static final Key<Hash> SINE_HASH =
      ofDoodle(null, (it, other) -> it.hash() instanceof SineHash ? it.withHash(other) : it);
  static final Key<Doodle.Range> HASH_RANGE = ofDoodle("hashRange", Doodle::withRange);
  static final Key<String> HASH_OUTPUT = ofDoodle("hashOutput", Doodle::withOutput);
  static final Key<Doodle.Space> HASH_SPACE = ofDoodle("hashSpace", Doodle::withSpace);
  static final Key<Doodle.FlipOrder> FLIP_ORDER = ofDoodle("flipOrder", Doodle::withFlipOrder);

  static final Key<UvOrigin> UV_ORIGIN = ofTexture("uvOrigin", Texture::withUvOrigin);
  static final Key<Filter> FILTER = ofTexture("filter", Texture::withFilter);
  static final Key<Filter> MIN_FILTER =
      ofTexture("minFilter", (it, filter) -> it.withFilters(filter, it.filter()));
  static final Key<Filter> MAG_FILTER =
      ofTexture("magFilter", (it, filter) -> it.withFilters(it.minFilter(), filter));
  static final Key<Boolean> MIPMAPS = ofTexture("mipmaps", Texture::withMipmaps);
  static final Key<Boolean> SRGB_TEXTURE = ofTexture("srgbTexture", Texture::withSrgb);

  /** This key with a value. */
  Setting<T> is(T value) {
    return new Setting<>(this, value);
  }

  private static <T> Key<T> ofCapture(BiFunction<Observed, T, Observed> edit) {
    return new Key<>(null, false, (it, value, draws) -> it.with(edit.apply(it.observed(), value)));
  }

  private static <T> Key<T> ofScene(String name, BiFunction<Scene, T, Scene> edit) {
    return new Key<>(name, false, (it, value, draws) -> it.with(edit.apply(it.scene(), value)));
  }

  private static <T> Key<T> ofSprite(String name, BiFunction<Sprite, T, Sprite> edit) {
    return new Key<>(name, true, (it, value, draws) -> it.with(draws, s -> edit.apply(s, value)));
  }

  private static <T> Key<T> ofDoodle(String name, BiFunction<Doodle, T, Doodle> edit) {
    return ofSprite(name, (it, value) -> Edits.withDoodle(it, edit.apply(it.doodle(), value)));
  }

  private static <T> Key<T> ofTexture(String name, BiFunction<Texture, T, Texture> edit) {
    return ofSprite(name, (it, value) -> it.withTexture(edit.apply(it.texture(), value)));
  }

  private static Key<Boolean> ofMesh(String name, UnaryOperator<Mesh> edit) {
    return ofSprite(name, (it, yes) -> it.withMesh(edit.apply(it.mesh())));
  }
}
