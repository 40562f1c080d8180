package io.github.doodleraster.gpu.nvidia;

/**
 * The level of detail, in 256ths. It comes from the longest of a quad's two sides and two
 * diagonals, where a length is the larger component plus 11/32 of the smaller, and a diagonal
 * counts for 11/16. Every value has 10 significant bits.
 */
final class NvidiaLod {
  /** The bits of a float that such a value lacks. */
  private static final int DROPPED = 14;

  /** The logarithm of each significand of 8 fraction bits. */
  private static final int[] LOG2 = new int[256];

  static {
    for (int i = 1; i < LOG2.length; i++) {
      double exact = StrictMath.log(1 + (i + 0.5) / 256) / StrictMath.log(2);
      LOG2[i] = Math.min(255, (int) (exact * 256 + 15 / 32.0));
    }
  }

  private NvidiaLod() {}

  static float of(int width, int height, float dudx, float dvdx, float dudy, float dvdy) {
    float ux = inTexels(dudx, width);
    float vx = inTexels(dvdx, height);
    float uy = inTexels(dudy, width);
    float vy = inTexels(dvdy, height);
    float sides = Math.max(side(ux, vx), side(uy, vy));
    float diagonals =
        Math.max(diagonal(add(ux, uy), add(vx, vy)), diagonal(add(ux, -uy), add(vx, -vy)));
    float longest = Math.max(sides, diagonals);
    return Math.getExponent(longest) + LOG2[(Float.floatToRawIntBits(longest) >> 15) & 255] / 256f;
  }

  /** Whether two steps differ only in bits that count for nothing. */
  static boolean alike(float step, float other) {
    return ((Float.floatToRawIntBits(step) ^ Float.floatToRawIntBits(other)) >>> DROPPED) == 0;
  }

  /** Each partial product keeps three guard bits, and their sum is rounded up. */
  private static float inTexels(float step, int size) {
    int guarded = significand(step) << 3;
    int sum = 7;
    for (int bits = significand(size); bits != 0; bits &= bits - 1) { // each set bit, lowest first

      sum += guarded >> (9 - Integer.numberOfTrailingZeros(bits));
    }
    return Math.copySign(chop((sum >> 3) * unit(step) * Integer.highestOneBit(size)), step);
  }

  private static float side(float u, float v) {
    return Math.max(Math.abs(u), Math.abs(v))
        + times(Math.min(Math.abs(u), Math.abs(v)), 11 / 8f) / 4;
  }

  private static float diagonal(float u, float v) {
    return chop(times(Math.max(u, v), 11 / 8f) / 2) + times(Math.min(u, v), 121 / 64f) / 8;
  }

  /** The magnitude of a sum whose terms keep one guard bit. */
  private static float add(float a, float b) {
    float guard = unit(Math.max(Math.abs(a), Math.abs(b))) / 2;
    return chop(Math.abs((int) (a / guard) + (int) (b / guard)) * guard);
  }

  /** A product with a factor from 1 to 2, rounded at the value's last bit. */
  private static float times(float value, float factor) {
    return (int) (significand(value) * factor + 0.5f) * unit(value);
  }

  private static int significand(float value) {
    return Chopped.mantissa(value) >> DROPPED;
  }

  private static float unit(float value) {
    return (float) Chopped.power(Math.getExponent(value) - 9);
  }

  private static float chop(float value) {
    return Float.intBitsToFloat(Float.floatToRawIntBits(value) & (-1 << DROPPED));
  }
}
