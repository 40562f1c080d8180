package io.github.doodleraster.gpu.rules;

/**
 * Some of the pixels that one triangle covers in a band of rows, with an array for each of their
 * values. A pixel is numbered {@code row << rowShift | x}, with rows upward from the band's first.
 */
public final class PixelList {
  /** Long enough to hide a vector loop's scalar start and end; short enough for the cache. */
  public static final int CAPACITY = 1024;

  /** Up to this many fragments, one scalar loop is quicker than starting several vector loops. */
  public static final int FEW = 48;

  /** A pixel's number has this many bits. */
  public static final int PIXEL_BITS = 16;

  /** Positions on a texture, in 1/256 texel, are below this in magnitude. */
  public static final int MAX_POSITION = 1 << 22;

  /** Each pixel's number plus {@link Lanes#ROUND_BITS}, in rising order. */
  public final int[] pixels = new int[CAPACITY];

  /** The interpolated values of each varying, from u to alpha, and then of 1/w. */
  public final float[][] varyings = new float[Slots.VARYINGS + 1][CAPACITY];

  /** Where each falls among texel centres, in 1/256 texel, plus {@link Lanes#ROUND_BITS}. */
  public final int[] alongU = new int[CAPACITY];

  public final int[] alongV = new int[CAPACITY];

  /** Scratch space for kernels. */
  public final int[] spare = new int[CAPACITY];

  public final Lanes lanes = new Lanes();
  final float[] xs = new float[CAPACITY];
  final float[] ys = new float[CAPACITY];

  /** At least 6, so that each row starts a new word of a bit set. */
  public final int rowShift;

  /** The window y of the band's first row. */
  public int bandY;

  /** The frame's time, in seconds. */
  public float time;

  public int size;

  /** Holds what {@link PlaneSetup#fit} wrote for the triangle, from {@link #at}. */
  public float[] planes;

  public int at;

  /** Whether 1/w is 1 at every pixel, so that nothing need be divided by it. */
  public boolean affine;

  /** Whether positions are sure to stay below {@link #MAX_POSITION} before they are wrapped. */
  public boolean bounded;

  /** Whether the texture is clamped, and they are sure to stay within its border. */
  public boolean inside;

  /** Room for the fragments of a band whose rows are {@code 1 << rowShift} apart. */
  public PixelList(int rowShift) {
    this.rowShift = rowShift;
  }

  /** The window x of a fragment. */
  public int x(int i) {
    return pixels[i] & ((1 << rowShift) - 1);
  }

  /** The window y of a fragment. */
  public int y(int i) {
    return bandY + ((pixels[i] - Lanes.ROUND_BITS) >> rowShift);
  }

  /** The values of the varying in a {@link Slots slot}, or of {@link Slots#INVERSE_W}. */
  public float[] varying(int slot) {
    return varyings[Math.min(slot - Slots.U, Slots.VARYINGS)];
  }
}
