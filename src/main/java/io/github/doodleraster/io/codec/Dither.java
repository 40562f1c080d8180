package io.github.doodleraster.io.codec;

import java.util.Arrays;

/**
 * Ordered dithering of pixels to a GIF's indices, with one bit of alpha. The pattern is fixed to
 * the screen, since diffused error would make the whole picture crawl whenever any part of it
 * moved.
 */
final class Dither {
  /** The index of a pixel that is not shown. The palette's colours follow it. */
  static final int TRANSPARENT = 0;

  /** Bayer's 16 x 16 matrix: each of 0 to 255 once. */
  private static final int[] BAYER = bayer();

  /** How far to look, in pixels, to tell an edge from a fade. */
  private static final int RADIUS = 2;

  /** Where alpha varies by no more than this in the window, it is a fade and fully dithered. */
  private static final int FADE_RANGE = 64;

  /** Where it varies by this or more, it is an edge, which is cut cleanly at one half. */
  private static final int EDGE_RANGE = 160;

  /** Alpha below this is never shown, so that a glow has no stray dots far from it. */
  private static final int MIN_ALPHA = 6;

  /** Mixing two colours lowers the error but looks noisy. This is the weight of the noise. */
  private static final float NOISE_PENALTY = 0.25f;

  private static final int CACHE_BITS = 17;

  private final int[] palette;
  private final int[] cachedColors = new int[1 << CACHE_BITS];
  private final int[] cachedMixes = new int[1 << CACHE_BITS];

  Dither(int[] palette) {
    this.palette = palette;
    Arrays.fill(cachedColors, -1);
  }

  /** The index of each {@code 0xAARRGGBB} pixel. */
  byte[] indices(int width, int height, int[] argb) {
    byte[] indices = new byte[argb.length];
    for (int y = 0, i = 0; y < height; y++) {
      for (int x = 0; x < width; x++, i++) {
        int alpha = argb[i] >>> 24;
        int level = BAYER[((y & 15) << 4) | (x & 15)];
        if (alpha == 255
            || alpha >= MIN_ALPHA
                && alpha > alphaThreshold(level, alphaRange(argb, width, height, x, y))) {
          int mix = cachedMix(argb[i] & 0xffffff);
          indices[i] = (byte) (level < (mix >> 16) ? mix >> 8 : mix);
        }
      }
    }
    return indices;
  }

  /** The alpha to exceed: the pattern's level in a fade, and one half at an edge. */
  private static int alphaThreshold(int level, int range) {
    int softness = Math.max(0, Math.min(EDGE_RANGE - FADE_RANGE, EDGE_RANGE - range));
    return 127 + (Math.min(level, 255 - MIN_ALPHA) - 127) * softness / (EDGE_RANGE - FADE_RANGE);
  }

  private static int alphaRange(int[] argb, int width, int height, int x, int y) {
    int least = 255;
    int most = 0;
    for (int row = Math.max(0, y - RADIUS); row <= Math.min(height - 1, y + RADIUS); row++) {
      for (int col = Math.max(0, x - RADIUS); col <= Math.min(width - 1, x + RADIUS); col++) {
        int alpha = argb[row * width + col] >>> 24;
        least = Math.min(least, alpha);
        most = Math.max(most, alpha);
      }
    }
    return most - least;
  }

  private int cachedMix(int rgb) {
    int slot = (rgb * 0x9e3779b1) >>> (Integer.SIZE - CACHE_BITS); // Fibonacci hashing

    if (cachedColors[slot] != rgb) {
      cachedColors[slot] = rgb;
      cachedMixes[slot] = mix(rgb);
    }
    return cachedMixes[slot];
  }

  /**
   * The nearest palette entry and the best one to mix with it, as {@code share << 16 | other << 8 |
   * nearest}, where the share is the other's, in 256ths.
   */
  private int mix(int rgb) {
    int nearest = 0;
    int error = Integer.MAX_VALUE;
    for (int i = 0; i < palette.length; i++) {
      int distance = dot(palette[i], rgb, rgb);
      if (distance < error) {
        error = distance;
        nearest = i;
      }
    }
    int mix = 0;
    float bestGain = 0;
    for (int i = 0; i < palette.length && error > 0; i++) {
      int along = dot(palette[nearest], palette[i], rgb);
      if (along > 0) {
        float share = along / (float) dot(palette[nearest], palette[i], palette[i]);
        float gain = along * (share - NOISE_PENALTY * (1 - share));
        if (gain > bestGain) {
          bestGain = gain;
          mix = (Math.round(256 * share) << 16) | ((i + 1) << 8);
        }
      }
    }
    return mix | (nearest + 1);
  }

  /** The dot product of the vectors from one colour to two others. */
  private static int dot(int from, int a, int b) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int origin = (from >> shift) & 255;
      sum += (((a >> shift) & 255) - origin) * (((b >> shift) & 255) - origin);
    }
    return sum;
  }

  /** Interleaves the bits of {@code x ^ y} and y, lowest first. */
  private static int[] bayer() {
    int[] pattern = new int[256];
    for (int i = 0; i < pattern.length; i++) {
      int y = i >> 4;
      for (int bit = 0; bit < 4; bit++) {
        pattern[i] = (pattern[i] << 2) | ((((i ^ y) >> bit) & 1) << 1) | ((y >> bit) & 1);
      }
    }
    return pattern;
  }
}
