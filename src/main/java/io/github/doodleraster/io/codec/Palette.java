package io.github.doodleraster.io.codec;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * Chooses a GIF's colours. If the images have few enough, these are exactly theirs. Otherwise the
 * cluster of colours with the greatest squared error is split at its mean, again and again.
 */
final class Palette {
  /** One of a GIF's 256 indices means transparent. */
  private static final int SIZE = 255;

  /** Once this many colours are known, new ones are counted at 5 bits a channel. */
  private static final int EXACT_COLORS = 1 << 15;

  /** So many equal pixels in a row are a flat area, whose colour is kept exact past that limit. */
  private static final int FLAT_RUN = 8;

  /** Fainter pixels are seldom shown, and their colours are mostly rounding error. */
  private static final int MIN_ALPHA = 16;

  private Palette() {}

  /** From 1 to 255 colours as {@code 0xRRGGBB}, for images of {@code 0xAARRGGBB} pixels. */
  static int[] of(List<int[]> images) {
    List<ColorCount> colors = histogram(images, MIN_ALPHA);
    if (colors.isEmpty()) {
      colors = histogram(images, 1);
    }
    if (colors.isEmpty()) {
      return new int[1];
    }
    PriorityQueue<Cluster> clusters =
        new PriorityQueue<>(Comparator.comparingDouble(g -> -g.squaredError));
    clusters.add(new Cluster(colors));
    while (clusters.size() < Math.min(SIZE, colors.size())) {
      clusters.addAll(clusters.remove().split());
    }
    return clusters.stream().mapToInt(Cluster::color).sorted().toArray();
  }

  private static List<ColorCount> histogram(List<int[]> images, int leastAlpha) {
    Map<Integer, long[]> counts = new HashMap<>();
    for (int[] image : images) {
      for (int start = 0, end = 0; start < image.length; start = end) {
        while (end < image.length && image[end] == image[start]) {
          end++;
        }
        if ((image[start] >>> 24) >= leastAlpha) {
          int rgb = image[start] & 0xffffff;
          int maxColors = end - start >= FLAT_RUN ? 4 * EXACT_COLORS : EXACT_COLORS;
          boolean exact = counts.size() < maxColors || counts.containsKey(rgb);
          counts.computeIfAbsent(exact ? rgb : (rgb & 0xf8f8f8) | 0x040404, k -> new long[1])[0] +=
              end - start;
        }
      }
    }
    return counts.keySet().stream().sorted().map(c -> new ColorCount(c, counts.get(c)[0])).toList();
  }

  private record ColorCount(int rgb, long pixels) {
    int channel(int axis) {
      return (rgb >> (8 * axis)) & 255;
    }

    /** The square root keeps wide areas from taking every entry away from small details. */
    double weight() {
      return Math.sqrt(pixels);
    }
  }

  private static final class Cluster {
    private final List<ColorCount> colors;
    private final double[] mean = new double[3];
    private double squaredError;
    private int splitAxis;

    Cluster(List<ColorCount> colors) {
      this.colors = colors;
      double largest = 0;
      for (int axis = 0; axis < 3; axis++) {
        double weight = 0;
        for (ColorCount color : colors) {
          weight += color.weight();
          mean[axis] += color.weight() * color.channel(axis);
        }
        mean[axis] /= weight;
        double squares = 0;
        for (ColorCount color : colors) {
          double offset = color.channel(axis) - mean[axis];
          squares += color.weight() * offset * offset;
        }
        squaredError += squares;
        if (squares > largest) {
          largest = squares;
          splitAxis = axis;
        }
      }
    }

    List<Cluster> split() {
      List<ColorCount> low = new ArrayList<>();
      List<ColorCount> high = new ArrayList<>();
      for (ColorCount color : colors) {
        (color.channel(splitAxis) < mean[splitAxis] ? low : high).add(color);
      }
      return List.of(new Cluster(low), new Cluster(high));
    }

    /** The mean, unless one colour has most of the pixels: a flat area stays exact. */
    int color() {
      long pixels = colors.stream().mapToLong(ColorCount::pixels).sum();
      for (ColorCount color : colors) {
        if (2 * color.pixels > pixels) {
          return color.rgb;
        }
      }
      return (int) ((Math.round(mean[2]) << 16) | (Math.round(mean[1]) << 8) | Math.round(mean[0]));
    }
  }
}
