package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.alpha.TexelMesh;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/**
 * A sprite's generated mesh, and what it is made from. A tight mesh is costly, so it is made when
 * first asked for, and shared by sprites that differ in other ways.
 */
final class SpriteGeometry {
  final List<Texture> drawings;

  /** The first drawing. */
  final Texture texture;

  final MeshShape shape;
  final float pixelsPerUnit;
  final float pivotX;
  final float pivotY;
  private volatile Mesh mesh;

  /** The shape's triangles, once made. Geometries that differ only in pivot or scale share them. */
  private AtomicReference<TexelMesh> triangles = new AtomicReference<>();

  private SpriteGeometry(
      List<Texture> drawings, MeshShape shape, float pixelsPerUnit, float pivotX, float pivotY) {
    this.drawings = drawings;
    this.texture = drawings.get(0);
    this.shape = shape;
    this.pixelsPerUnit = pixelsPerUnit;
    this.pivotX = pivotX;
    this.pivotY = pivotY;
  }

  static SpriteGeometry of(Texture texture) {
    return new SpriteGeometry(List.of(texture), MeshShape.FULL_RECT, 100, 0.5f, 0.5f);
  }

  SpriteGeometry withDrawings(List<Texture> drawings) {
    if (drawings.isEmpty()) {
      throw Require.refusal("the drawings", "one or more", "none");
    }
    Texture first = drawings.get(0);
    for (Texture other : drawings) {
      if (other.width() != first.width() || other.height() != first.height()) {
        throw Require.refusal(
            "each drawing",
            first.width() + " x " + first.height() + " like the first",
            other.width() + " x " + other.height());
      }
    }
    return new SpriteGeometry(List.copyOf(drawings), shape, pixelsPerUnit, pivotX, pivotY);
  }

  SpriteGeometry withShape(MeshShape shape) {
    return new SpriteGeometry(drawings, shape, pixelsPerUnit, pivotX, pivotY);
  }

  /** The same triangles, at another scale or about another pivot. */
  SpriteGeometry withPlacement(float pixelsPerUnit, float pivotX, float pivotY) {
    SpriteGeometry other = new SpriteGeometry(drawings, shape, pixelsPerUnit, pivotX, pivotY);
    other.triangles = triangles;
    return other;
  }

  Mesh mesh() {
    if (mesh == null) {
      if (triangles.get() == null) {
        triangles.set(shape.triangulate(overlaid()));
      }
      mesh = toUnits(triangles.get());
    }
    return mesh;
  }

  /** An image that is visible wherever any drawing is. */
  private Texture overlaid() {
    Texture union = texture;
    for (Texture drawing : drawings.subList(1, drawings.size())) {
      int[] texels = union.texels();
      int[] more = drawing.texels();
      Arrays.setAll(texels, i -> texels[i] | more[i]);
      union = union.withTexels(union.width(), union.height(), texels);
    }
    return union;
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
