package io.github.doodleraster.raster;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.BlendFactors;
import java.util.function.DoubleFunction;

/** One immutable draw call: a mesh, a texture, the two stages and the blend. */
public final class Draw {
  private final Mesh mesh;
  private final Texture texture;

  /** Null if the texture is the same at every time. */
  private final DoubleFunction<Texture> textureAt;

  private final VertexStage vertexStage;
  private final FragmentStage fragmentStage;
  private final BlendFactors blend;

  private Draw(
      Mesh mesh,
      Texture texture,
      DoubleFunction<Texture> textureAt,
      VertexStage vertexStage,
      FragmentStage fragmentStage,
      BlendFactors blend) {
    this.mesh = Require.present("mesh", mesh);
    this.texture = Require.present("texture", texture);
    this.textureAt = textureAt;
    this.vertexStage = Require.present("vertexStage", vertexStage);
    this.fragmentStage = Require.present("fragmentStage", fragmentStage);
    this.blend = Require.present("blend", blend);
  }

  /** A draw with {@link Shading#PREMULTIPLIED} and {@link Blend#PREMULTIPLIED}. */
  public static Draw of(Mesh mesh, Texture texture, VertexStage vertexStage) {
    return new Draw(
        mesh, texture, null, vertexStage, Shading.PREMULTIPLIED, BlendFactors.PREMULTIPLIED);
  }

  /** This draw with another mesh. */
  public Draw withMesh(Mesh mesh) {
    return new Draw(mesh, texture, textureAt, vertexStage, fragmentStage, blend);
  }

  /** This draw with another texture. */
  public Draw withTexture(Texture texture) {
    return new Draw(mesh, texture, null, vertexStage, fragmentStage, blend);
  }

  /**
   * This draw with a texture that depends on the time in seconds. A {@link DrawList} binds the one
   * for its own time, so {@link #texture} of its draws is the one that is drawn.
   */
  public Draw withAnimatedTexture(DoubleFunction<Texture> textureAt) {
    Texture first = Require.present("textureAt", textureAt).apply(0);
    return new Draw(mesh, first, textureAt, vertexStage, fragmentStage, blend);
  }

  /** This draw with another vertex stage. */
  public Draw withVertexStage(VertexStage vertexStage) {
    return new Draw(mesh, texture, textureAt, vertexStage, fragmentStage, blend);
  }

  /** This draw with another fragment stage. */
  public Draw withFragmentStage(FragmentStage fragmentStage) {
    return new Draw(mesh, texture, textureAt, vertexStage, fragmentStage, blend);
  }

  /** This draw with another blend. The fragment stage stays as it is. */
  public Draw withBlend(Blend blend) {
    return withBlendFactors(BlendFactors.of(blend));
  }

  /** This draw with any blend. The fragment stage stays as it is. */
  public Draw withBlendFactors(BlendFactors blend) {
    return new Draw(mesh, texture, textureAt, vertexStage, fragmentStage, blend);
  }

  /** The mesh. */
  public Mesh mesh() {
    return mesh;
  }

  /** The texture. */
  public Texture texture() {
    return texture;
  }

  /** The vertex stage. */
  public VertexStage vertexStage() {
    return vertexStage;
  }

  /** The fragment stage. */
  public FragmentStage fragmentStage() {
    return fragmentStage;
  }

  /** The {@link BlendFactors#basic basic} form of the blend. */
  public Blend blend() {
    return blend.basic();
  }

  /** The blend. */
  public BlendFactors blendFactors() {
    return blend;
  }

  @Override
  public String toString() {
    return "Draw[%s, %s, %s, %s, %s]".formatted(mesh, texture, vertexStage, fragmentStage, blend);
  }

  /** This draw with its texture for a time. */
  Draw at(float time) {
    Texture bound = textureAt == null ? texture : textureAt.apply(time);
    return bound == texture
        ? this
        : new Draw(mesh, bound, textureAt, vertexStage, fragmentStage, blend);
  }
}
