package io.github.doodleraster.raster;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.stage.ForwardingStage;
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
  private final Primitives primitives;

  /** What is done to triangles between the two stages. */
  private record Primitives(int varyings, Cull cull, Scissor scissor) {
    static final Primitives PLAIN = new Primitives(0, Cull.NONE, Scissor.NONE);
  }

  private Draw(
      Mesh mesh,
      Texture texture,
      DoubleFunction<Texture> textureAt,
      VertexStage vertexStage,
      FragmentStage fragmentStage,
      BlendFactors blend,
      Primitives primitives) {
    this.primitives = primitives;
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
    return new Draw(
        mesh, texture, null, vertexStage, null, BlendFactors.PREMULTIPLIED, Primitives.PLAIN);
  }

  public Draw withMesh(Mesh mesh) {
    return new Draw(mesh, texture, textureAt, vertexStage, fragmentStage, blend, primitives);
  }

  /** This draw with one texture at all times, in place of any animated one. */
  public Draw withTexture(Texture texture) {
    return new Draw(mesh, texture, null, vertexStage, fragmentStage, blend, primitives);
  }

  /**
   * This draw with a texture that depends on the time in seconds. A {@link DrawList} binds the one
   * for its own time, so {@link #texture} of its draws is the one that is drawn.
   */
  public Draw withAnimatedTexture(DoubleFunction<Texture> textureAt) {
    Texture first = Require.present("textureAt", textureAt).apply(0);
    return new Draw(mesh, first, textureAt, vertexStage, fragmentStage, blend, primitives);
  }

  public Draw withVertexStage(VertexStage vertexStage) {
    return new Draw(mesh, texture, textureAt, vertexStage, fragmentStage, blend, primitives);
  }

  public Draw withFragmentStage(FragmentStage fragmentStage) {
    Require.present("fragmentStage", fragmentStage);
    return new Draw(mesh, texture, textureAt, vertexStage, fragmentStage, blend, primitives);
  }

  /** This draw with another blend. A fragment stage that was given stays as it is. */
  public Draw withBlend(Blend blend) {
    return withBlendFactors(BlendFactors.of(blend));
  }

  /** This draw with any blend. A fragment stage that was given stays as it is. */
  public Draw withBlendFactors(BlendFactors blend) {
    return new Draw(mesh, texture, textureAt, vertexStage, fragmentStage, blend, primitives);
  }

  /** This draw with from 0 to 16 {@link Vertex#varying varyings} of its stages' own. */
  public Draw withVaryings(int count) {
    Require.between("varyings", count, 0, Slots.MOST_OWN);
    return with(new Primitives(count, cull(), scissor()));
  }

  /** This draw without the triangles that show one side. */
  public Draw withCull(Cull cull) {
    return with(new Primitives(varyings(), Require.present("cull", cull), scissor()));
  }

  /** This draw within a rectangle of pixels, given from the bottom left as to {@code glScissor}. */
  public Draw withScissor(int x, int y, int width, int height) {
    return withScissor(new Scissor(x, y, width, height));
  }

  /** This draw within a scissor, which may be {@link Scissor#NONE}. */
  public Draw withScissor(Scissor scissor) {
    return with(new Primitives(varyings(), cull(), Require.present("scissor", scissor)));
  }

  private Draw with(Primitives other) {
    return new Draw(mesh, texture, textureAt, vertexStage, fragmentStage, blend, other);
  }

  /** How many varyings of their own its stages have; at first 0. */
  public int varyings() {
    return primitives.varyings;
  }

  /** The side that is not drawn; at first {@link Cull#NONE}. */
  public Cull cull() {
    return primitives.cull;
  }

  /** The pixels that it may change; at first {@link Scissor#NONE}. */
  public Scissor scissor() {
    return primitives.scissor;
  }

  public Mesh mesh() {
    return mesh;
  }

  /**
   * If it is animated: the one for the time of the {@link DrawList} that gave this draw, or for 0.
   */
  public Texture texture() {
    return texture;
  }

  public VertexStage vertexStage() {
    return vertexStage;
  }

  /** The one that was given, or else the {@link Shading} that suits the blend. */
  public FragmentStage fragmentStage() {
    return shaded;
  }

  /** The {@link BlendFactors#basic basic} form of the blend. */
  public Blend blend() {
    return blend.basic();
  }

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
        : new Draw(mesh, bound, textureAt, vertexStage, fragmentStage, blend, primitives);
  }
}
