package io.github.doodleraster.trial;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Scenes as people who test a 2D game would draw them. */
final class OrdinaryScenes {
  /** The size of a pixel in the world. */
  static final float PIXEL = 0.01f;

  private static final float LEAST_WOBBLE = 2 * PIXEL;
  private static final float MOST_WOBBLE = 8 * PIXEL;
  private static final float[] SNAPS = {0.1f, 0.125f, 0.2f, 0.2f, 0.25f};

  private final Random random;
  private final int width;
  private final int height;

  private OrdinaryScenes(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    width = 8 * random.nextInt(20, 41);
    height = 8 * random.nextInt(15, 31);
  }

  static Scene of(long seed) throws IOException {
    return new OrdinaryScenes(seed).scene();
  }

  private Scene scene() throws IOException {
    Blend blend = oneIn(3) ? Blend.STRAIGHT : Blend.PREMULTIPLIED;
    Material material = oneIn(2) ? Material.DEFAULT : Material.DIFFUSE;
    float snap = SNAPS[random.nextInt(SNAPS.length)];
    int count = random.nextInt(1, 6);
    List<Sprite> sprites = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      sprites.add(colored(placed(wobbling(snap))).withBlend(blend).withMaterial(material));
    }
    return Scene.of(width, height)
        .withCamera(Camera.orthographic(height * PIXEL / 2))
        .withSprites(sprites)
        .withClear(oneIn(3) ? Rgba.TRANSPARENT : color(0.1f))
        .withTime(oneIn(10) ? 0 : random.nextFloat(oneIn(2) ? 10 : 240));
  }

  /** A sprite at the origin. Images and meshes are tried until one has room for a wobble. */
  private Sprite wobbling(float snap) throws IOException {
    int kind = random.nextInt(4);
    float scaleX = oneIn(4) ? random.nextFloat(0.75f, 1.25f) : 1;
    float scaleY = oneIn(4) ? random.nextFloat(0.75f, 1.25f) : scaleX;
    while (true) {
      Texture texture = Art.pick(random);
      float zoom = zoom(texture);
      Sprite sprite =
          Sprite.of(texture)
              .withFilter(oneIn(2) ? Filter.NEAREST : Filter.BILINEAR)
              .withPixelsPerUnit(1 / (zoom * PIXEL))
              .withScale(scaleX, scaleY)
              .withMesh(shape(kind, texture, zoom));
      float least = LEAST_WOBBLE / Math.min(scaleX, scaleY);
      float most = Math.min(MOST_WOBBLE / Math.max(scaleX, scaleY), foldingScale(sprite.mesh()));
      if (least < most) {
        return sprite.withDoodle(Doodle.of(random.nextFloat(least, most), snap));
      }
    }
  }

  /** Pixels a texel. Small art is often enlarged by a whole number. */
  private float zoom(Texture texture) {
    float pixels = random.nextFloat(48, 0.8f * Math.min(width, height));
    float zoom = pixels / Math.max(texture.width(), texture.height());
    return zoom > 1 && oneIn(2) ? (int) zoom : zoom;
  }

  private MeshShape shape(int kind, Texture texture, float zoom) {
    float spacing = random.nextFloat(10, 32) / zoom;
    int columns = Math.max(2, Math.round(texture.width() / spacing));
    int rows = Math.max(2, Math.round(texture.height() / spacing));
    return switch (kind) {
      case 0 -> MeshShape.FULL_RECT;
      case 1 -> MeshShape.tight(random.nextInt(1, 5), random.nextFloat(0.5f), Math.max(2, spacing));
      default -> MeshShape.grid(columns, rows);
    };
  }

  /**
   * A noise scale below which no triangle turns over. A vertex moves by at most half a diagonal of
   * that scale, and so does the edge across from it.
   */
  private static float foldingScale(Mesh mesh) {
    float[] xyz = mesh.positions();
    int[] indices = mesh.indices();
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < indices.length; i++) {
      int first = i - i % 3;
      int apex = 3 * indices[i];
      int from = 3 * indices[first + (i + 1) % 3];
      int to = 3 * indices[first + (i + 2) % 3];
      double dx = xyz[to] - xyz[from];
      double dy = xyz[to + 1] - xyz[from + 1];
      double cross = dx * (xyz[apex + 1] - xyz[from + 1]) - dy * (xyz[apex] - xyz[from]);
      lowest = Math.min(lowest, Math.abs(cross) / StrictMath.hypot(dx, dy));
    }
    return (float) (lowest / Math.sqrt(2));
  }

  private Sprite placed(Sprite sprite) {
    float x = width * random.nextFloat(-0.35f, 0.35f);
    float y = height * random.nextFloat(-0.3f, 0.3f);
    if (oneIn(2)) {
      x = Math.round(x);
      y = Math.round(y);
    }
    return sprite
        .withPosition(x * PIXEL, y * PIXEL, 0)
        .withRotation(oneIn(3) ? random.nextFloat(-60, 60) : 0)
        .withFlip(oneIn(4), oneIn(10));
  }

  private Sprite colored(Sprite sprite) {
    Rgba tint = oneIn(3) ? color(0.5f) : Rgba.WHITE;
    float alpha = oneIn(4) ? random.nextFloat(0.4f, 0.9f) : 1;
    return sprite.withTint(Rgba.of(tint.r(), tint.g(), tint.b(), alpha));
  }

  private Rgba color(float least) {
    return Rgba.of(
        random.nextFloat(least, 1), random.nextFloat(least, 1), random.nextFloat(least, 1));
  }

  private boolean oneIn(int count) {
    return random.nextInt(count) == 0;
  }
}
