package io.github.doodleraster.io.codec;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** GIF's image data: LZW codes of growing width, low bit first, in blocks of up to 255 bytes. */
final class Lzw {
  private static final int MAX_BITS = 12;
  private static final int SLOT_BITS = 14;
  private static final int BLOCK = 255;

  /** An open hash table of {@code (prefix << 8 | index) << 12 | code}, in which 0 is free. */
  private final int[] dictionary = new int[1 << SLOT_BITS];

  private final byte[] block = new byte[BLOCK];
  private final OutputStream out;
  private final int clearCode;
  private int nextCode;
  private int blockLength;
  private int bits;
  private int bitCount;

  private Lzw(int indexBits, OutputStream out) {
    this.out = out;
    clearCode = 1 << indexBits;
    nextCode = clearCode + 2;
  }

  /** Writes one image's palette indices, each of which fits {@code indexBits}, from 2 to 8. */
  static void write(byte[] indices, int indexBits, OutputStream out) throws IOException {
    out.write(indexBits);
    new Lzw(indexBits, out).encode(indices);
    out.write(0);
  }

  private void encode(byte[] indices) throws IOException {
    emit(clearCode);
    int prefix = indices[0] & 255;
    for (int i = 1; i < indices.length; i++) {
      int string = (prefix << 8) | (indices[i] & 255);
      int slot = slotOf(string);
      if (dictionary[slot] != 0) {
        prefix = dictionary[slot] & ((1 << MAX_BITS) - 1);
        continue;
      }
      emit(prefix);
      dictionary[slot] = (string << MAX_BITS) | nextCode++;
      if (nextCode == (1 << MAX_BITS)) {
        emit(clearCode);
        Arrays.fill(dictionary, 0);
        nextCode = clearCode + 2;
      }
      prefix = indices[i] & 255;
    }
    emit(prefix);
    nextCode++; // A decoder makes an entry for the last code too, and may widen for it.
    emit(clearCode + 1);
    append(0, -bitCount & 7); // pads the last byte

    flush();
  }

  private int slotOf(int string) {
    int slot = (string * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS); // Fibonacci hashing

    while (dictionary[slot] != 0 && (dictionary[slot] >>> MAX_BITS) != string) {
      slot = (slot + 1) % dictionary.length;
    }
    return slot;
  }

  /** A code is as wide as the highest one assigned so far. */
  private void emit(int code) throws IOException {
    append(code, Integer.SIZE - Integer.numberOfLeadingZeros(nextCode - 1));
  }

  private void append(int value, int width) throws IOException {
    bits |= value << bitCount;
    for (bitCount += width; bitCount >= 8; bitCount -= 8) {
      block[blockLength++] = (byte) bits;
      bits >>>= 8;
      if (blockLength == BLOCK) {
        flush();
      }
    }
  }

  private void flush() throws IOException {
    if (blockLength > 0) {
      out.write(blockLength);
      out.write(block, 0, blockLength);
      blockLength = 0;
    }
  }
}
