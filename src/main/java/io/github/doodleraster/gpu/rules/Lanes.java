package io.github.doodleraster.gpu.rules;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * What loops need in order to be vectorised. JDK 17 does that for a short loop that stays within
 * int or within float, but for no conversion and no comparison. So a whole number n below 2^22
 * travels as the float {@code ROUND + n}, whose bits are the int {@code ROUND_BITS + n}, and bits
 * cross between the two kinds of array by a memory copy.
 */
public final class Lanes {
  /** Added to a float below 2^22, leaves it rounded to a whole number, ties to even. */
  public static final float ROUND = 0x1.8p23f;

  public static final int ROUND_BITS = 0x4b400000;

  private final ByteBuffer bytes =
      ByteBuffer.allocate(4 * PixelList.CAPACITY).order(ByteOrder.nativeOrder());
  private final FloatBuffer floats = bytes.asFloatBuffer();
  private final IntBuffer ints = bytes.asIntBuffer();
  private final int[] fields = new int[PixelList.CAPACITY];

  Lanes() {}

  /** Fills {@code to} with the floats that have these bits, and returns it. */
  public float[] copyBits(int[] from, float[] to, int size) {
    ints.put(0, from, 0, size);
    floats.get(0, to, 0, size);
    return to;
  }

  /** Fills {@code to} with the bits of these floats. */
  public void copyBits(float[] from, int[] to, int size) {
    floats.put(0, from, 0, size);
    ints.get(0, to, 0, size);
  }

  /** Fills {@code to} with a bit field of each int, plus {@link #ROUND}, and returns it. */
  public float[] unpack(int[] from, int shift, int mask, float[] to, int size) {
    int[] out = fields;
    for (int i = 0; i < size; i++) {
      out[i] = ((from[i] >>> shift) & mask) + ROUND_BITS;
    }
    return copyBits(out, to, size);
  }

  /** Rounds a value below 2^22 to a whole number, ties to even. */
  public static float nearest(float value) {
    return value + ROUND - ROUND;
  }

  /** The same as an int, which is sooner than a cast. */
  public static int nearestInt(float value) {
    return Float.floatToRawIntBits(value + ROUND) - ROUND_BITS;
  }

  /** The nearest whole number, less one if that was above. Any excess is scaled up past 1. */
  public static float floor(float value) {
    float nearest = nearest(value);
    float excess = nearest - value;
    return nearest - Math.min((excess + Math.abs(excess)) * 0x1p100f * 0x1p100f, 1f);
  }
}
