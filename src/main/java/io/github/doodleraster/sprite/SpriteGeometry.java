package io.github.doodleraster.sprite;

import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.alpha.TexelMesh;
import java.util.concurrent.atomic.AtomicReference;

/**
 * A sprite's generated mesh, and what it is made from. A tight mesh is costly, so it is made when
 * first asked for, and shared by sprites that differ in other ways.
 */
final class SpriteGeometry {
  final Texture texture;
  final MeshShape shape;
  final float pixelsPerUnit;
  final float pivotX;
  final float pivotY;
  private volatile Mesh mesh;

  /** The shape's triangles, once made. Geometries that differ only in pivot or scale share them. */
  private AtomicReference<TexelMesh> triangles = new AtomicReference<>();

  SpriteGeometry(
      Texture texture, MeshShape shape, float pixelsPerUnit, float pivotX, float pivotY) {
    this.texture = texture;
    this.shape = shape;
    this.pixelsPerUnit = pixelsPerUnit;
    this.pivotX = pivotX;
    this.pivotY = pivotY;
  }

  /** The same triangles, at another scale or about another pivot. */
  SpriteGeometry withPlacement(float pixelsPerUnit, float pivotX, float pivotY) {
    SpriteGeometry other = new SpriteGeometry(texture, shape, pixelsPerUnit, pivotX, pivotY);
    other.triangles = triangles;
    return other;
  }

  Mesh mesh() {
    if (mesh == null) {
      if (triangles.get() == null) {
        triangles.set(shape.triangulate(texture));
      }
      mesh = toUnits(triangles.get());
    }
    return mesh;
  }

  private Mesh toUnits(TexelMesh triangles) {
    int count = triangles.points().length / 2;
    int width = texture.width();
    int height = texture.height();
    float[] positions = new float[3 * count];
    float[] uvs = new float[2 * count];
    for (int i = 0; i < count; i++) {
      float x = triangles.points()[2 * i];
      float y = triangles.points()[2 * i + 1];
      positions[3 * i] = (x - pivotX * width) / pixelsPerUnit;
      positions[3 * i + 1] = (y - pivotY * height) / pixelsPerUnit;
      uvs[2 * i] = x / width;
      uvs[2 * i + 1] = (texture.uvOrigin() == UvOrigin.TOP_LEFT ? height - y : y) / height;
    }
    return Mesh.of(positions, uvs, triangles.indices());
  }
}
