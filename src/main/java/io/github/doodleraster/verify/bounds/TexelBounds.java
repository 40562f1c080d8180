package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Srgb;
import io.github.doodleraster.gpu.rules.TexelSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * The colours that a sample of one image may give, when its coordinates are known only within a
 * range.
 */
final class TexelBounds {

  /** Past this many texels a side, a sample may be anything. */
  private static final int WIDEST = 128;

  /** Past this many texels, width and height together, fractions of one are not worth the time. */
  private static final int FINE = 6;

  private final TexelSource texture;

  /** The texel at a column and a row. */
  private final IntBinaryOperator texels;

  private final Tolerance tolerance;
  private final boolean linear;
  private Box colors = new Box();

  /** The bounds of one sample. */
  TexelBounds(TexelSource texture, IntBinaryOperator texels, Tolerance tolerance) {
    this.texels = texels;
    this.texture = texture;
    this.tolerance = tolerance;
    linear = texture.colorSpace() == ColorSpace.LINEAR;
  }

  /** The alternatives for ranges of u and v, as straight colour from 0 to 1. */
  List<Box> sample(Box uv) {
    boolean nearest = texture.filter() == Filter.NEAREST;
    Box places = new Box();
    for (int axis = 0; axis < 2; axis++) {
      int size = axis == 0 ? texture.width() : texture.height();
      places.add(axis, uv.low[axis] * size - (nearest ? 0 : 0.5));
      places.add(axis, uv.high[axis] * size - (nearest ? 0 : 0.5));
      places.widen(axis, tolerance.subTexelStep());
    }
    double wide = places.high[0] - places.low[0];
    double high = places.high[1] - places.low[1];
    double far = Math.abs(places.low[0]) + Math.abs(places.low[1]);
    if (!(wide < WIDEST && high < WIDEST && far < (1 << 24))) {
      return List.of(Box.anyColor());
    }
    if (nearest && wide + high <= FINE) {
      return eachTexel(places);
    }
    if (wide + high > FINE) {
      addWhole(places, nearest ? 0 : 1);
      return List.of(rounded(nearest ? 0 : Tolerance.FILTER_LEVELS));
    }
    boolean isFaulty = tolerance.kind() != Tolerance.Kind.TIGHT && TileCacheFault.mayOccur(texture);
    List<Box> first = List.of(filtered(places, isFaulty));
    return isFaulty && !tolerance.allowsMatch()
        ? Box.either(first, List.of(filtered(places, false)))
        : first;
  }

  /** The nearest filter gives one texel or another, and nothing between. */
  private List<Box> eachTexel(Box places) {
    List<Box> each = new ArrayList<>();
    for (int t = floor(places.low[1]); t <= floor(places.high[1]); t++) {
      for (int s = floor(places.low[0]); s <= floor(places.high[0]); s++) {
        colors = new Box();
        for (int c = 0; c < 4; c++) {
          colors.add(c, value(texels.applyAsInt(column(s), row(t)), c));
        }
        each.add(rounded(0));
      }
    }
    return Box.either(List.of(), each);
  }

  /** The colours so far, with the errors of mixing and of decoding them. */
  private Box rounded(double mixingLevels) {
    for (int c = 0; c < 4; c++) {
      if (colors.low[c] < colors.high[c]) {
        colors.widen(c, mixingLevels / 255);
      }
      if (linear && c != Box.ALPHA) {
        widenByLevels(colors, c, Tolerance.DECODING_LEVELS, ColorSpace.LINEAR);
      }
      colors.clamp(c, 0, 1);
    }
    return colors;
  }

  /** Widens a channel by so many levels of its texture. Those of sRGB grow with the light. */
  static void widenByLevels(Box colors, int c, double levels, ColorSpace space) {
    int above = Math.min(255, Srgb.encode((float) colors.high[c]) + 1);
    boolean srgb = space == ColorSpace.LINEAR && c != Box.ALPHA;
    colors.widen(c, levels * (srgb ? Srgb.decode(above) - Srgb.decode(above - 1) : 1.0 / 255));
  }

