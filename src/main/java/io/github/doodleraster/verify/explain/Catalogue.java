package io.github.doodleraster.verify.explain;

import static io.github.doodleraster.gpu.BlendFactor.DST_COLOR;
import static io.github.doodleraster.gpu.BlendFactor.ONE;
import static io.github.doodleraster.gpu.BlendFactor.ONE_MINUS_SRC_ALPHA;
import static io.github.doodleraster.gpu.BlendFactor.SRC_ALPHA;
import static io.github.doodleraster.gpu.BlendFactor.ZERO;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Fma;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Srgb;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.SineHash;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureAlpha;
import io.github.doodleraster.verify.check.Coding;
import io.github.doodleraster.verify.check.Levels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists the changes that can be tried on a capture. A key with a few values is tried in each. */
public final class Catalogue {
  /** In seconds: Godot's rollover, round numbers, and whole turns of a sine. */
  private static final float[] WRAPS = {3600, 1000, 600, 300, 100, 60, 10, 1024, 256, 6.2831855f};

  /**
   * Those with names, and then: Godot's on an opaque target, two other additives, another multiply,
   * and none.
   */
  private static final List<BlendFactors> BLENDS =
      List.of(
          BlendFactors.PREMULTIPLIED,
          BlendFactors.STRAIGHT,
          BlendFactors.NORMAL,
          BlendFactors.ADDITIVE,
          BlendFactors.MULTIPLY,
          new BlendFactors(SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ZERO, ONE),
          BlendFactors.of(ONE, ONE),
          new BlendFactors(SRC_ALPHA, ONE, ZERO, ONE),
          BlendFactors.of(DST_COLOR, ZERO),
          BlendFactors.of(ONE, ZERO));

  private final List<Change> all = new ArrayList<>();
  private final Hypothesis intended;
  private final Scene scene;

  private Catalogue(Hypothesis intended) {
    this.intended = intended;
    scene = intended.scene();
  }

  /** The changes of the intended hypothesis, likeliest first. */
  public static List<Change> of(Hypothesis intended) {
    Catalogue catalogue = new Catalogue(intended);
    catalogue.addReadback();
    catalogue.addFrame();
    if (!intended.scene().sprites().isEmpty()) {
      catalogue.addTime();
      catalogue.addHash();
      catalogue.addMeshes();
      catalogue.addTextures();
      catalogue.addAlpha();
      catalogue.addSrgb();
    }
    return catalogue.all.stream()
        .distinct()
        .sorted(Comparator.comparing(Change::difference))
        .toList();
  }

  private void add(Difference difference, Setting<?>... settings) {
    all.add(Change.of(difference, settings));
  }

  private void addRare(Difference difference, Setting<?>... settings) {
    all.add(Change.of(difference, settings).rare());
  }

  /** Those of some values that some sprite does not have. */
  private <T> List<T> others(List<T> values, Function<Sprite, T> has) {
    return values.stream()
        .filter(value -> any(sprite -> !has.apply(sprite).equals(value)))
        .toList();
  }

  private void addOthers(Difference difference, Key<Boolean> key, Predicate<Sprite> has) {
    others(List.of(true, false), has::test).forEach(value -> add(difference, key.is(value)));
  }

  private boolean any(Predicate<Sprite> test) {
    return scene.sprites().stream().anyMatch(test);
  }

  private void addReadback() {
    add(Difference.UPSIDE_DOWN, Key.REVERSED.is(true));
    add(Difference.BGRA, Key.SWAPPED.is(true));
    if (intended.observed().coding() != Coding.RAW) {
      return;
    }
    if (hasOneTransparentColor()) {
      if (scene.colorSpace() == ColorSpace.LINEAR) {
        add(Difference.CAPTURE_STRAIGHT, Key.CODING.is(Coding.STRAIGHT_LINEAR));
      }
      add(Difference.CAPTURE_STRAIGHT, Key.CODING.is(Coding.STRAIGHT));
    }
    add(Difference.SRGB, Key.CODING.is(Coding.ENCODED));
    add(Difference.SRGB, Key.CODING.is(Coding.DECODED));
  }

  /** Dividing by alpha leaves all transparent pixels one colour. */
  private boolean hasOneTransparentColor() {
    IntStream transparent =
        IntStream.of(intended.observed().pixels()).filter(it -> (it >>> 24) == 0);
    return transparent.distinct().limit(2).count() < 2;
  }

