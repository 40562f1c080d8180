package io.github.doodleraster.raster;

import static java.awt.image.BufferedImage.TYPE_INT_ARGB;
import static java.awt.image.BufferedImage.TYPE_INT_ARGB_PRE;
import static java.awt.image.BufferedImage.TYPE_INT_RGB;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.rules.Srgb;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.SinglePixelPackedSampleModel;
import java.awt.image.WritableRaster;

/**
 * An RGBA8 framebuffer. The raw methods give its own, premultiplied bytes, which are what a GPU's
 * are compared with; {@link #toImage} gives a picture to look at. It changes only when it is passed
 * to {@link Renderer#renderInto}.
 *
 * <p>Beside {@code import java.awt.*}, import this class by name: AWT has a {@code Frame} too.
 */
public final class Frame {
  private final int width;
  private final int height;

  /** {@code 0xAARRGGBB}, top row first. */
  final int[] pixels;

  ColorSpace colorSpace = ColorSpace.GAMMA;

  private Frame(int width, int height) {
    Limits.requireSize("a frame", width, height);
    this.width = width;
    this.height = height;
    this.pixels = new int[width * height];
  }

  /** A transparent frame of this size in pixels, to render into again and again. */
  public static Frame of(int width, int height) {
    return new Frame(width, height);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** One stored pixel as {@code 0xAARRGGBB}, counted from the top left. */
  public int rawPixel(int x, int y) {
    return pixels[
        Require.between("y", y, 0, height - 1) * width + Require.between("x", x, 0, width - 1)];
  }

  /** A copy of the stored pixels as {@code 0xAARRGGBB}, top row first. */
  public int[] rawPixels() {
    return pixels.clone();
  }

  /** A copy of the stored bytes, RGBA as {@code glReadPixels} returns them, but top row first. */
  public byte[] rawBytes() {
    byte[] bytes = new byte[4 * pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      bytes[4 * i] = (byte) (pixels[i] >> 16);
      bytes[4 * i + 1] = (byte) (pixels[i] >> 8);
      bytes[4 * i + 2] = (byte) pixels[i];
      bytes[4 * i + 3] = (byte) (pixels[i] >> 24);
    }
    return bytes;
  }

  /** A new {@code TYPE_INT_ARGB} image of the frame, with straight alpha. */
  public BufferedImage toImage() {
    BufferedImage image = new BufferedImage(width, height, TYPE_INT_ARGB);
    copyTo(image);
    return image;
  }

  /**
   * Replaces the pixels of an image of this size, and allocates nothing. {@code TYPE_INT_ARGB} gets
   * straight alpha. {@code TYPE_INT_ARGB_PRE}, and {@code TYPE_INT_RGB}, which shows the frame over
   * black, are the fastest.
   *
   * @throws IllegalArgumentException for an image of another size or type
   */
  public void copyTo(BufferedImage image) {
    if (Require.present("image", image).getWidth() != width || image.getHeight() != height) {
      throw Require.refusal(
          "the image",
          width + " x " + height + " like the frame",
          image.getWidth() + " x " + image.getHeight());
    }
    int type = image.getType();
    if (type != TYPE_INT_ARGB && type != TYPE_INT_ARGB_PRE && type != TYPE_INT_RGB) {
      throw Require.refusal(
          "the image's type", "TYPE_INT_ARGB, TYPE_INT_ARGB_PRE or TYPE_INT_RGB", type);
    }
    // A subimage shares the array of a larger image.
    WritableRaster raster = image.getRaster();
    DataBufferInt buffer = (DataBufferInt) raster.getDataBuffer();
    SinglePixelPackedSampleModel layout = (SinglePixelPackedSampleModel) raster.getSampleModel();
    int[] data = buffer.getData();
    for (int y = 0; y < height; y++) {
      int start =
          buffer.getOffset()
              + layout.getOffset(
                  -raster.getSampleModelTranslateX(), y - raster.getSampleModelTranslateY());
      System.arraycopy(pixels, y * width, data, start, width);
      if (type == TYPE_INT_ARGB || type == TYPE_INT_ARGB_PRE && colorSpace == ColorSpace.LINEAR) {
        convert(data, start, type == TYPE_INT_ARGB_PRE);
      }
    }
  }

  /** Gives a row straight alpha, and then may premultiply it as Java 2D does, after encoding. */
  private void convert(int[] data, int start, boolean premultiplies) {
    for (int i = start; i < start + width; i++) {
      int alpha = data[i] >>> 24;
      if (alpha < 255) {
        int converted = alpha;
        for (int shift = 16; shift >= 0 && alpha > 0; shift -= 8) {
          int straight = divide((data[i] >> shift) & 255, alpha);
          converted =
              (converted << 8) | (premultiplies ? (straight * alpha + 127) / 255 : straight);
        }
        data[i] = converted;
      }
    }
  }

  @Override
  public String toString() {
    return "Frame[" + width + " x " + height + "]";
  }

  /** Undoes premultiplication, in the space where it was done. */
  private int divide(int channel, int alpha) {
    return colorSpace == ColorSpace.LINEAR
        ? Srgb.encode(Srgb.decode(channel) * 255 / alpha)
        : Math.min(255, (channel * 255 + alpha / 2) / alpha);
  }
}