  /** Adds every texel of a rectangle, and of so many more columns and rows. */
  private void addWhole(Box places, int more) {
    int left = floor(places.low[0]);
    int[] columns = new int[floor(places.high[0]) + more - left + 1];
    Arrays.setAll(columns, i -> column(left + i));
    int[] least = {255, 255, 255, 255};
    int[] most = new int[4];
    int previous = ~texels.applyAsInt(columns[0], row(floor(places.low[1])));
    for (int t = floor(places.low[1]); t <= floor(places.high[1]) + more; t++) {
      int row = row(t);
      for (int column : columns) {
        int texel = texels.applyAsInt(column, row);
        for (int c = 0; c < 4 && texel != previous; c++) {
          least[c] = Math.min(least[c], (texel >>> (8 * c)) & 255);
          most[c] = Math.max(most[c], (texel >>> (8 * c)) & 255);
        }
        previous = texel;
      }
    }
    for (int c = 0; c < 4; c++) {
      colors.add(c, value(least[c] << (8 * c), c));
      colors.add(c, value(most[c] << (8 * c), c));
    }
  }

  /** Between four texel centres the filter is bilinear, so it is extreme at a corner of a range. */
  private Box filtered(Box places, boolean withFault) {
    colors = new Box();
    for (int t = floor(places.low[1]); t <= floor(places.high[1]); t++) {
      for (int s = floor(places.low[0]); s <= floor(places.high[0]); s++) {
        int[] columns = {column(s), column(s + 1)};
        int[] rows = {row(t), row(t + 1)};
        int[] quad = new int[4];
        for (int i = 0; i < 4; i++) {
          quad[i] =
              withFault
                  ? TileCacheFault.texel(texture, texels, columns, rows, i)
                  : texels.applyAsInt(columns[i % 2], rows[i / 2]);
        }
        boolean flat = quad[0] == quad[1] && quad[0] == quad[2] && quad[0] == quad[3];
        for (int corner = 0; corner < (flat ? 1 : 4); corner++) {
          double across = (corner % 2 == 0 ? places.low[0] : places.high[0]) - s;
          double up = (corner / 2 == 0 ? places.low[1] : places.high[1]) - t;
          addMixed(quad, Math.max(0, Math.min(1, across)), Math.max(0, Math.min(1, up)));
        }
      }
    }
    return rounded(Tolerance.FILTER_LEVELS);
  }

  /** sRGB texels may be decoded before they are mixed, or after. */
  private void addMixed(int[] quad, double across, double up) {
    double[] weights = {(1 - across) * (1 - up), across * (1 - up), (1 - across) * up, across * up};
    for (int c = 0; c < 4; c++) {
      double decoded = 0;
      double level = 0;
      for (int i = 0; i < 4; i++) {
        decoded += value(quad[i], c) * weights[i];
        level += ((quad[i] >>> (8 * c)) & 255) * weights[i];
      }
      boolean flat = quad[0] == quad[1] && quad[0] == quad[2] && quad[0] == quad[3];
      colors.add(c, flat ? value(quad[0], c) : decoded);
      if (linear && c != Box.ALPHA && !flat) {
        colors.add(c, Srgb.decode((int) Math.rint(level)));
      }
    }
  }

  private int column(int s) {
    return Sampler.wrap(s, texture.width(), texture.wrapU());
  }

  private int row(int t) {
    return Sampler.wrap(t, texture.height(), texture.wrapV());
  }

  private double value(int texel, int channel) {
    int level = (texel >>> (8 * channel)) & 255;
    return linear && channel != Box.ALPHA ? Srgb.decode(level) : level * (1.0 / 255);
  }

  private static int floor(double places) {
    return (int) Math.floor(places);
  }
}