  private void addFrame() {
    int clear = Profile.of(Gpu.IEEE).blender().pack(intended.list().clear());
    if (intended.observed().background(clear) != clear) {
      // Each way of reading the capture gives its background another colour.
      List<Hypothesis> readings = new ArrayList<>(List.of(intended));
      all.forEach(reading -> readings.add(intended.with(List.of(reading))));
      for (Hypothesis reading : readings) {
        Rgba color = Levels.toRgba(reading.observed().background(clear));
        addRare(Difference.CLEAR_COLOR, Key.CLEAR.is(color));
      }
    }
    add(Difference.MULTISAMPLED, Key.SAMPLES.is(scene.samples() == 1 ? 4 : 1));
    for (int i : new int[] {2, 6, 0, 8, 1, 3, 5, 7}) { // The eight neighbours, diagonals first.
      all.add(Change.shift((i / 3 - 1) / 2f, (i % 3 - 1) / 2f));
      all.add(Change.shift(i / 3 - 1, i % 3 - 1));
    }
  }

  private void addTime() {
    addOthers(Difference.TIME_FLOOR, Key.FLOORS, it -> it.doodle().clock().floor());
    if (any(sprite -> sprite.vertexStage().isPresent())) {
      add(Difference.TIME_STEP, Key.STEPS_LATE.is(-1));
      add(Difference.TIME_STEP, Key.STEPS_LATE.is(1));
    }
    scene.sprites().stream()
        .filter(sprite -> sprite.vertexStage().isEmpty())
        .map(Sprite::doodle)
        .max(Comparator.comparing(it -> it.noiseScale() != 0 && it.noiseSnap() > 0))
        .ifPresent(this::addClock);
  }

  private void addClock(Doodle doodle) {
    float time = scene.time();
    float snap = doodle.noiseSnap();
    float steps = snap == 0 ? 0 : (float) Math.rint(time / snap);
    Function<Float, Setting<Float>> at = other -> Key.TIME.is(Float.isFinite(other) ? other : time);
    add(Difference.TIME_UNSNAPPED, Key.NOISE_SNAP.is(0f));
    for (int late = -1; late <= 1 && snap > 0; late += 2) {
      add(Difference.TIME_STEP, at.apply(time + late * snap / doodle.clock().factor()));
      // A step that is added after snapping rounds in another way.
      addRare(Difference.TIME_STEP, at.apply(snap * steps + late * snap), Key.NOISE_SNAP.is(0f));
      addRare(
          Difference.TIME_STEP, at.apply(Fma.of(snap, steps, late * snap)), Key.NOISE_SNAP.is(0f));
    }
    // A half float keeps 11 bits, rounded or truncated.
    float unit = Math.scalb(1f, Math.getExponent(time) - 10);
    Stream.of((float) Math.rint(time / unit) * unit, (int) (time / unit) * unit)
        .filter(half -> snap == 0 ? half != time : Math.rint(half / snap) != steps)
        .forEach(half -> add(Difference.TIME_HALF_FLOAT, at.apply(half)));
    for (float wrap : WRAPS) {
      if (wrap <= time && wrap != doodle.clock().wrap()) {
        add(Difference.TIME_WRAPPED, Key.TIME_WRAP.is(wrap));
      }
    }
  }

  private void addHash() {
    all.add(Change.still());
    // Any other factor is measured. These are tried alone too, and so count in what is unseen.
    Stream.of(2f, 0.5f, -1f).forEach(factor -> all.add(Change.scale(factor)));
    if (!any(sprite -> sprite.vertexStage().isEmpty())) {
      return;
    }
    add(Difference.TIME_ALL_AXES, Key.TIME_ON_ALL_AXES.is(true));
    add(Difference.TIME_ALL_AXES, Key.MOTION.is(Doodle.Motion.JITTER));
    add(Difference.HASH_BEFORE_FLIP, Key.FLIP_ORDER.is(Doodle.FlipOrder.AFTER_OFFSET));
    add(Difference.HASH_BEFORE_FLIP, Key.FLIP_ORDER.is(Doodle.FlipOrder.AFTER_HASH));
    add(Difference.HASH_CLIP_SPACE, Key.HASH_SPACE.is(Doodle.Space.CLIP));
    addOthers(Difference.HASH_WORLD_SPACE, Key.BATCHED, Sprite::batched);
    addRare(Difference.HASH_WORLD_SPACE, Key.HASH_SPACE.is(Doodle.Space.WORLD));
    all.add(Change.uncentred());
    List<String> pairs = List.of("xy", "yx", "xx", "yy", "yz", "xz", "zx", "zy", "zz");
    others(pairs, it -> it.doodle().output())
        .forEach(pair -> add(Difference.HASH_SWIZZLE, Key.HASH_OUTPUT.is(pair)));
    if (any(sprite -> sprite.doodle().hash() instanceof SineHash)) {
      // A sine with too few bits, times a large power of two, has no fraction.
      add(Difference.HASH_COLLAPSED, Key.SINE_HASH.is(SineHash.of(new float[] {0}, 0)));
    }
  }

