package io.github.doodleraster.sprite.shader;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.ClipArithmetic;
import io.github.doodleraster.raster.Vertex;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.raster.stage.StagePair;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Doodle.Space;

/**
 * Unity's sprite vertex shader with its uniforms. It is the vertex stage of every draw of a scene.
 *
 * @param wobble flips and moves the vertex: the sprite's doodle
 * @param model the first of two matrix products, or null if there is only one
 * @param toClip the matrix product that ends in OpenGL's clip space
 * @param separateMatrices the two matrices whose product is {@code toClip}, or null if it has none
 * @param snap where pixel snap applies
 * @param halfWidth half the target's width in pixels
 * @param halfHeight half the target's height in pixels
 * @param tint {@code _Color}
 * @param rendererColor {@code _RendererColor}
 */
public record SpriteVertexStage(
    VertexStage wobble,
    Matrix model,
    Matrix toClip,
    SeparateMatrices separateMatrices,
    Snap snap,
    float halfWidth,
    float halfHeight,
    Rgba tint,
    Rgba rendererColor)
    implements VertexStage {

  /** Where pixel snap applies. */
  public enum Snap {
    OFF,
    OBJECT_SPACE,
    CLIP_SPACE
  }

  /** Unity applies these in turn, where most ports are given their product. */
  public record SeparateMatrices(Matrix viewProjection, Matrix model) {}

  /** This shader with something else in the doodle's place. */
  public SpriteVertexStage withWobble(VertexStage wobble) {
    return new SpriteVertexStage(
        wobble, model, toClip, separateMatrices, snap, halfWidth, halfHeight, tint, rendererColor);
  }

  @Override
  public void apply(Vertex vertex, Arithmetic gpu) {
    applyIn(Space.OBJECT, wobble, vertex, gpu);
    if (snap == Snap.OBJECT_SPACE) {
      snapToPixel(vertex, gpu);
    }
    if (model != null) {
      gpu.transform(model, vertex);
    }
    applyIn(Space.WORLD, wobble, vertex, gpu);
    toClipSpace(vertex, gpu);
    applyIn(Space.CLIP, wobble, vertex, gpu);
    if (snap == Snap.CLIP_SPACE) {
      snapToPixel(vertex, gpu);
    }
    vertex.r = vertex.r * tint.r() * rendererColor.r();
    vertex.g = vertex.g * tint.g() * rendererColor.g();
    vertex.b = vertex.b * tint.b() * rendererColor.b();
    vertex.a = vertex.a * tint.a() * rendererColor.a();
  }

  /** Whether a part of a stage works in a space. All but a doodle work in object space. */
  public static boolean worksIn(Space space, VertexStage stage) {
    if (stage instanceof StagePair pair) {
      return worksIn(space, pair.first()) || worksIn(space, pair.second());
    }
    return space == (stage instanceof Doodle doodle ? doodle.space() : Space.OBJECT);
  }

  /**
   * Runs the parts of a stage that work in a space. A doodle's flips are always in object space.
   */
  private static void applyIn(Space space, VertexStage stage, Vertex vertex, Arithmetic gpu) {
    if (stage instanceof StagePair pair) {
      applyIn(space, pair.first(), vertex, gpu);
      applyIn(space, pair.second(), vertex, gpu);
    } else if (worksIn(space, stage)) {
      stage.apply(vertex, gpu);
    } else if (space == Space.OBJECT && stage instanceof Doodle doodle) {
      vertex.x = doodle.flipX() ? -vertex.x : vertex.x;
      vertex.y = doodle.flipY() ? -vertex.y : vertex.y;
    }
  }

  private void toClipSpace(Vertex vertex, Arithmetic gpu) {
    vertex.zConverted = gpu instanceof ClipArithmetic;
    if (!(gpu instanceof ClipArithmetic device)) {
      gpu.transform(toClip, vertex);
    } else if (separateMatrices != null && device.appliesMatricesInTurn()) {
      device.transform(separateMatrices.model(), vertex);
      device.toClip(separateMatrices.viewProjection(), vertex);
    } else {
      device.toClip(toClip, vertex);
    }
  }

  private void snapToPixel(Vertex v, Arithmetic gpu) {
    v.x = gpu.div(gpu.round(gpu.div(v.x, v.w) * halfWidth), halfWidth) * v.w;
    v.y = gpu.div(gpu.round(gpu.div(v.y, v.w) * halfHeight), halfHeight) * v.w;
  }
}
