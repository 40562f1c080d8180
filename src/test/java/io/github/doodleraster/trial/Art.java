package io.github.doodleraster.trial;

import io.github.doodleraster.raster.Texture;
import java.io.IOException;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** The sprites' images: the project's samples, and others that are painted from a seed. */
final class Art {
  private static final int OPAQUE = 0xff000000;

  private Art() {}

  static Texture pick(Random random) throws IOException {
    return switch (random.nextInt(8)) {
      case 0, 1 -> sample("cat");
      case 2, 3 -> sample("sprout");
      case 4 -> sample("robot");
      case 5 -> pixelArt(random);
      case 6 -> bricks(random);
      default -> flower(random);
    };
  }

  private static Texture sample(String name) throws IOException {
    String path = "/io/github/doodleraster/samples/" + name + ".png";
    return Texture.of(ImageIO.read(Texture.class.getResource(path)));
  }

  /** An oval of blocks in three colours, with a hard edge. */
  private static Texture pixelArt(Random random) {
    int width = 8 * random.nextInt(2, 5);
    int height = 8 * random.nextInt(2, 5);
    int[] palette = random.ints(3).toArray();
    int[] blocks = random.ints(width * height, 0, palette.length).toArray();
    return paint(
        width,
        height,
        (x, y) -> {
          double u = (2.0 * x + 1) / width - 1;
          double v = (2.0 * y + 1) / height - 1;
          return u * u + v * v > 0.9 ? 0 : OPAQUE | palette[blocks[y / 2 * width + x / 2]];
        });
  }

  /** A wall or a platform, opaque up to its border. */
  private static Texture bricks(Random random) {
    int[] colors = random.ints(7).toArray();
    return paint(
        96,
        32 * random.nextInt(1, 4),
        (x, y) -> {
          int row = y / 8;
          int along = x + 8 * (row % 2);
          boolean mortar = y % 8 == 0 || along % 16 == 0;
          return OPAQUE | (mortar ? 0x302820 : colors[(3 * row + along / 16) % colors.length]);
        });
  }

  /** Petals with rings of two colours, which fade out at the edge. */
  private static Texture flower(Random random) {
    int side = 32 * random.nextInt(2, 5);
    int petals = random.nextInt(3, 8);
    int[] colors = random.ints(2).toArray();
    double fade = random.nextDouble(0.03, 0.3);
    return paint(
        side,
        side,
        (x, y) -> {
          double u = (2.0 * x + 1) / side - 1;
          double v = (2.0 * y + 1) / side - 1;
          double edge = 0.8 + 0.15 * StrictMath.cos(petals * StrictMath.atan2(v, u));
          double depth = Math.max(0, edge - StrictMath.hypot(u, v));
          int alpha = (int) (255 * Math.min(1, depth / fade));
          return alpha << 24 | colors[(int) (6 * depth) % 2] & ~OPAQUE;
        });
  }

  private static Texture paint(int width, int height, IntBinaryOperator colorAt) {
    int[] argb = new int[width * height];
    for (int i = 0; i < argb.length; i++) {
      argb[i] = colorAt.applyAsInt(i % width, i / width);
    }
    return Texture.of(width, height, argb);
  }
}
