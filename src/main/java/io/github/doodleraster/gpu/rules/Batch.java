package io.github.doodleraster.gpu.rules;

/** The fragments of several triangles on their way from texels to the frame, an array a value. */
public final class Batch {
  /** The last of the channels, after red, green and blue. */
  public static final int ALPHA = 3;

  /** Each pixel's number in the high half, then the filter's fractions along v and u, in 1/256. */
  public final int[] fragments = new int[PixelList.CAPACITY];

  /** The interpolated varyings, from u to alpha, where a later stage reads them. */
  public final float[][] varyings = new float[Slots.VARYINGS][PixelList.CAPACITY];

  /** The level of detail, where the texture has a use for one. */
  public final float[] lods = new float[PixelList.CAPACITY];

  /** The packed texel at the least u and v, which is all that a nearest sample has. */
  public final int[] texels00 = new int[PixelList.CAPACITY];

  /** The next texel along u, along v, and along both. */
  public final int[] texels10 = new int[PixelList.CAPACITY];

  public final int[] texels01 = new int[PixelList.CAPACITY];
  public final int[] texels11 = new int[PixelList.CAPACITY];

  /** The filtered colour, and then the shaded one. */
  public final float[][] channels = new float[ALPHA + 1][PixelList.CAPACITY];

  /** Where each triangle's fragments end. No two of one triangle share a pixel. */
  public final int[] ends = new int[PixelList.CAPACITY];

  /** Scratch space for kernels. */
  public final int[] low = new int[PixelList.CAPACITY];

  public final int[] high = new int[PixelList.CAPACITY];
  public final int[] spare = new int[PixelList.CAPACITY];
  public final float[][] floats = new float[4][PixelList.CAPACITY];
  public final Lanes lanes = new Lanes();
  final float[] rgba = new float[Sampler.ROOM];

  public int size;
  public int triangles;

  /** Whether channels are sure to be within 0..1, and premultiplied ones within their alpha. */
  public boolean normalized;

  /** Whether all of its triangles are {@link PixelList#bounded}. */
  public boolean bounded;

  /** Sets one fragment's channels. */
  public void set(int i, float r, float g, float b, float a) {
    channels[0][i] = r;
    channels[1][i] = g;
    channels[2][i] = b;
    channels[ALPHA][i] = a;
  }

  /** Sets a channel to a bit field of each int, plus {@link Lanes#ROUND}, and returns it. */
  public float[] unpack(int[] from, int shift, int mask, int channel) {
    return lanes.unpack(from, shift, mask, channels[channel], size);
  }
}