  private void addMeshes() {
    all.add(Change.notDrawn());
    if (any(sprite -> !sprite.scissor().equals(Scissor.NONE))) {
      add(Difference.SCISSOR, Key.MIRRORS_SCISSOR.is(true));
      add(Difference.SCISSOR, Key.SCISSOR.is(Scissor.NONE));
    }
    addOthers(Difference.PIXEL_SNAP, Key.PIXEL_SNAP, Sprite::pixelSnap);
    // Only this material snaps in the frame's own pixels.
    addRare(Difference.PIXEL_SNAP, Key.PIXEL_SNAP.is(true), Key.MATERIAL.is(Material.DEFAULT));
    add(Difference.QUAD_DIAGONAL, Key.TURNS_DIAGONALS.is(true));
    for (Cull cull : others(List.of(Cull.values()), Sprite::cull)) {
      Change culled = Change.of(Difference.CULLED, Key.CULL.is(cull));
      all.add(cull == Cull.FRONT ? culled.rare() : culled);
    }
  }

  private void addTextures() {
    others(List.of(UvOrigin.values()), it -> it.texture().uvOrigin())
        .forEach(it -> add(Difference.UV_ORIGIN, Key.UV_ORIGIN.is(it)));
    addRare(Difference.UV_ORIGIN, Key.FLIPS_V.is(true));
    for (Filter filter : others(List.of(Filter.values()), it -> it.texture().filter())) {
      add(Difference.WRONG_FILTER, Key.FILTER.is(filter));
      addRare(Difference.WRONG_FILTER, Key.MAG_FILTER.is(filter));
    }
    others(List.of(Filter.values()), it -> it.texture().minFilter())
        .forEach(it -> addRare(Difference.WRONG_FILTER, Key.MIN_FILTER.is(it)));
    others(List.of(Wrap.values()), it -> it.texture().wrapU())
        .forEach(it -> addRare(Difference.WRAP, Key.WRAP.is(it)));
    addOthers(Difference.MIPMAPS, Key.MIPMAPS, it -> it.texture().mipmaps());
    if (any(it -> it.drawings().size() == 1 && !it.texture().atlas().equals(it.texture()))) {
      addOthers(Difference.ATLAS_BLEED, Key.ATLAS, Sprite::atlas);
    }
    if (anyTexture(texels -> IntStream.of(texels).anyMatch(texel -> (texel >>> 24) == 0))) {
      add(Difference.SPREAD_COLORS, texels(TexelEdit.Kind.SPREAD));
      Stream.of(TexelEdit.Kind.GODOT_BORDER, TexelEdit.Kind.BLACK, TexelEdit.Kind.WHITE)
          .forEach(kind -> addRare(Difference.SPREAD_COLORS, texels(kind)));
    }
  }

  private boolean anyTexture(Predicate<int[]> test) {
    Stream<Texture> textures = intended.list().draws().stream().map(Draw::texture).distinct();
    return textures.map(Texture::texels).anyMatch(test);
  }

  private static Setting<TexelEdit> texels(TexelEdit.Kind kind) {
    return Key.TEXELS.is(new TexelEdit(kind));
  }

