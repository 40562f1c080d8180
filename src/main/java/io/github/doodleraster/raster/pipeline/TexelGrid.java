package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Lanes;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.TexelSource;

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

  private static final int KIND_MASK = (1 << BILINEAR_SHIFT) - 1;

  /** The kind that allows no shortcut. */
  private static final int UNSURE = (1 << SHOWS) | (1 << MIXED);

  /** In texels, more than any sampler's rounding moves a position. */
  private static final double ROUNDING = 1 / 32.0;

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

  /** For a mipmap, what {@link #kindsDownTo} found with it as the last level. */
  private volatile byte[] chainKinds;

  private TexelGrid(TexelSource texture) {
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
      vs[i] = (pixels[i] << PixelList.PIXEL_BITS) | ((v & 255) << 8) | (u & 255);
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
   * For each bilinear cell of the first level, the {@link #kinds} of a sample that may read any
   * level down to the last.
   */
  static byte[] kindsDownTo(TexelGrid[] levels, int last) {
    byte[] kinds = last == 0 ? levels[0].kinds : levels[last].chainKinds;
    return kinds != null ? kinds : levels[last].findChainKinds(levels, last);
  }

  private synchronized byte[] findChainKinds(TexelGrid[] levels, int last) {
    if (chainKinds == null) {
      byte[] wide = levels[0].kinds.clone();
      // The coarsest level leaves the fewest cells to look at again.
      for (int level = last; level > 0; level--) {
        levels[0].allowFor(levels[level], wide);
      }
      chainKinds = wide;
    }
    return chainKinds;
  }

  /** Leaves a cell transparent, opaque or unmixed only if the mipmap's cells over it are too. */
  private void allowFor(TexelGrid mipmap, byte[] wide) {
    int[] columns = cellsOver(stride, mipmap.stride);
    int[] lines = cellsOver(rows, mipmap.rows);
    for (int row = 0, cell = 0; row < rows; row++) {
      for (int column = 0; column < stride; column++, cell++) {
        int kind = (wide[cell] >> BILINEAR_SHIFT) & KIND_MASK;
        for (int y = lines[2 * row]; y <= lines[2 * row + 1] && kind != UNSURE; y++) {
          for (int x = columns[2 * column]; x <= columns[2 * column + 1]; x++) {
            int over = y * mipmap.stride + x;
            int its = (mipmap.kinds[over] >> BILINEAR_SHIFT) & KIND_MASK;
            if (its != kind || its != 0 && mipmap.texels[over] != texels[cell]) {
              kind = UNSURE | (kind & its);
            }
          }
        }
        wide[cell] = (byte) (kind << BILINEAR_SHIFT);
      }
    }
  }

  /** For each cell along an axis, the first and the last of a mipmap's cells that overlap it. */
  private static int[] cellsOver(int cells, int itsCells) {
    double scale = (itsCells - 2.0 * BORDER) / (cells - 2 * BORDER);
    int[] ends = new int[2 * cells];
    for (int i = 0; i < ends.length; i++) {
      // A cell runs from its texel's centre to the next one's.
      double position = (i / 2 + i % 2 - BORDER + 0.5) * scale - 0.5 + BORDER;
      ends[i] = Math.min(itsCells - 2, (int) (position + (i % 2 == 0 ? -ROUNDING : ROUNDING)));
    }
    return ends;
  }

  /** Whether every texel of a square, given by its least corner and its side, looks the same. */
  boolean isFlat(int index, int side) {
    return flatSides[index] >= side;
  }

  /** The side of a square from a texel in which all are equal, even in colours that do not show. */
  int equalSide(int index) {
    return colorsTransparent && (texels[index] >>> 24) == 0 ? 1 : flatSides[index];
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
      colorsTransparent |= (t >>> 24) == 0 && t != 0;
      boolean same = t == right && t == above && t == across;
      kinds[i] =
          (byte)
              (kind(t >>> 24, t >>> 24, true) | (kind(anyAlpha, allAlpha, same) << BILINEAR_SHIFT));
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
    return (shows << SHOWS) | (opaque << OPAQUE) | ((same ? shows - opaque : shows) << MIXED);
  }
}
