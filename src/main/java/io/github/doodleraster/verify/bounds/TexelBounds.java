package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Srgb;
import io.github.doodleraster.gpu.rules.TexelSource;
import java.util.Arrays;

/**
 * The colours that a sample of one image may give, when its coordinates are known only within a
 * range.
 */
final class TexelBounds {
  /**
   * In tight bounds a coarse sub-texel step may move the picture by at most so many pixels: what 4
   * bits do at 4 times. At 32 times they would hide a wobble of 2 pixels.
   */
  static final double MOST_PIXELS = 0.25;

  /** Past this many texels a side, a sample may be anything. */
  private static final int WIDEST = 128;

  /** Past this many texels, width and height together, fractions of one are not worth the time. */
  private static final int FINE = 6;

  /** Two steps of filtering, each rounded to a level. */
  private static final double FILTER_ERROR = 1.0 / 255;

  private final TexelSource texture;
  private final Precision precision;
  private final Bounds.Kind kind;
  private final boolean linear;
  private final Box colors = new Box();

  /** The bounds of one sample. */
  TexelBounds(TexelSource texture, Precision precision, Bounds.Kind kind) {
    this.texture = texture;
    this.precision = precision;
    this.kind = kind;
    linear = texture.colorSpace() == ColorSpace.LINEAR;
  }

  /**
   * Straight colour from 0 to 1.
   *
   * @param uv the ranges of u and v
   * @param slack over how many pixels to each side of the pixel's centre they were taken
   */
  Box sample(Box uv, double slack) {
    boolean nearest = texture.filter() == Filter.NEAREST;
    Box texels = new Box();
    for (int axis = 0; axis < 2; axis++) {
      int size = axis == 0 ? texture.width() : texture.height();
      texels.add(axis, uv.low[axis] * size - (nearest ? 0 : 0.5));
      texels.add(axis, uv.high[axis] * size - (nearest ? 0 : 0.5));
      texels.widen(axis, step((texels.high[axis] - texels.low[axis]) / (2 * slack)));
    }
    double wide = texels.high[0] - texels.low[0];
    double high = texels.high[1] - texels.low[1];
    double far = Math.abs(texels.low[0]) + Math.abs(texels.low[1]);
    if (!(wide < WIDEST && high < WIDEST && far < 1 << 24)) {
      return Box.anyColor();
    }
    boolean faulty = kind != Bounds.Kind.TIGHT && TileCacheFault.mayOccur(texture);
    if (nearest || wide + high > FINE) {
      addWhole(texels, nearest ? 0 : 1);
    } else if (!faulty || kind != Bounds.Kind.SOFTPIPE) {
      addFiltered(texels, false);
    }
    if (faulty) {
      addFiltered(texels, true);
    }
    for (int c = 0; c < 4; c++) {
      if (!nearest && colors.low[c] < colors.high[c]) {
        colors.widen(c, FILTER_ERROR);
      }
      if (linear && c != Box.ALPHA) { // Decoding may be off by about a level.
        widenByLevels(colors, c, 1, ColorSpace.LINEAR);
      }
      colors.clamp(c, 0, 1);
    }
    return colors;
  }

  /** Widens a channel by so many levels of its texture. Those of sRGB grow with the light. */
  static void widenByLevels(Box colors, int c, double levels, ColorSpace space) {
    boolean srgb = space == ColorSpace.LINEAR && c != Box.ALPHA;
    colors.widen(
        c, levels * (srgb ? Math.sqrt(Math.max(0, colors.high[c])) * 2.3 + 0.08 : 1) / 255);
  }

  /** The error of a position, in texels. The profiles' own step is always allowed. */
  private double step(double texelsPerPixel) {
    double limit = Math.max(Precision.USUAL.subTexelStep(), MOST_PIXELS * texelsPerPixel);
    return kind == Bounds.Kind.SPECIFICATION
        ? precision.subTexelStep()
        : Math.min(precision.subTexelStep(), limit);
  }

  /** Adds every texel of a rectangle, and of so many more columns and rows. */
  private void addWhole(Box texels, int more) {
    int left = floor(texels.low[0]);
    int[] columns = new int[floor(texels.high[0]) + more - left + 1];
    Arrays.setAll(columns, i -> column(left + i));
    int[] least = {255, 255, 255, 255};
    int[] most = new int[4];
    int previous = ~texture.texel(columns[0], row(floor(texels.low[1])));
    for (int t = floor(texels.low[1]); t <= floor(texels.high[1]) + more; t++) {
      int row = row(t);
      for (int column : columns) {
        int texel = texture.texel(column, row);
        for (int c = 0; c < 4 && texel != previous; c++) {
          least[c] = Math.min(least[c], texel >>> 8 * c & 255);
          most[c] = Math.max(most[c], texel >>> 8 * c & 255);
        }
        previous = texel;
      }
    }
    for (int c = 0; c < 4; c++) {
      colors.add(c, value(least[c] << 8 * c, c));
      colors.add(c, value(most[c] << 8 * c, c));
    }
  }

  /** Between four texel centres the filter is bilinear, so it is extreme at a corner of a range. */
  private void addFiltered(Box texels, boolean withFault) {
    for (int t = floor(texels.low[1]); t <= floor(texels.high[1]); t++) {
      for (int s = floor(texels.low[0]); s <= floor(texels.high[0]); s++) {
        int[] columns = {column(s), column(s + 1)};
        int[] rows = {row(t), row(t + 1)};
        int[] quad = new int[4];
        for (int i = 0; i < 4; i++) {
          quad[i] =
              withFault
                  ? TileCacheFault.texel(texture, columns, rows, i)
                  : texture.texel(columns[i % 2], rows[i / 2]);
        }
        boolean flat = quad[0] == quad[1] && quad[0] == quad[2] && quad[0] == quad[3];
        for (int corner = 0; corner < (flat ? 1 : 4); corner++) {
          double across = (corner % 2 == 0 ? texels.low[0] : texels.high[0]) - s;
          double up = (corner / 2 == 0 ? texels.low[1] : texels.high[1]) - t;
          addMixed(quad, Math.max(0, Math.min(1, across)), Math.max(0, Math.min(1, up)));
        }
      }
    }
  }

  /** sRGB texels may be decoded before they are mixed, or after. */
  private void addMixed(int[] quad, double across, double up) {
    double[] weights = {(1 - across) * (1 - up), across * (1 - up), (1 - across) * up, across * up};
    for (int c = 0; c < 4; c++) {
      double decoded = 0;
      double level = 0;
      for (int i = 0; i < 4; i++) {
        decoded += value(quad[i], c) * weights[i];
        level += (quad[i] >>> 8 * c & 255) * weights[i];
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
    int level = texel >>> 8 * channel & 255;
    return linear && channel != Box.ALPHA ? Srgb.decode(level) : level * (1.0 / 255);
  }

  private static int floor(double texels) {
    return (int) Math.floor(texels);
  }
}