  private void addAlpha() {
    all.add(Change.tint(Rgba.of(0.5f, 0.5f, 0.5f))); // Like the scale, any other is measured.
    all.add(Change.tint(Rgba.of(1, 1, 1, 254 / 255f)).rare()); // as libGDX packs an alpha of 1
    if (any(sprite -> !sprite.tint().equals(Rgba.WHITE))) {
      addRare(Difference.TINT, Key.NO_TINT.is(true));
    }
    if (any(sprite -> sprite.textureAlpha() != TextureAlpha.STRAIGHT)) {
      add(Difference.TEXTURE_PREMULTIPLIED, Key.TEXTURE_ALPHA.is(TextureAlpha.STRAIGHT));
    }
    if (any(sprite -> sprite.textureAlpha() == TextureAlpha.STRAIGHT)) {
      all.add(premultipliedTexture(TextureAlpha.PREMULTIPLY));
      if (anyTexture(texels -> IntStream.of(texels).allMatch(Catalogue::looksPremultiplied))) {
        all.add(premultipliedTexture(TextureAlpha.PREMULTIPLIED).rare());
      }
      add(Difference.ALPHA_TWICE, texels(TexelEdit.Kind.PREMULTIPLIED));
    }
    List<Key.Blending> blends =
        BLENDS.stream()
            .flatMap(it -> Stream.of(new Key.Blending(it, true), new Key.Blending(it, false)))
            .toList();
    others(blends, it -> new Key.Blending(it.blendFactors(), it.premultiply()))
        .forEach(this::addBlend);
  }

  /** A blender that applied alpha would apply it again, so such a port has another blend too. */
  private Change premultipliedTexture(TextureAlpha alpha) {
    Setting<?> blend = Key.BLEND.is(new Key.Blending(BlendFactors.PREMULTIPLIED, true));
    return scene.sprites().get(0).blendFactors().srcColor() == SRC_ALPHA
        ? Change.of(Difference.TEXTURE_PREMULTIPLIED, Key.TEXTURE_ALPHA.is(alpha), blend)
        : Change.of(Difference.TEXTURE_PREMULTIPLIED, Key.TEXTURE_ALPHA.is(alpha));
  }

  private static boolean looksPremultiplied(int argb) {
    return Levels.aboveAlpha(argb) == 0;
  }

  /** One blend may be a form of several differences. */
  private void addBlend(Key.Blending blend) {
    BlendFactors factors = blend.factors();
    boolean isUsual =
        factors.equals(BlendFactors.PREMULTIPLIED) || factors.equals(BlendFactors.STRAIGHT);
    Consumer<Difference> add =
        difference -> all.add(new Change(difference, List.of(Key.BLEND.is(blend)), null, isUsual));
    if (factors.equals(BlendFactors.PREMULTIPLIED) && !blend.premultiplies()) {
      add.accept(Difference.STRAIGHT_ALPHA);
    }
    if (blend.premultiplies()
        && factors.srcColor() == SRC_ALPHA
        && factors.dstColor() == ONE_MINUS_SRC_ALPHA) {
      add.accept(Difference.ALPHA_TWICE);
    }
    if (blend.premultiplies() || any(sprite -> !sprite.blendFactors().equals(factors))) {
      add.accept(Difference.BLEND_MODE);
    }
  }

  /** Textures are decoded or not, and the target encodes the result, or the shader, or neither. */
  private void addSrgb() {
    for (boolean decodes : new boolean[] {true, false}) {
      addSrgb(decodes, ColorSpace.LINEAR, false);
      addSrgb(decodes, ColorSpace.GAMMA, false);
      addSrgb(decodes, ColorSpace.GAMMA, true);
    }
  }

  private void addSrgb(boolean decodes, ColorSpace target, boolean inShader) {
    if (target == scene.colorSpace()
        && !any(it -> it.texture().isSrgb(target) != decodes || it.srgbOutput() != inShader)) {
      return;
    }
    Setting<?>[] way = {
      Key.COLOR_SPACE.is(target), Key.SRGB_TEXTURE.is(decodes), Key.SRGB_OUTPUT.is(inShader)
    };
    add(Difference.SRGB, way);
    // A clear of an sRGB target encodes its colour, unless the port turns that off.
    Rgba clear = intended.list().clear();
    Function<Float, Float> encode = value -> Srgb.encode(value) / 255f;
    Rgba encoded =
        Rgba.of(
            encode.apply(clear.r()), encode.apply(clear.g()), encode.apply(clear.b()), clear.a());
    if (target == ColorSpace.LINEAR && !encoded.equals(clear)) {
      addRare(Difference.SRGB, way[0], way[1], way[2], Key.CLEAR.is(encoded));
    }
  }
}
