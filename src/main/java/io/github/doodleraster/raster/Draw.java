package io.github.doodleraster.raster;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.raster.plain.ForwardingStage;
import java.util.function.DoubleFunction;

/** One immutable draw call: a mesh, a texture, the two stages and the blend. */
public final class Draw {
  private final Mesh mesh;
  private final Texture texture;

  /** Null if the texture is the same at every time. */
  private final DoubleFunction<Texture> textureAt;

  private final VertexStage vertexStage;

  /** As given, or null. */
  private final FragmentStage fragmentStage;

  /** The same, with the blend's shading wherever none was given. */
  private final FragmentStage shaded;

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
    this.fragmentStage = fragmentStage;
    this.blend = Require.present("blend", blend);
    Shading shading = blend.basic() == Blend.STRAIGHT ? Shading.STRAIGHT : Shading.PREMULTIPLIED;
    if (fragmentStage instanceof ForwardingStage forwarding) {
      shaded = forwarding.withDefaultShading(shading);
    } else {
      shaded = fragmentStage == null ? shading : fragmentStage;
    }
  }

  /**
   * A draw with {@link Blend#PREMULTIPLIED}. Until it is given a fragment stage, it has the {@link
   * Shading} that suits its blend, so that alpha is applied once.
   */
  public static Draw of(Mesh mesh, Texture texture, VertexStage vertexStage) {
    return new Draw(mesh, texture, null, vertexStage, null, BlendFactors.PREMULTIPLIED);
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
    Require.present("fragmentStage", fragmentStage);
    return new Draw(mesh, texture, textureAt, vertexStage, fragmentStage, blend);
  }

  /** This draw with another blend. A fragment stage that was given stays as it is. */
  public Draw withBlend(Blend blend) {
    return withBlendFactors(BlendFactors.of(blend));
  }

  /** This draw with any blend. A fragment stage that was given stays as it is. */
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
    return shaded;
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
    return "Draw[%s, %s, %s, %s, %s]".formatted(mesh, texture, vertexStage, shaded, blend);
  }

  /** This draw with its texture for a time. */
  Draw at(float time) {
    Texture bound = textureAt == null ? texture : textureAt.apply(time);
    return bound == texture
        ? this
        : new Draw(mesh, bound, textureAt, vertexStage, fragmentStage, blend);
  }
}
