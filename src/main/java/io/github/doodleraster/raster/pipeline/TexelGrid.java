package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Lanes;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.TexelSource;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A texture laid out for loops that neither clamp nor wrap: one period of it, with row 0 at v = 0,
 * inside a border of the texels that lie beyond. It also knows where it is empty, opaque or flat.
 */
public final class TexelGrid {
  /** The bit of a kind that says that a sample there shows. */
  public static final int SHOWS = 0;

  /** The bit that says that it is opaque. */
  public static final int OPAQUE = 1;

  /** The bit that says that it shows, but is not simply the opaque texel itself. */
  public static final int MIXED = 2;

  /** Texels added on each side. */
  static final int BORDER = 4;

  /** The longest period that gets a grid: half of what {@link PixelList#MAX_POSITION} allows. */
  private static final int MAX_SIDE = 8192;

  /** A bilinear sample also reads the next texel along u and along v, so it has bits of its own. */
  private static final int BILINEAR_SHIFT = 3;

  /** A row at a time. A fragment's cell is the index here of the first texel that it reads. */
  public final int[] texels;

  /** For each cell, the bits {@link #SHOWS}, {@link #OPAQUE} and {@link #MIXED} of each filter. */
  final byte[] kinds;

  final int stride;
  final int rows;

  /** Whether some texel of alpha 0 is not black. */
  boolean colorsTransparent;

  /** The side of the largest square of one look, toward greater u and v, from each texel. */
  private final byte[] flatSides;

  private final boolean clamps;
  private final Map<Integer, byte[]> widerKinds = new ConcurrentHashMap<>();

  private TexelGrid(TexelSource texture) {
    clamps = texture.wrapU() == Wrap.CLAMP && texture.wrapV() == Wrap.CLAMP;
    stride = texture.period(true) + 2 * BORDER;
    rows = texture.period(false) + 2 * BORDER;
    texels = new int[stride * rows];
    kinds = new byte[texels.length];
    flatSides = new byte[texels.length];
  }

  /** The grid of a texture; null if it is too large. */
  public static TexelGrid of(TexelSource texture) {
    if (Math.max(texture.period(true), texture.period(false)) > MAX_SIDE) {
      return null;
    }
    TexelGrid grid = new TexelGrid(texture);
    for (int row = grid.rows - 1; row >= 0; row--) {
      int source = texture.imageRow(Sampler.wrap(row - BORDER, texture.height(), texture.wrapV()));
      grid.copyRow(texture, source * texture.width(), row * grid.stride);
      if (row < grid.rows - 1) {
        grid.classifyRow(row * grid.stride);
      }
    }
    return grid;
  }

  /** Where the bits for a filter start in each of the {@link #kinds}. */
  public static int kindShift(Filter filter) {
    return filter == Filter.NEAREST ? 0 : BILINEAR_SHIFT;
  }

  /** Turns positions into what {@link Pipeline#locate} leaves, for a grid of this stride. */
  static void toCells(PixelList f, int stride) {
    int[] pixels = f.pixels;
    int[] us = f.alongU;
    int[] vs = f.alongV;
    int size = f.size;
    int offset = (BORDER - (Lanes.ROUND_BITS >> 8)) * (stride + 1);
    for (int i = 0; i < size; i++) {
      int u = us[i];
      int v = vs[i];
      us[i] = (v >> 8) * stride + (u >> 8) + offset;
      vs[i] = pixels[i] << PixelList.PIXEL_BITS | (v & 255) << 8 | u & 255;
    }
  }

  /** Gives a range of a batch the texels that a filter reads at a range of cells. */
  void gather(Filter filter, int[] cells, int from, Batch batch, int to, int count) {
    int[] texels = this.texels;
    int stride = this.stride;
    int[] t00 = batch.texels00;
    int[] t10 = batch.texels10;
    int[] t01 = batch.texels01;
    int[] t11 = batch.texels11;
    int shift = from - to;
    int end = to + count;
    if (filter == Filter.NEAREST) {
      for (int i = to; i < end; i++) {
        t00[i] = texels[cells[i + shift]];
      }
      return;
    }
    for (int i = to; i < end; i++) {
      int cell = cells[i + shift];
      t00[i] = texels[cell];
      t10[i] = texels[cell + 1];
      t01[i] = texels[cell + stride];
      t11[i] = texels[cell + stride + 1];
    }
  }

