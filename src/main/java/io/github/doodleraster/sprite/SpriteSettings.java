package io.github.doodleraster.sprite;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.VertexStage;

/** Changed only between being copied and being given to a sprite. Null means not given. */
final class SpriteSettings implements Cloneable {
  SpriteGeometry geometry;
  boolean hasChosenFilter;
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
  boolean premultiply = true;
  TextureAlpha textureAlpha = TextureAlpha.STRAIGHT;
  boolean srgbOutput;
  boolean atlas;
  boolean pixelSnap;
  boolean batched;
  int sortingOrder;

  SpriteSettings copy() {
    try {
      return (SpriteSettings) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
