package io.github.doodleraster.sprite;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.alpha.ColorSpread;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Changed only between being copied and being given to a sprite. Null means not given. */
final class SpriteSettings implements Cloneable {
  SpriteGeometry geometry;

  /** The drawings before any colours were spread. The geometry has those that are drawn. */
  List<Texture> givenDrawings;

  /** The very texture that came first in {@link Sprite#withDrawings}. */
  Texture firstDrawing;

  Boolean spreadColors;
  boolean hasChosenMesh;
  Mesh mesh;
  Transform transform = Transform.NONE;
  Matrix model = Matrix.IDENTITY;
  Matrix mvp;
  Doodle doodle = Doodle.DEFAULT;
  VertexStage vertexStage;
  FragmentStage fragmentStage;
  Rgba tint = Rgba.WHITE;
  Rgba rendererColor = Rgba.WHITE;
  Rgba light;
  Material material = Material.DIFFUSE;
  BlendFactors blend = BlendFactors.PREMULTIPLIED;
  Boolean premultiply;
  TextureAlpha textureAlpha = TextureAlpha.STRAIGHT;
  boolean srgbOutput;
  boolean atlas;
  boolean pixelSnap;
  boolean batched;
  int varyings;
  Cull cull = Cull.NONE;
  Scissor scissor = Scissor.NONE;
  int sortingOrder;

  /**
   * Sets the drawings, and those that are drawn. Premultiplied ones are not spread, since colour
   * under an alpha of 0 would show.
   */
  void setDrawings(List<Texture> drawings) {
    givenDrawings = drawings;
    boolean spreads = spreadsColors() && textureAlpha != TextureAlpha.PREMULTIPLIED;
    Map<Texture, Texture> spread = new HashMap<>(); // A drawing may come several times.
    geometry =
        geometry.withDrawings(
            spreads
                ? drawings.stream().map(d -> spread.computeIfAbsent(d, this::spread)).toList()
                : drawings);
  }

  /** As {@link Sprite#withTexture} says. */
  void setTexture(Texture texture) {
    Texture old = geometry.texture;
    boolean inherits = !texture.hasChosenFilter() && old.hasChosenFilter();
    Texture filtered =
        inherits ? texture.withFilters(old.withMipmaps(false).minFilter(), old.filter()) : texture;
    boolean sameImage = texture.sharesTexels(old) || texture.sharesTexels(givenDrawings.get(0));
    if (sameImage && texture != firstDrawing) {
      sampleLike(filtered);
    } else {
      setDrawings(List.of(filtered));
    }
  }

  /** Follows a change to a setting that spreading depends on. */
  void spreadAgain() {
    if (spreadsColors()) {
      setDrawings(givenDrawings);
    }
  }

  /** Samples every drawing as a texture is sampled. */
  private void sampleLike(Texture texture) {
    givenDrawings = givenDrawings.stream().map(texture::withTexels).toList();
    geometry = geometry.withDrawings(geometry.drawings.stream().map(texture::withTexels).toList());
  }

  Rgba lightUnder(Lighting lighting) {
    if (light != null) {
      return light;
    }
    return material == Material.DIFFUSE ? lighting.on(model) : Rgba.WHITE;
  }

  private boolean spreadsColors() {
    return Boolean.TRUE.equals(spreadColors);
  }

  private Texture spread(Texture t) {
    return atlas
        ? ColorSpread.of(t.atlas()).crop(t.atlasX(), t.atlasY(), t.width(), t.height())
        : ColorSpread.of(t);
  }

  SpriteSettings copy() {
    try {
      return (SpriteSettings) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public String toString() {
    return "Sprite[%s, mesh=%s, pixelsPerUnit=%s, model=%s, %s]"
        .formatted(
            geometry.texture,
            mesh != null ? mesh : geometry.shape,
            geometry.pixelsPerUnit,
            model,
            doodle);
  }
}