  /**
   * The {@link #kinds} of samples that may read up to so many texels around their cell, as those
   * from mipmaps do. Such a sample is transparent or opaque only if all of those texels are.
   */
  byte[] kindsWithin(int reach) {
    byte[] known = widerKinds.get(reach);
    return known != null ? known : widerKinds.computeIfAbsent(reach, this::widen);
  }

  private byte[] widen(int reach) {
    byte[] wide = new byte[texels.length];
    // For each texel, how far it is to one whose alpha differs; 0 if it is translucent.
    int[] distances = new int[texels.length];
    for (int pass = 0; pass < 2; pass++) {
      int step = pass == 0 ? 1 : -1;
      for (int n = 0, i = pass * (texels.length - 1); n < texels.length; n++, i += step) {
        int alpha = texels[i] >>> 24;
        int least = pass == 1 ? distances[i] : alpha == 0 || alpha == 255 ? reach : 0;
        for (int k = 0; k < 4 && least > 0; k++) {
          int column = i % stride - step * (k == 3 ? 1 : k - 1);
          int row = i / stride - step * (k == 3 ? 0 : 1);
          boolean isOff = column < 0 || column >= stride || row < 0 || row >= rows;
          int other = row * stride + column;
          least =
              Math.min(
                  least,
                  isOff
                      ? clamps ? reach : 0
                      : texels[other] >>> 24 == alpha ? distances[other] + 1 : 0);
        }
        distances[i] = least;
      }
    }
    for (int i = 0; i < wide.length; i++) {
      int alpha = texels[i] >>> 24;
      int kind = distances[i] < reach ? kind(255, 0, false) : kind(alpha, alpha, false);
      wide[i] = (byte) (kind | kind << BILINEAR_SHIFT);
    }
    return wide;
  }

  /** Whether every texel of a square, given by its least corner and its side, looks the same. */
  boolean isFlat(int index, int side) {
    return flatSides[index] >= side;
  }

  private void copyRow(TexelSource texture, int from, int to) {
    int[] argb = texture.argb();
    int width = texture.width();
    System.arraycopy(argb, from, texels, to + BORDER, width);
    for (int i = 0; i < stride; i += i == BORDER - 1 ? width + 1 : 1) {
      texels[to + i] = argb[from + Sampler.wrap(i - BORDER, width, texture.wrapU())];
    }
  }

  private void classifyRow(int start) {
    for (int i = start + stride - 2; i >= start; i--) {
      int t = texels[i];
      int right = texels[i + 1];
      int above = texels[i + stride];
      int across = texels[i + stride + 1];
      int anyAlpha = (t | right | above | across) >>> 24;
      int allAlpha = (t & right & above & across) >>> 24;
      colorsTransparent |= t >>> 24 == 0 && t != 0;
      boolean same = t == right && t == above && t == across;
      kinds[i] =
          (byte)
              (kind(t >>> 24, t >>> 24, true) | kind(anyAlpha, allAlpha, same) << BILINEAR_SHIFT);
      int side = 1;
      if (anyAlpha == 0 || same) {
        side +=
            Math.min(flatSides[i + 1], Math.min(flatSides[i + stride], flatSides[i + stride + 1]));
      }
      flatSides[i] = (byte) Math.min(side, Byte.MAX_VALUE);
    }
  }

  private static int kind(int anyAlpha, int allAlpha, boolean same) {
    int shows = anyAlpha != 0 ? 1 : 0;
    int opaque = allAlpha == 255 ? 1 : 0;
    return shows << SHOWS | opaque << OPAQUE | (same ? shows - opaque : shows) << MIXED;
  }
}
