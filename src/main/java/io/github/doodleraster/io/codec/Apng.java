package io.github.doodleraster.io.codec;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Streams an animated PNG that loops for ever. Each image replaces the whole of the last. */
public final class Apng {
  private static final int CONTROL_BYTES = 26;

  private final int width;
  private final int height;
  private final OutputStream out;
  private int sequence;

  /** Writes the header, which must state how many images will be added. */
  public Apng(int width, int height, int images, OutputStream out) throws IOException {
    this.width = width;
    this.height = height;
    this.out = out;
    Png.start(width, height, out);
    Png.chunk("acTL", ByteBuffer.allocate(8).putInt(images), out);
  }

  /** Adds {@code 0xAARRGGBB} pixels, shown for a fraction of seconds whose terms fit 16 bits. */
  public void add(int[] argb, int ticks, int ticksPerSecond) throws IOException {
    boolean first = sequence == 0;
    // The offsets, the disposal and the blend stay 0: no offset, keep, replace.
    ByteBuffer control = ByteBuffer.allocate(CONTROL_BYTES).putInt(sequence++);
    control.putInt(width).putInt(height).putLong(0);
    Png.chunk("fcTL", control.putShort((short) ticks).putShort((short) ticksPerSecond), out);
    Png.compress(
        width,
        height,
        argb,
        data -> Png.chunk(first ? "IDAT" : "fdAT", first ? data : withSequenceNumber(data), out));
  }

  /** Ends the file, and leaves the stream open. */
  public void finish() throws IOException {
    Png.end(out);
  }

  private ByteBuffer withSequenceNumber(ByteBuffer data) {
    return ByteBuffer.allocate(4 + data.limit()).putInt(sequence++).put(data);
  }
}
