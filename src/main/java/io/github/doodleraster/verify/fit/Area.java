package io.github.doodleraster.verify.fit;

import java.util.ArrayList;
import java.util.List;

/**
 * A rectangle of pixels, counted from the picture's top left.
 *
 * @param left its first column
 * @param top its first row
 * @param width how many columns it has
 * @param height how many rows it has
 */
public record Area(int left, int top, int width, int height) {
  /** The pixels of this area that a box touches. */
  Area clip(double x0, double y0, double x1, double y1) {
    int x = (int) Math.max(left, x0);
    int y = (int) Math.max(top, y0);
    int right = (int) Math.min(left + width, x1 + 1);
    int bottom = (int) Math.min(top + height, y1 + 1);
    return right > x && bottom > y ? new Area(x, y, right - x, bottom - y) : new Area(x, y, 0, 0);
  }

  boolean overlaps(Area other) {
    return Math.max(left, other.left) < Math.min(left + width, other.left + other.width)
        && Math.max(top, other.top) < Math.min(top + height, other.top + other.height);
  }

  /** How many pixels are in both areas. */
  long shared(Area other) {
    Area both =
        clip(other.left, other.top, other.left + other.width - 1, other.top + other.height - 1);
    return (long) both.width * both.height;
  }

  Area union(Area other) {
    int x = Math.min(left, other.left);
    int y = Math.min(top, other.top);
    int right = Math.max(left + width, other.left + other.width);
    return new Area(x, y, right - x, Math.max(top + height, other.top + other.height) - y);
  }

  /** One pixel of this area, by its number in reading order. */
  Area pixel(int number) {
    return new Area(left + number % width, top + number / width, 1, 1);
  }

  /** How far apart two areas' centres are along both axes together, in half pixels. */
  int distance(Area other) {
    return Math.abs(2 * (left - other.left) + width - other.width)
        + Math.abs(2 * (top - other.top) + height - other.height);
  }

  /** Cuts this area into squares, and returns those that overlap a part of it. */
  List<Area> tiles(int side, Area part) {
    List<Area> tiles = new ArrayList<>();
    for (int y = part.top - (part.top - top) % side; y < part.top + part.height; y += side) {
      for (int x = part.left - (part.left - left) % side; x < part.left + part.width; x += side) {
        tiles.add(clip(x, y, x + side - 1, y + side - 1));
      }
    }
    return tiles;
  }
}
