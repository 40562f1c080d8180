package io.github.doodleraster.verify.differences;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureAlpha;
import io.github.doodleraster.sprite.shader.SpriteShader;
import io.github.doodleraster.verify.model.Doodles;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Meshes;
import io.github.doodleraster.verify.model.Observed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Finds the scene whose draws are some changed ones, with as few of its settings changed as will
 * do.
 */
public final class Amendment {
  private final Scene scene;

  /** Whether two textures have the same texels. Many sprites share a pair. */
  private final Map<List<Texture>, Boolean> sameTexels = new HashMap<>();

  private Amendment(Scene scene) {
    this.scene = scene;
  }

  /** A scene with some changes, unless a scene cannot say one of them. */
  public static Optional<Scene> of(Scene scene, List<Change> changes, Observed observed) {
    if (changes.stream().anyMatch(change -> change.keys().isEmpty())) {
      return Optional.empty();
    }
    DrawList was = scene.drawList();
    DrawList is = Change.applyAll(changes, new Hypothesis(was, observed)).list();
    Scene amended =
        scene.withClear(is.clear()).withColorSpace(is.colorSpace()).withSamples(is.samples());
    for (Draw draw : is.draws()) {
      if (draw.vertexStage() instanceof SpriteShader shader
          && shader.model() != null
          && !shader.toClip().equals(amended.camera().viewProjection(is.width(), is.height()))) {
        amended = amended.withCamera(Camera.of(shader.toClip()));
      }
    }
    Amendment amendment = new Amendment(amended);
    List<Sprite> sprites = new ArrayList<>(scene.sprites());
    int[] numbers = spriteNumbers(scene);
    for (int draw = 0; draw < numbers.length; draw++) {
      if (is.draws().get(draw) != was.draws().get(draw)) {
        sprites.set(
            numbers[draw], amendment.drawnAs(sprites.get(numbers[draw]), is.draws().get(draw)));
      }
    }
    return sprites.contains(null)
        ? Optional.empty()
        : Optional.of(amended.withSprites(sprites).withTime(is.time()));
  }

  /** For each of a scene's draws, the place of its sprite in the scene's list. */
  public static int[] spriteNumbers(Scene scene) {
    return IntStream.range(0, scene.sprites().size())
        .boxed()
        .sorted(Comparator.comparingInt(i -> scene.sprites().get(i).sortingOrder()))
        .mapToInt(i -> i)
        .toArray();
  }

  /** A sprite changed so that it gives a draw, or null. */
  private Sprite drawnAs(Sprite given, Draw draw) {
    if (!(draw.vertexStage() instanceof SpriteShader shader)) {
      return null;
    }
    Sprite sprite =
        withTextureOf(draw, given)
            .withDoodle(Doodles.of(draw).orElse(given.doodle()))
            .withBlendFactors(draw.blendFactors())
            .withPremultiply(given.premultiply());
    if (draw.fragmentStage() instanceof Shading shading) {
      sprite =
          sprite
              .withSrgbOutput(shading.srgbOutput())
              .withPremultiply(
                  shading.premultipliedTexture()
                      ? draw.blend() == Blend.PREMULTIPLIED
                      : shading.premultiplies());
    }
    // A draw does not tell which settings made its mesh and its matrix, so each mix is tried.
    List<UnaryOperator<Sprite>> edits =
        List.of(
            s -> s.withBatched(!s.batched()),
            s -> s.withFlip(s.doodle().flipX(), !s.doodle().flipY()),
            s -> s.withMesh(Meshes.withIndices(given.mesh(), draw.mesh().indices())),
            s -> s.withMvp(shader.toClip()));
    for (int mix = 0; mix < 1 << edits.size(); mix++) {
      Sprite tried = sprite;
      for (int i = 0; i < edits.size(); i++) {
        tried = (mix >> i & 1) == 0 ? tried : edits.get(i).apply(tried);
      }
      if (haveSameVertices(scene.withSprites(List.of(tried)).drawList().draws().get(0), draw)) {
        return tried;
      }
    }
    return null;
  }

  private Sprite withTextureOf(Draw draw, Sprite sprite) {
    Texture wanted = draw.texture();
    Texture part = sprite.texture();
    boolean atlas = wanted.width() != part.width() || wanted.height() != part.height();
    TextureAlpha alpha = sprite.textureAlpha();
    if (draw.fragmentStage() instanceof Shading shading) {
      alpha = shading.premultipliedTexture() ? TextureAlpha.PREMULTIPLIED : TextureAlpha.STRAIGHT;
    }
    Sprite sampled =
        sprite
            .withAtlas(atlas)
            .withTexture(wanted.withTexels(part))
            .withDrawings(sprite.drawings());
    for (Texture drawing : sprite.drawings()) {
      Texture own = atlas ? drawing.atlas() : drawing;
      if (haveSameTexels(own, wanted) && alpha != TextureAlpha.PREMULTIPLY) {
        return sampled.withTextureAlpha(alpha);
      }
      if (alpha != TextureAlpha.STRAIGHT && haveSameTexels(own.premultiplied(), wanted)) {
        return sampled.withTextureAlpha(TextureAlpha.PREMULTIPLY);
      }
    }
    return sampled
        .withSpreadColors(false)
        .withTextureAlpha(alpha)
        .withTexture(
            atlas
                ? wanted.crop(part.atlasX(), part.atlasY(), part.width(), part.height())
                : wanted);
  }

  private boolean haveSameTexels(Texture a, Texture b) {
    return sameTexels.computeIfAbsent(List.of(a, b), pair -> Arrays.equals(a.texels(), b.texels()));
  }

  private static boolean haveSameVertices(Draw a, Draw b) {
    SpriteShader first = (SpriteShader) a.vertexStage();
    SpriteShader second = (SpriteShader) b.vertexStage();
    return Arrays.equals(a.mesh().positions(), b.mesh().positions())
        && Arrays.equals(a.mesh().uvs(), b.mesh().uvs())
        && Arrays.equals(a.mesh().indices(), b.mesh().indices())
        && Objects.equals(first.model(), second.model())
        && first.toClip().equals(second.toClip())
        && Doodles.of(a).map(Doodle::flipY).equals(Doodles.of(b).map(Doodle::flipY));
  }
}
