package io.github.doodleraster.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.alpha.TexelMesh;
import io.github.doodleraster.testing.Needs;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class TightMeshTest {
  private static final int SEEDS = Integer.getInteger("doodle.seeds", 150);

  @Test
  void coversEveryVisibleTexelOnceWithNoJunction() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(31L * seed);
      Texture texture = blobs(random);
      int extrude = random.nextInt(4);
      float spacing = random.nextBoolean() ? 0 : 2 + 20 * random.nextFloat();
      MeshShape shape = MeshShape.tight(extrude, random.nextInt(5) / 4f, spacing);
      assertSound(texture, shape, extrude, "replay with seed " + seed);
    }
  }

  @Test
  void noTriangleCanFoldUnderTheDefaultDoodle() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Texture texture = blobs(new Random(31L * seed));
      if (Math.min(texture.width(), texture.height()) >= 8) {
        assertCannotFold(texture, "replay with seed " + seed);
      }
    }
  }

  @Test
  void realSpritesGetSoundMeshes() throws IOException {
    try (Stream<Path> files = Files.list(Needs.shared("sprites"))) {
      for (Path file : files.filter(f -> f.toString().endsWith(".png")).toList()) {
        Texture texture = Texture.of(ImageIO.read(file.toFile()));
        assertSound(texture, MeshShape.TIGHT, 1, file.toString());
        assertCannotFold(texture, file.toString());
      }
    }
  }

  @Test
  void leavesOutHolesAndTheSeaBetweenIslands() {
    Texture ringAndDot =
        image(200, 200, (x, y) -> Math.abs(radius(x - 100, y - 100) - 80) < 8 || x + y < 12);
    List<Polygon> triangles = triangles(MeshShape.TIGHT.triangulate(ringAndDot));
    assertThat(triangles).noneMatch(t -> t.intersects(60, 60, 80, 80));
    assertThat(triangles).noneMatch(t -> t.contains(20, 180));
    assertThat(triangles).anyMatch(t -> t.intersects(1, 198, 1, 1));
  }

  @Test
  void keepsOneFaintHairInLargeImage() {
    Texture hair = image(4096, 4096, (x, y) -> y == 500 + x / 2);
    List<Polygon> triangles = triangles(MeshShape.TIGHT.triangulate(hair));
    for (int x = 0; x < 4096; x++) {
      int column = x;
      assertThat(triangles).anyMatch(t -> t.contains(column + 0.5, 4095.5 - 500 - column / 2));
    }
    assertThat(area(triangles)).isLessThan(0.1 * 4096 * 4096);
  }

  @Test
  void extremeImagesWork() {
    Random random = new Random(1);
    Texture empty = image(40, 40, (x, y) -> false);
    assertThat(Scene.of(8, 8, Sprite.of(empty).withMesh(MeshShape.TIGHT)).render().rawPixels())
        .containsOnly(0);
    assertThat(MeshShape.TIGHT.triangulate(empty).indices()).isEmpty();
    assertThat(MeshShape.TIGHT.triangulate(image(1, 1, (x, y) -> true)).indices()).hasSize(6);
    assertThat(MeshShape.TIGHT.triangulate(image(99, 70, (x, y) -> true)).indices()).hasSize(6);
    MeshShape fine = MeshShape.tight(0, 1);
    assertSound(image(16384, 2, (x, y) -> x % 3000 < 9), fine, 0, "wide");
    assertSound(image(1, 16384, (x, y) -> y % 3000 < 9), fine, 0, "tall");
    assertSound(image(200, 200, (x, y) -> random.nextBoolean()), fine, 0, "noise");
    assertSound(image(300, 300, (x, y) -> random.nextInt(150) == 0), fine, 0, "dust");
  }

  @Test
  void detailTightensAndSpacingFills() {
    Texture disc = image(400, 400, (x, y) -> radius(x - 200, y - 200) < 150);
    List<Polygon> rough = triangles(MeshShape.tight(0, 0).triangulate(disc));
    List<Polygon> close = triangles(MeshShape.tight(0, 1).triangulate(disc));
    assertThat(close.size()).isGreaterThan(rough.size());
    assertThat(area(close)).isLessThan(area(rough)).isLessThan(1.06 * Math.PI * 150 * 150);
    double edges = 0;
    List<Polygon> filled = triangles(MeshShape.tight(1, 0.5f, 20).triangulate(disc));
    for (Polygon triangle : filled) {
      assertThat(longestEdge(triangle)).isLessThanOrEqualTo(30);
      edges += edge(triangle, 0) + edge(triangle, 1) + edge(triangle, 2);
    }
    assertThat(edges / 3 / filled.size()).isCloseTo(20, within(3.0));
  }

  @Test
  void sameImageGivesSameMesh() {
    Texture texture = image(150, 90, (x, y) -> (x / 20 + y / 30) % 3 == 0);
    TexelMesh first = MeshShape.tight(1, 0.7f, 9).triangulate(texture);
    TexelMesh second = MeshShape.tight(1, 0.7f, 9).triangulate(texture.withFilter(Filter.NEAREST));
    assertThat(second.points()).isNotEmpty().isEqualTo(first.points());
    assertThat(second.indices()).isEqualTo(first.indices());
  }

  private static void assertSound(Texture texture, MeshShape shape, int extrude, String what) {
    TexelMesh mesh = shape.triangulate(texture);
    int width = texture.width();
    int height = texture.height();
    byte[] layers = new byte[width * height];
    for (Polygon t : triangles(mesh)) {
      assertThat(area(List.of(t))).as("%s: clockwise area", what).isPositive();
      Rectangle box = t.getBounds();
      assertThat(box.x >= 0 && box.y >= 0 && box.getMaxX() <= width && box.getMaxY() <= height)
          .as("%s: inside the image", what)
          .isTrue();
      for (int y = box.y; y < box.getMaxY(); y++) {
        for (int x = box.x; x < box.getMaxX(); x++) {
          // No line through two whole points of these images passes through such a point.
          layers[y * width + x] += (byte) (t.contains(x + 0.31830988, y + 0.70710678) ? 1 : 0);
        }
      }
      assertThat(hasJunction(t, mesh.points())).as("%s: T-junction", what).isFalse();
    }
    int wrong = 0;
    for (int i = 0; i < layers.length; i++) {
      boolean bare = layers[i] == 0 && visibleNear(texture, i % width, i / width, extrude + 1);
      wrong += bare || layers[i] > 1 ? 1 : 0;
    }
    assertThat(wrong).as("%s: texels bare or covered twice", what).isZero();
  }

  private static boolean hasJunction(Polygon t, float[] points) {
    for (int i = 0; i < points.length; i += 2) {
      for (int a = 0; a < 3; a++) {
        double ax = t.xpoints[a] - points[i];
        double ay = t.ypoints[a] - points[i + 1];
        double bx = t.xpoints[(a + 1) % 3] - points[i];
        double by = t.ypoints[(a + 1) % 3] - points[i + 1];
        if (ax * by == ay * bx && ax * bx + ay * by < 0) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean visibleNear(Texture texture, int x, int y, int reach) {
    for (int j = Math.max(0, y - reach); j <= y + reach && j < texture.height(); j++) {
      for (int i = Math.max(0, x - reach); i <= x + reach && i < texture.width(); i++) {
        if (texture.texel(i, texture.height() - 1 - j) >>> 24 != 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** At 100 texels a unit, a corner and the edge across from it each move 0.75 along each axis. */
  private static void assertCannotFold(Texture texture, String what) {
    for (Polygon t : triangles(MeshShape.TIGHT.triangulate(texture))) {
      assertThat(2 * area(List.of(t)) / longestEdge(t)).as(what).isGreaterThan(1.5 * Math.sqrt(2));
    }
  }

  private static Texture blobs(Random random) {
    int width = 1 + random.nextInt(150);
    int height = 1 + random.nextInt(150);
    List<Line2D> strokes = new ArrayList<>();
    double[] radii = random.doubles(1 + random.nextInt(8)).map(r -> 0.5 + 25 * r * r * r).toArray();
    while (strokes.size() < radii.length) {
      int x = random.nextInt(width);
      int y = random.nextInt(height);
      strokes.add(
          new Line2D.Double(x, y, x + random.nextInt(-60, 60), y + random.nextInt(-60, 60)));
    }
    return image(
        width,
        height,
        (x, y) -> {
          boolean ink = false;
          for (int i = 0; i < radii.length; i++) {
            ink ^= strokes.get(i).ptSegDist(x, y) < radii[i];
          }
          return ink;
        });
  }

  private static Texture image(int width, int height, BiPredicate<Integer, Integer> visible) {
    int[] argb = new int[width * height];
    Arrays.setAll(argb, i -> visible.test(i % width, i / width) ? 0x01ffffff : 0x00ffffff);
    return Texture.of(width, height, argb);
  }

  private static List<Polygon> triangles(TexelMesh mesh) {
    List<Polygon> triangles = new ArrayList<>();
    for (int i = 0; i < mesh.indices().length; i++) {
      if (i % 3 == 0) {
        triangles.add(new Polygon());
      }
      int at = 2 * mesh.indices()[i];
      triangles.get(i / 3).addPoint((int) mesh.points()[at], (int) mesh.points()[at + 1]);
    }
    return triangles;
  }

  private static double area(List<Polygon> triangles) {
    double sum = 0;
    for (Polygon t : triangles) {
      int[] x = t.xpoints;
      int[] y = t.ypoints;
      sum += ((y[1] - y[0]) * (x[2] - x[0]) - (x[1] - x[0]) * (y[2] - y[0])) / 2.0;
    }
    return sum;
  }

  private static double longestEdge(Polygon t) {
    return Math.max(edge(t, 0), Math.max(edge(t, 1), edge(t, 2)));
  }

  private static double edge(Polygon t, int i) {
    return radius(t.xpoints[i] - t.xpoints[(i + 1) % 3], t.ypoints[i] - t.ypoints[(i + 1) % 3]);
  }

  private static double radius(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }
}
