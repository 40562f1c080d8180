package io.github.doodleraster.raster;

import io.github.doodleraster.check.Require;

/**
 * The pixels that a draw may change, as {@code glScissor} takes them. It may reach past the frame.
 *
 * @param x the first column, from the left
 * @param y the first row, from the bottom
 * @param width in pixels, from 0
 * @param height in pixels, from 0
 */
public record Scissor(int x, int y, int width, int height) {
  private static final int MOST = 1 << 24;

  /** The scissor that cuts nothing off. */
  public static final Scissor NONE = new Scissor(0, 0, MOST, MOST);

  /** Refuses a negative size, and any number beyond 2^24. */
  public Scissor {
    Require.between("the scissor's x", x, -MOST, MOST);
    Require.between("the scissor's y", y, -MOST, MOST);
    Require.between("the scissor's width", width, 0, MOST);
    Require.between("the scissor's height", height, 0, MOST);
  }

  /** Whether it holds a pixel, counted from the bottom left. */
  public boolean contains(int column, int row) {
    return column >= x && column < x + width && row >= y && row < y + height;
  }
}
