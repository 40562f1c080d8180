package io.github.doodleraster.verify.pose;

import io.github.doodleraster.raster.DrawList;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** A rectangle of pixels, counted from the picture's top left. */
public record Area(int left, int top, int width, int height) {
  /** A whole frame. */
  public static Area of(DrawList list) {
    return new Area(0, 0, list.width(), list.height());
  }

  public int size() {
    return width * height;
  }

  /** The first column beyond it. */
  public int right() {
    return left + width;
  }

  /** The first row below it. */
  public int bottom() {
    return top + height;
  }

  /** The pixels of this area that a box touches. */
  public Area clip(double x0, double y0, double x1, double y1) {
    int x = (int) Math.max(left, x0);
    int y = (int) Math.max(top, y0);
    int right = (int) Math.min(right(), x1 + 1);
    int bottom = (int) Math.min(bottom(), y1 + 1);
    return right > x && bottom > y ? new Area(x, y, right - x, bottom - y) : new Area(x, y, 0, 0);
  }

  /** How many pixels are in both areas. */
  public int shared(Area other) {
    return clip(other.left, other.top, other.right() - 1, other.bottom() - 1).size();
  }

  public boolean overlaps(Area other) {
    return shared(other) > 0;
  }

  public Area union(Area other) {
    int x = Math.min(left, other.left);
    int y = Math.min(top, other.top);
    return new Area(
        x, y, Math.max(right(), other.right()) - x, Math.max(bottom(), other.bottom()) - y);
  }

  /** One pixel of this area, by its number in reading order. */
  public Area pixel(int number) {
    return new Area(left + number % width, top + number / width, 1, 1);
  }

  /**
   * The least area that holds some pixels of this frame, given by their numbers in rising order.
   */
  public Area around(IntStream pixels) {
    int[] all = pixels.toArray();
    IntSummaryStatistics columns = IntStream.of(all).map(at -> at % width).summaryStatistics();
    return all.length == 0
        ? new Area(0, 0, 0, 0)
        : clip(columns.getMin(), all[0] / width, columns.getMax(), all[all.length - 1] / width);
  }

  /** Cuts this area into squares, and returns those that overlap a part of it. */
  public List<Area> tiles(int side, Area part) {
    List<Area> tiles = new ArrayList<>();
    for (int y = part.top - (part.top - top) % side; y < part.bottom(); y += side) {
      for (int x = part.left - (part.left - left) % side; x < part.right(); x += side) {
        tiles.add(clip(x, y, x + side - 1, y + side - 1));
      }
    }
    return tiles;
  }
}
