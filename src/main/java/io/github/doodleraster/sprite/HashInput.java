package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.Vertex;
import java.util.Arrays;
import java.util.Objects;

/**
 * The point that a {@link Doodle} hashes: some of a vertex's values, plus a seed, plus the snapped
 * time T. It is immutable. For {@code rand(uv + 2.0 * T)}:
 *
 * <pre>{@code
 * HashInput.of("uv").withTime(2, 2)
 * }</pre>
 */
public final class HashInput {
  private static final float[] TO_X = {1, 0, 0};

  /** The article's: {@code position + (T, 0, 0)}. */
  public static final HashInput DEFAULT = of("xyz");

  private final String reads;
  private final float[] time;
  private final float[] seed;
  private final boolean addsTimeToX;

  private HashInput(String reads, float[] time, float[] seed) {
    this.reads = reads;
    this.time = time;
    this.seed = seed;
    addsTimeToX = Arrays.equals(time, TO_X);
  }

  /**
   * An input with no seed, and the time added to its first component.
   *
   * @param reads one to three of the letters x, y, z, u and v. The other components are 0
   */
  public static HashInput of(String reads) {
    boolean valid = Require.present("reads", reads).length() >= 1 && reads.length() <= 3;
    for (int i = 0; i < reads.length(); i++) {
      valid &= "xyzuv".indexOf(reads.charAt(i)) >= 0;
    }
    if (!valid) {
      throw Require.refusal(
          "what a hash reads", "one to three of the letters x, y, z, u and v", reads);
    }
    return new HashInput(reads, TO_X, new float[3]);
  }

  /** This input with T times each factor added to a component. Those left out are 0. */
  public HashInput withTime(float... factors) {
    return new HashInput(reads, Arrays.copyOf(components("time", factors), 3), seed);
  }

  /** This input with a constant added to each component, before the time. Those left out are 0. */
  public HashInput withSeed(float... seed) {
    return new HashInput(reads, time, Arrays.copyOf(components("seed", seed), 3));
  }

  /** The letters of the values that it reads. */
  public String reads() {
    return reads;
  }

  /** The three factors of the time. */
  public float[] time() {
    return time.clone();
  }

  /** The three constants. */
  public float[] seed() {
    return seed.clone();
  }

  /** A copy of one to three finite numbers. */
  static float[] components(String name, float[] values) {
    float[] copy = Require.present(name, values).clone();
    Require.between("the number of values in " + name, copy.length, 1, 3);
    for (float value : copy) {
      Require.finite(name, value);
    }
    return copy;
  }

  /** Replaces a vertex's position with the point, before the time is added. */
  void read(Vertex v) {
    if (this != DEFAULT) {
      v.set(component(v, 0), component(v, 1), component(v, 2), v.w);
    }
  }

  private float component(Vertex v, int i) {
    float value = i < reads.length() ? pick(v, reads.charAt(i)) : 0;
    return seed[i] == 0 ? value : value + seed[i];
  }

  static float pick(Vertex v, char letter) {
    return switch (letter) {
      case 'x' -> v.x;
      case 'y' -> v.y;
      case 'z' -> v.z;
      case 'u' -> v.u;
      default -> v.v;
    };
  }

  /** Adds the time to the point and hashes it. A hash may have its own way with the usual input. */
  void hashAtPose(Hash hash, Vertex point, float noiseSnap, Arithmetic gpu) {
    if (addsTimeToX) {
      hash.applyAtPose(point, noiseSnap, gpu);
      return;
    }
    point.x = addTime(point.x, time[0], point.time, noiseSnap, gpu);
    point.y = addTime(point.y, time[1], point.time, noiseSnap, gpu);
    point.z = addTime(point.z, time[2], point.time, noiseSnap, gpu);
    hash.apply(point, gpu);
  }

  private static float addTime(float x, float factor, float time, float snap, Arithmetic gpu) {
    if (factor == 1) {
      return Noise.addSnapped(x, time, snap, gpu);
    }
    return factor == 0 ? x : gpu.mad(factor, Noise.snap(time, snap, gpu), x);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof HashInput that
        && reads.equals(that.reads)
        && Arrays.equals(time, that.time)
        && Arrays.equals(seed, that.seed);
  }

  @Override
  public int hashCode() {
    return Objects.hash(reads, Arrays.hashCode(time), Arrays.hashCode(seed));
  }

  @Override
  public String toString() {
    return reads + " + " + Arrays.toString(seed) + " + T * " + Arrays.toString(time);
  }
}
