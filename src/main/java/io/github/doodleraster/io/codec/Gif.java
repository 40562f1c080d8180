package io.github.doodleraster.io.codec;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Streams a GIF that loops for ever. All images share one palette, so that what stands still does
 * not flicker, and each is cleared before the next, so that what moves leaves no trail.
 */
public final class Gif {
  private static final int EXTENSION = 0x21;
  private static final int APPLICATION = 0xff;
  private static final int GRAPHIC_CONTROL = 0xf9;
  private static final int IMAGE = 0x2c;
  private static final int TRAILER = 0x3b;
  private static final int GLOBAL_TABLE_OF_8_BIT_CHANNELS = 0xf0;
  private static final int CLEAR_AFTER_AND_HAS_TRANSPARENCY = (2 << 2) | 1;

  private final int width;
  private final int height;
  private final OutputStream out;
  private final Dither dither;
  private final int indexBits;

  /** Writes the header, with a palette that suits some sample images of this size. */
  public Gif(int width, int height, List<int[]> samples, OutputStream out) throws IOException {
    this.width = width;
    this.height = height;
    this.out = out;
    int[] palette = Palette.of(samples);
    dither = new Dither(palette);
    indexBits = Math.max(2, Integer.SIZE - Integer.numberOfLeadingZeros(palette.length));

    out.write("GIF89a".getBytes(StandardCharsets.US_ASCII));
    writeShorts(width, height);
    writeBytes(GLOBAL_TABLE_OF_8_BIT_CHANNELS | (indexBits - 1), Dither.TRANSPARENT, 0);
    for (int index = 0; index < (1 << indexBits); index++) {
      int rgb = index == Dither.TRANSPARENT || index > palette.length ? -1 : palette[index - 1];
      writeBytes(rgb >> 16, rgb >> 8, rgb);
    }
    // The Netscape extension, with a loop count of 0: for ever.
    writeBytes(EXTENSION, APPLICATION, 11);
    out.write("NETSCAPE2.0".getBytes(StandardCharsets.US_ASCII));
    writeBytes(3, 1, 0, 0, 0);
  }

  /** Adds {@code 0xAARRGGBB} pixels with straight alpha, shown for a time that fits 16 bits. */
  public void add(int[] argb, int centiseconds) throws IOException {
    writeBytes(EXTENSION, GRAPHIC_CONTROL, 4, CLEAR_AFTER_AND_HAS_TRANSPARENCY);
    writeShorts(centiseconds);
    writeBytes(Dither.TRANSPARENT, 0, IMAGE);
    writeShorts(0, 0, width, height);
    writeBytes(0);
    Lzw.write(dither.indices(width, height, argb), indexBits, out);
  }

  /** Ends the file, and leaves the stream open. */
  public void finish() throws IOException {
    writeBytes(TRAILER);
  }

  private void writeBytes(int... values) throws IOException {
    for (int value : values) {
      out.write(value);
    }
  }

  private void writeShorts(int... values) throws IOException {
    for (int value : values) {
      writeBytes(value, value >> 8);
    }
  }
}
