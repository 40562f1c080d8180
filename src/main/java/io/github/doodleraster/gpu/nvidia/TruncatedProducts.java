package io.github.doodleraster.gpu.nvidia;

/** The multipliers of NVIDIA's units, which drop or round the low columns of each row. */
final class TruncatedProducts {
  /** A long holds two lanes of 32 bits here, to work on two products at once. */
  private static final long LANES = (1L << 32) | 1;

  private static final long LOW_COLUMNS = 0x1ffff * LANES;

  /** Half of bit 17, and a multiple of it that keeps a negative row from borrowing. */
  private static final long ROUNDING = 0x90000 * LANES;

  private static final byte[] CORNERS = corners();

  private TruncatedProducts() {}

  /** The sum of {@code b >> (6 - i)} over the set bits i of a. Both are taken modulo 2^7. */
  static int corner(int a, int b) {
    return CORNERS[((a & 127) << 7) | (b & 127)] & 255;
  }

  /** The top 29 bits of the product of two mantissas, with the low 19 columns dropped. */
  static int array(int a, int b) {
    int upper = a * (b >> 19) + sevenRows(a, b >> 12);
    // A short distance in sub-pixels has no low bits.
    return (b & 0xfff) == 0
        ? upper
        : upper + sevenRows(a >> 7, b >> 5) + sevenRows(a >> 14, b << 2);
  }

  /** The sum of {@code a >> (7 - i)} over the set bits i of the low seven of rows. */
  private static int sevenRows(int a, int rows) {
    return (a >> 7) * (rows & 127) + corner(rows, (a >> 1) & 63);
  }

  /**
   * The top 27 bits of {@code d * m} in the low half of the result, and of {@code d * n} in the
   * high half, for three mantissas. Bit 0 of d is a row of its own, and the rest make radix-4 Booth
   * rows. Each row is rounded at bit 17, ties away from zero, and then the sum at bit 21.
   */
  static long booth(int d, int m, int n) {
    long both = ((long) n << 32) | m;
    long row = both & LOW_COLUMNS;
    int digits = d & ~1;
    // Each is the exact product, less what rounding takes from the nine rows below bit 17.
    long lost = lost(d & 1, row);
    row <<= 1;
    for (int i = 0; i < 8; i++) {
      // A Booth digit, from -2 to 2: bits 2 and 1 as a signed number, plus bit 0.
      lost += lost(((digits << 29) >> 30) + (digits & 1), row);
      row = (row << 2) & LOW_COLUMNS;
      digits >>= 2;
    }
    long halves = (9 << 16) + (1 << 20);
    long high = ((long) d * n + halves - (lost >> 32)) >> 21;
    long low = ((long) d * m + halves - (int) lost) >> 21;
    return (high << 32) | low;
  }

  /** What is cut off a row once half of bit 17 has been added to it. */
  private static long lost(int digit, long row) {
    long negative = (digit >> 31) & LANES;
    return ((digit * row + ROUNDING - negative) & LOW_COLUMNS) + negative;
  }

  private static byte[] corners() {
    byte[] sums = new byte[128 * 128];
    for (int high = 1; high < 128; high++) {
      int withoutLowestBit = (high & (high - 1)) << 7;
      int shift = 6 - Integer.numberOfTrailingZeros(high);
      for (int low = 0; low < 128; low++) {
        sums[(high << 7) | low] = (byte) (sums[withoutLowestBit | low] + (low >> shift));
      }
    }
    return sums;
  }
}
