package io.github.doodleraster.raster;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.pipeline.TexelGrid;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;

/**
 * An immutable RGBA8 image with straight alpha, and how to sample it: at first bilinear, clamped,
 * with v = 0 at the bottom. Texels are used exactly as stored. The {@code with} methods share them.
 */
public final class Texture {
  private static final int WRAPS = Wrap.values().length;

  private final Texels texels;
  private final Filter filter;
  private final Wrap wrapU;
  private final Wrap wrapV;
  private final UvOrigin uvOrigin;

  private Texture(Texels texels, Filter filter, Wrap wrapU, Wrap wrapV, UvOrigin uvOrigin) {
    this.texels = texels;
    this.filter = Require.present("filter", filter);
    this.wrapU = Require.present("wrap", wrapU);
    this.wrapV = Require.present("wrap", wrapV);
    this.uvOrigin = Require.present("uvOrigin", uvOrigin);
  }

  /** A copy of an image of any type. */
  public static Texture of(BufferedImage image) {
    requireRoom(Require.present("image", image).getWidth(), image.getHeight());
    return adopt(image.getWidth(), image.getHeight(), ImagePixels.argb(image));
  }

  /** A copy of {@code 0xAARRGGBB} texels, top row first. */
  public static Texture of(int width, int height, int[] argb) {
    requireRoom(width, height);
    Require.length("argb", Require.present("argb", argb).length, (long) width * height);
    return adopt(width, height, argb.clone());
  }

  private static Texture adopt(int width, int height, int[] argb) {
    return new Texture(
        new Texels(width, height, argb, new TexelGrid[UvOrigin.values().length * WRAPS * WRAPS]),
        Filter.BILINEAR,
        Wrap.CLAMP,
        Wrap.CLAMP,
        UvOrigin.BOTTOM_LEFT);
  }

  private static void requireRoom(int width, int height) {
    Limits.requireSize("a texture", width, height);
    Limits.requireHeap("a " + width + " x " + height + " texture", 4L * width * height);
  }

  /** This texture with another filter. */
  public Texture withFilter(Filter filter) {
    return new Texture(texels, filter, wrapU, wrapV, uvOrigin);
  }

  /** This texture with another wrap on both axes. */
  public Texture withWrap(Wrap wrap) {
    return withWrap(wrap, wrap);
  }

  /** This texture with another wrap on each axis. */
  public Texture withWrap(Wrap alongU, Wrap alongV) {
    return new Texture(texels, filter, alongU, alongV, uvOrigin);
  }

  /** This texture with v = 0 at another edge. */
  public Texture withUvOrigin(UvOrigin uvOrigin) {
    return new Texture(texels, filter, wrapU, wrapV, uvOrigin);
  }

  /** Other texels, as {@link #of(int, int, int[])} takes them, sampled as these are. */
  public Texture withTexels(int width, int height, int[] argb) {
    return new Texture(of(width, height, argb).texels, filter, wrapU, wrapV, uvOrigin);
  }

  /** The width in texels. */
  public int width() {
    return texels.width;
  }

  /** The height in texels. */
  public int height() {
    return texels.height;
  }

  /** One texel as {@code 0xAARRGGBB}, counted from the image's top left. */
  public int texel(int x, int y) {
    return texels
        .argb[
        Require.between("y", y, 0, height() - 1) * width()
            + Require.between("x", x, 0, width() - 1)];
  }

  /** A copy of the texels as {@code 0xAARRGGBB}, top row first. */
  public int[] texels() {
    requireRoom(width(), height());
    return texels.argb.clone();
  }

  /**
   * The texels as {@code glTexImage2D} takes them, in a new direct buffer: RGBA bytes, as stored,
   * starting with the row at v = 0.
   *
   * @since 0.2.0
   */
  public ByteBuffer toByteBuffer() {
    ByteBuffer bytes = ByteBuffer.allocateDirect(4 * texels.argb.length);
    for (int row = 0; row < height(); row++) {
      int y = uvOrigin == UvOrigin.TOP_LEFT ? row : height() - 1 - row;
      for (int x = 0; x < width(); x++) {
        bytes.putInt(Integer.rotateLeft(texel(x, y), 8));
      }
    }
    return bytes.flip();
  }

  /** The filter. */
  public Filter filter() {
    return filter;
  }

  /** The wrap along u. */
  public Wrap wrapU() {
    return wrapU;
  }

  /** The wrap along v. */
  public Wrap wrapV() {
    return wrapV;
  }

  /** The corner at which u and v are 0. */
  public UvOrigin uvOrigin() {
    return uvOrigin;
  }

  @Override
  public String toString() {
    return "Texture[%s x %s, %s, %s, %s, %s]"
        .formatted(width(), height(), filter, wrapU, wrapV, uvOrigin);
  }

  /** Null if the image is too large to have one. */
  TexelGrid grid() {

    int layout = (uvOrigin.ordinal() * WRAPS + wrapU.ordinal()) * WRAPS + wrapV.ordinal();
    synchronized (texels) {
      if (texels.grids[layout] == null) {
        texels.grids[layout] = TexelGrid.of(this, texels.argb);
      }
      return texels.grids[layout];
    }
  }

  /**
   * An image that textures share, and a grid for each origin and pair of wraps once it is drawn.
   */
  private record Texels(int width, int height, int[] argb, TexelGrid[] grids) {}
}
