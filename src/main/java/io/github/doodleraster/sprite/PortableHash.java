package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Vertex;

/**
 * An immutable hash that gives the same offsets on every device. It mixes the bits of a position
 * with a seed and the number of the pose, in 32-bit integers. None of its float operations rounds.
 *
 * @param seed any 32 bits
 * @param loop after how many poses it starts again, or 0 for never
 */
public record PortableHash(int seed, int loop) implements Hash {
  /** Seed 0, with poses that never repeat. */
  public static final PortableHash DEFAULT = new PortableHash(0, 0);

  /** Longer times count as this one, so that the whole seconds fit an integer. */
  private static final float LONGEST_SECONDS = 0x1p30f;

  /** Refuses a negative loop. */
  public PortableHash {
    Require.between("loop", loop, 0, Integer.MAX_VALUE);
  }

  /** The hash with a seed. Sprites with different seeds wobble differently. */
  public static PortableHash of(int seed) {
    return new PortableHash(seed, 0);
  }

  /** This hash, starting again after this many poses. 0 means never. */
  public PortableHash withLoop(int poses) {
    return new PortableHash(seed, poses);
  }

  /**
   * The number of the pose at a time, unsigned. The time and the snap are each taken to the nearest
   * millisecond, and their quotient to the nearest whole number, halves upward. A pose holds for at
   * least a millisecond. The time's sign is ignored, and its count wraps after 49.7 days.
   */
  public int pose(float time, float noiseSnap) {
    int hold = milliseconds(noiseSnap);
    hold = hold == 0 ? 1 : hold;
    int pose = Integer.divideUnsigned(milliseconds(time) + (hold >>> 1), hold);
    return loop == 0 ? pose : Integer.remainderUnsigned(pose, loop);
  }

  /** Gives the offset of pose 0. */
  @Override
  public void apply(Vertex point, Arithmetic gpu) {
    offset(point, 0);
  }

  @Override
  public void applyAtPose(Vertex point, float noiseSnap, Arithmetic gpu) {
    offset(point, pose(point.time, noiseSnap));
  }

  private void offset(Vertex point, int pose) {
    int hash = hash(seed, pose, point.x, point.y, point.z);
    point.x = offset(hash, 0);
    point.y = offset(hash, 1);
  }

  static int hash(int seed, int pose, float x, float y, float z) {
    int start = mix(mix(seed + 0x9e3779b9) + pose);
    return mix(mix(mix(start + bits(x)) + bits(y)) + bits(z));
  }

  /** From -0.5 to 0.5: the high half of a hash along x (axis 0), and the low half along y. */
  static float offset(int hash, int axis) {
    return ((axis == 0 ? hash >>> 16 : hash & 0xffff) - 32768) * 0x1p-16f;
  }

  private static int milliseconds(float seconds) {
    float size = Math.min(Math.abs(seconds), LONGEST_SECONDS);
    int whole = (int) size;
    int fraction = (int) ((size - whole) * 0x1p20f); // 0.20 fixed point
    return whole * 1000 + ((fraction * 1000 + (1 << 19)) >>> 20);
  }

  /** A flip makes -0 of 0, and some devices flush denormals: all of these count as 0. */
  private static int bits(float coordinate) {
    int bits = Float.floatToRawIntBits(coordinate);
    return (bits & 0x7f800000) == 0 ? 0 : bits;
  }

  /** The shifts and factors are those of Chris Wellons's lowbias32. */
  private static int mix(int value) {
    int mixed = (value ^ (value >>> 16)) * 0x7feb352d;
    mixed = (mixed ^ (mixed >>> 15)) * 0x846ca68b;
    return mixed ^ (mixed >>> 16);
  }

  @Override
  public String toString() {
    return "portable" + (seed == 0 && loop == 0 ? "" : "(seed " + seed + ", loop " + loop + ")");
  }
}
