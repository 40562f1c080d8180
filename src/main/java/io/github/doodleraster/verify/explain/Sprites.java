package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureAlpha;
import io.github.doodleraster.sprite.shader.SpriteVertexStage;

/** Makes sprites of draws that came without a scene, so that the same changes apply to them. */
public final class Sprites {
  private Sprites() {}

  /** A scene that draws what a list does. */
  public static Scene sceneOf(DrawList list) {
    return Scene.of(list.width(), list.height())
        .withSprites(list.draws().stream().map(Sprites::of).toList())
        .withClear(list.clear())
        .withColorSpace(list.colorSpace())
        .withSamples(list.samples())
        .withTime(list.time());
  }

  private static Sprite of(Draw draw) {
    Sprite sprite =
        Sprite.of(draw.texture())
            .withMesh(draw.mesh())
            .withBlendFactors(draw.blendFactors())
            .withVaryings(draw.varyings())
            .withCull(draw.cull())
            .withScissor(draw.scissor());
    return withFragmentStage(withVertexStage(sprite, draw.vertexStage()), draw.fragmentStage());
  }

  private static Sprite withVertexStage(Sprite sprite, VertexStage stage) {
    if (stage instanceof SpriteVertexStage shader
        && shader.wobble() instanceof Doodle doodle
        && shader.model() == null
        && shader.snap() == SpriteVertexStage.Snap.OFF) {
      return sprite
          .withDoodle(doodle)
          .withFlip(doodle.flipX(), doodle.flipY())
          .withMvp(shader.toClip())
          .withTint(shader.tint())
          .withRendererColor(shader.rendererColor());
    }
    return sprite.withVertexStage(stage).withMvp(Matrix.IDENTITY);
  }

  private static Sprite withFragmentStage(Sprite sprite, FragmentStage stage) {
    if (!(stage instanceof Shading shading)) {
      return sprite.withFragmentStage(stage::shade); // So that no sprite gives it another shading.
    }
    return sprite
        .withLight(shading.light().r(), shading.light().g(), shading.light().b())
        .withPremultiply(shading.premultiplies())
        .withTextureAlpha(
            shading.premultipliedTexture() ? TextureAlpha.PREMULTIPLIED : TextureAlpha.STRAIGHT)
        .withSrgbOutput(shading.srgbOutput());
  }
}
