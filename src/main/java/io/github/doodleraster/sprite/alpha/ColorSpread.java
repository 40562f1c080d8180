package io.github.doodleraster.sprite.alpha;

import io.github.doodleraster.raster.Texture;

/**
 * Spreads visible colours into transparent texels, ring by ring. Each texel takes the mean colour
 * of its neighbours in earlier rings, and is visited a fixed number of times.
 */
public final class ColorSpread {
  private static final byte UNSEEN = 0;
  private static final byte QUEUED = 1;
  private static final byte COLORED = 2;

  private final int width;
  private final int height;
  private final int[] argb;
  private final byte[] state;
  private final int[] queue;
  private int queued;

  private ColorSpread(int width, int height, int[] argb, int transparent) {
    this.width = width;
    this.height = height;
    this.argb = argb;
    this.state = new byte[argb.length];
    this.queue = new int[transparent];
  }

  /** The texture with new colours where alpha is 0; itself if that is nowhere or everywhere. */
  public static Texture of(Texture texture) {
    int[] argb = texture.texels();
    int transparent = 0;
    for (int texel : argb) {
      transparent += (texel >>> 24) == 0 ? 1 : 0;
    }
    if (transparent == 0 || transparent == argb.length) {
      return texture;
    }
    new ColorSpread(texture.width(), texture.height(), argb, transparent).spread();
    return texture.withTexels(texture.width(), texture.height(), argb);
  }

  private void spread() {
    for (int i = 0; i < argb.length; i++) {
      state[i] = (argb[i] >>> 24) == 0 ? UNSEEN : COLORED;
    }
    for (int i = 0; i < argb.length; i++) {
      if (state[i] == COLORED) {
        queueNeighbors(i);
      }
    }
    for (int start = 0; start < queued; ) {
      int end = queued;
      for (int i = start; i < end; i++) {
        argb[queue[i]] = meanOfNeighbors(queue[i]);
      }
      for (; start < end; start++) {
        state[queue[start]] = COLORED;
        queueNeighbors(queue[start]);
      }
    }
  }

  private void queueNeighbors(int texel) {
    int row = texel / width;
    int column = texel - row * width;
    for (int y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
      for (int x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
        if (state[y * width + x] == UNSEEN) {
          state[y * width + x] = QUEUED;
          queue[queued++] = y * width + x;
        }
      }
    }
  }

  private int meanOfNeighbors(int texel) {
    int row = texel / width;
    int column = texel - row * width;
    int red = 0;
    int green = 0;
    int blue = 0;
    int count = 0;
    for (int y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
      for (int x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
        if (state[y * width + x] == COLORED) {
          int color = argb[y * width + x];
          red += (color >> 16) & 255;
          green += (color >> 8) & 255;
          blue += color & 255;
          count++;
        }
      }
    }
    int half = count / 2;
    return (((red + half) / count) << 16)
        | (((green + half) / count) << 8)
        | ((blue + half) / count);
  }
}
