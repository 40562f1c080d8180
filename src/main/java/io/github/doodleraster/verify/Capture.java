package io.github.doodleraster.verify;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.verify.check.Coding;
import io.github.doodleraster.verify.check.Levels;
import io.github.doodleraster.verify.check.Observed;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.BitSet;
import javax.imageio.ImageIO;

/**
 * An immutable frame from a GPU. Unless told otherwise, its bytes are taken as the framebuffer's
 * own, which are premultiplied.
 */
public final class Capture {
  /** The order of a pixel's bytes in a buffer, or of a packed pixel's from the most significant. */
  public enum Channels {
    RGBA,
    BGRA,
    ARGB,
    ABGR,
    /** No alpha: three bytes a pixel, or the low three of an {@code int}. */
    RGB,
    /** No alpha, like {@link #RGB}. */
    BGR
  }

  /** Which row of the picture comes first. */
  public enum Rows {
    /** As in image files, Direct3D and Vulkan. */
    TOP_DOWN,
    /** As {@code glReadPixels} gives them. */
    BOTTOM_UP
  }

  private final Observed observed;

  /** The file that it was read from, for its colour profile; or null. */
  private final Texture image;

  private Capture(Observed observed, Texture image) {
    this.observed = observed;
    this.image = image;
  }

  private static Capture of(int width, int height, int[] argb, boolean hasAlpha) {
    return new Capture(
        new Observed(width, height, argb, hasAlpha, false, false, Coding.RAW, new BitSet()), null);
  }

  /** The stored bytes of a frame that this library drew. */
  public static Capture of(Frame frame) {
    return of(Require.present("frame", frame).width(), frame.height(), frame.rawPixels(), true);
  }

  /** The samples of an image, as they are stored. If it has no alpha, only colour is checked. */
  public static Capture of(BufferedImage image) {
    BufferedImage stored = Require.present("image", image);
    if (image.isAlphaPremultiplied()) { // Relabel it, so that nothing is divided by alpha.
      ColorModel straight =
          image
              .getColorModel()
              .coerceData(image.getRaster().createCompatibleWritableRaster(1, 1), false);
      stored = new BufferedImage(straight, image.getRaster(), false, null);
    }
    return of(
        image.getWidth(),
        image.getHeight(),
        Texture.of(stored).texels(),
        image.getColorModel().hasAlpha());
  }

  /** An image file, as it is stored. If it has no alpha, only colour is checked. */
  public static Capture read(Path file) throws IOException {
    Texture image = ImageFiles.read(file);
    int[] argb = image.texels();
    boolean opaque = Levels.areOpaque(argb);
    return new Capture(
        of(image.width(), image.height(), argb, !opaque || storesAlpha(file)).observed, image);
  }

  /** In doubt alpha counts, which can only make the verdict stricter. */
  private static boolean storesAlpha(Path file) {
    try {
      return ImageIO.read(file.toFile()).getColorModel().hasAlpha();
    } catch (IOException | RuntimeException unreadable) {
      return true;
    }
  }

  /** What {@code glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, buffer)} wrote. */
  public static Capture ofReadPixels(ByteBuffer buffer, int width, int height) {
    return of(buffer, width, height, Channels.RGBA, Rows.BOTTOM_UP);
  }

  /** The bytes from a buffer's position on, with no gap between rows. The buffer is not changed. */
  public static Capture of(ByteBuffer buffer, int width, int height, Channels channels, Rows rows) {
    return of(buffer, width, height, channels, rows, width * size(channels));
  }

  /** The same, with {@code stride} bytes from the start of one row to the start of the next. */
  public static Capture of(
      ByteBuffer buffer, int width, int height, Channels channels, Rows rows, int stride) {
    int size = size(channels);
    int start = Require.present("buffer", buffer).position();
    int[] argb = allocate("bytes", buffer.remaining(), width, height, size, stride);
    for (int i = 0; i < argb.length; i++) {
      int at = start + i / width * stride + i % width * size;
      for (int k = 0; k < size; k++) {
        argb[i] = (argb[i] << 8) | Byte.toUnsignedInt(buffer.get(at + k));
      }
    }
    return unpack(argb, width, height, channels, rows);
  }

  /**
   * One {@code int} a pixel. {@code 0xAARRGGBB} is {@link Channels#ARGB}. What {@code GL_RGBA} and
   * {@code GL_UNSIGNED_BYTE} write to an {@code int[]} is {@link Channels#ABGR} on a little-endian
   * machine.
   */
  public static Capture of(int[] pixels, int width, int height, Channels channels, Rows rows) {
    return of(pixels, width, height, channels, rows, width);
  }

  /** The same, with {@code stride} values from the start of one row to the start of the next. */
  public static Capture of(
      int[] pixels, int width, int height, Channels channels, Rows rows, int stride) {
    int[] argb =
        allocate("values", Require.present("pixels", pixels).length, width, height, 1, stride);
    for (int y = 0; y < height; y++) {
      System.arraycopy(pixels, y * stride, argb, y * width, width);
    }
    return unpack(argb, width, height, channels, rows);
  }

  private static int size(Channels channels) {
    return Require.present("channels", channels).name().length();
  }

  private static int[] allocate(
      String unit, int found, int width, int height, int size, int stride) {
    Limits.requireSize("a capture", width, height);
    if (stride < width * size) {
      throw Require.refusal("the stride", "at least a row's " + width * size + " " + unit, stride);
    }
    String what = "a " + width + " x " + height + " capture";
    long needed = (height - 1L) * stride + (long) width * size;
    if (found < needed) {
      throw new IllegalArgumentException(
          what + " needs " + needed + " " + unit + ", but the buffer has " + found);
    }
    return new int[width * height];
  }

  private static Capture unpack(int[] pixels, int width, int height, Channels channels, Rows rows) {
    int size = size(channels);
    int[] shifts = "ARGB".chars().map(c -> 8 * (size - 1 - channels.name().indexOf(c))).toArray();
    for (int i = 0; i < pixels.length; i++) {
      int argb = size == 3 ? 255 : (pixels[i] >>> shifts[0]) & 255;
      for (int k = 1; k < 4; k++) {
        argb = (argb << 8) | ((pixels[i] >>> shifts[k]) & 255);
      }
      pixels[i] = argb;
    }
    return of(width, height, pixels, size == 4).withRows(rows);
  }

  /** This capture, with its rows taken to be in this order as they were given. */
  public Capture withRows(Rows rows) {
    boolean reversed = Require.present("rows", rows) == Rows.BOTTOM_UP;
    return reversed == observed.reversed() ? this : new Capture(observed.reverse(), image);
  }

  /** This capture, with its colours taken to have been divided by alpha, as most PNGs' are. */
  public Capture withStraightAlpha() {
    return new Capture(observed.with(Coding.STRAIGHT), image);
  }

  /** The width in pixels. */
  public int width() {
    return observed.width();
  }

  /** The height in pixels. */
  public int height() {
    return observed.height();
  }

  /** The capture as that of a frame in this colour space. */
  Observed observed(ColorSpace space) {
    boolean linear = observed.coding() == Coding.STRAIGHT && space == ColorSpace.LINEAR;
    return linear ? observed.with(Coding.STRAIGHT_LINEAR) : observed;
  }

  /**
   * The pixels converted to sRGB, if its file says that they are in another colour space; or null.
   */
  int[] inSrgb() {
    return image == null || image.displayed() == image ? null : image.displayed().texels();
  }
}
