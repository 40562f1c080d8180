package io.github.doodleraster.io.codec;

import io.github.doodleraster.check.Require;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Encodes 8-bit RGBA as PNG, with the values stored as given, whatever their alpha means. {@code
 * javax.imageio} is slower, and cannot write APNG.
 */
public final class Png {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
  private static final byte RGBA = 6;
  private static final byte SUB_FILTER = 1;
  private static final int CHUNK_BYTES = 1 << 16;

  private Png() {}

  /** Takes compressed pixels, a chunk's worth at a time. */
  interface ChunkSink {
    void accept(ByteBuffer data) throws IOException;
  }

  /** Writes pixels given as {@code 0xAARRGGBB}, top row first, and leaves the stream open. */
  public static void write(int width, int height, int[] argb, OutputStream out) throws IOException {
    start(width, height, out);
    compress(width, height, argb, data -> chunk("IDAT", data, out));
    end(out);
  }

  /** The bytes that {@link #write} writes. */
  public static byte[] bytes(int width, int height, int[] argb) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    write(width, height, argb, out);
    return out.toByteArray();
  }

  static void start(int width, int height, OutputStream out) throws IOException {
    out.write(SIGNATURE);
    ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
    chunk("IHDR", header.put((byte) 8).put(RGBA).rewind(), out);
  }

  static void end(OutputStream out) throws IOException {
    chunk("IEND", ByteBuffer.allocate(0), out);
  }

  /** Writes a buffer's array, up to the buffer's limit, as one chunk. */
  public static void chunk(String type, ByteBuffer data, OutputStream out) throws IOException {
    byte[] name = type.getBytes(StandardCharsets.US_ASCII);
    CRC32 crc = new CRC32();
    crc.update(name);
    crc.update(data.array(), 0, data.limit());
    out.write(ByteBuffer.allocate(8).putInt(data.limit()).put(name).array());
    out.write(data.array(), 0, data.limit());
    out.write(ByteBuffer.allocate(4).putInt((int) crc.getValue()).array());
  }

  /** Filters and deflates an image row by row, so that no second copy of it is made. */
  static void compress(int width, int height, int[] argb, ChunkSink sink) throws IOException {
    Require.length("the pixels", argb.length, (long) width * height);
    Deflater deflater = new Deflater(3);
    try {
      byte[] row = new byte[1 + 4 * width];
      ByteBuffer data = ByteBuffer.allocate(CHUNK_BYTES);
      for (int y = 0; !deflater.finished(); ) {
        if (y == height) {
          deflater.finish();
        } else if (deflater.needsInput()) {
          subFilter(argb, y++ * width, row);
          deflater.setInput(row);
        }
        deflater.deflate(data);
        if (!data.hasRemaining() || deflater.finished()) {
          sink.accept(data.flip());
          data.clear();
        }
      }
    } finally {
      deflater.end();
    }
  }

  /** Stores each byte less the one to its left. */
  private static void subFilter(int[] argb, int from, byte[] row) {
    row[0] = SUB_FILTER;
    int left = 0;
    for (int i = from, at = 1; at < row.length; i++) {
      int pixel = argb[i];
      row[at++] = (byte) ((pixel >> 16) - (left >> 16));
      row[at++] = (byte) ((pixel >> 8) - (left >> 8));
      row[at++] = (byte) (pixel - left);
      row[at++] = (byte) ((pixel >> 24) - (left >> 24));
      left = pixel;
    }
  }
}
