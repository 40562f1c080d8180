package io.github.doodleraster.verify.bounds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A range for each of four channels or attributes. Colours are in the order blue, green, red,
 * alpha.
 */
final class Box {
  static final int ALPHA = 3;

  /** More alternatives than this are merged, which keeps deep piles of layers quick. */
  private static final int MOST_ALTERNATIVES = 8;

  final double[] low = new double[4];
  final double[] high = new double[4];

  /** A box that holds nothing. */
  Box() {
    Arrays.fill(low, Double.POSITIVE_INFINITY);
    Arrays.fill(high, Double.NEGATIVE_INFINITY);
  }

  /** Every colour from 0 to 1. */
  static Box anyColor() {
    Box any = new Box();
    Arrays.fill(any.low, 0);
    Arrays.fill(any.high, 1);
    return any;
  }

  /** A range for the first channel alone. */
  static Box of(double least, double most) {
    Box box = new Box();
    box.add(0, least);
    box.add(0, most);
    return box;
  }

  /** The first channel alone. */
  Box first() {
    return of(low[0], high[0]);
  }

  double end(int channel, boolean isHigh) {
    return isHigh ? high[channel] : low[channel];
  }

  double middle(int channel) {
    return (low[channel] + high[channel]) / 2;
  }

  void add(int channel, double value) {
    low[channel] = value < low[channel] ? value : low[channel];
    high[channel] = value > high[channel] ? value : high[channel];
  }

  void widen(int channel, double by) {
    low[channel] -= by;
    high[channel] += by;
  }

  /** Widens a channel, and keeps the whole numbers in it. */
  void widenToWhole(int channel, double by) {
    low[channel] = Math.ceil(low[channel] - by);
    high[channel] = Math.floor(high[channel] + by);
  }

  void clamp(int channel, double least, double most) {
    low[channel] = low[channel] > least ? Math.min(most, low[channel]) : least;
    high[channel] = high[channel] < most ? Math.max(least, high[channel]) : most;
  }

  /** The least box that holds both. Null holds nothing. */
  static Box union(Box a, Box b) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    Box union = new Box();
    for (int c = 0; c < 4; c++) {
      union.low[c] = Math.min(a.low[c], b.low[c]);
      union.high[c] = Math.max(a.high[c], b.high[c]);
    }
    return union;
  }

  /** The least box that holds all of some. */
  static Box hull(List<Box> boxes) {
    return boxes.stream().reduce(Box::union).orElseThrow();
  }

  /** The alternatives of two lists together, less those that another holds. */
  static List<Box> either(List<Box> some, List<Box> more) {
    if (some.isEmpty() && more.size() <= 1 || more.isEmpty()) {
      return some.isEmpty() ? more : some;
    }
    List<Box> all = new ArrayList<>(some);
    for (Box box : more) {
      if (all.stream().noneMatch(other -> other.holds(box))) {
        all.removeIf(box::holds);
        all.add(box);
      }
    }
    return all.size() > MOST_ALTERNATIVES ? List.of(hull(all)) : all;
  }

  private boolean holds(Box other) {
    boolean holds = true;
    for (int c = 0; c < 4; c++) {
      holds &= low[c] <= other.low[c] && high[c] >= other.high[c];
    }
    return holds;
  }

  /** A box of whole levels. */
  Bounds.Range toRange() {
    return new Bounds.Range(pack(low), pack(high));
  }

  private static int pack(double[] levels) {
    return ((int) levels[3] << 24)
        | ((int) levels[2] << 16)
        | ((int) levels[1] << 8)
        | (int) levels[0];
  }
}
