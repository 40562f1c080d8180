package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import java.util.Objects;

/**
 * How a {@link Doodle} gets from the time to the number of its pose. It is immutable. In a shader:
 *
 * <pre>{@code
 * float t = mod(time * factor, wrap);
 * float steps = mod(roundEven(t / noiseSnap), loop);   // or floor
 * }</pre>
 */
public final class PoseClock {
  /** The article's: the time as it is, rounded to the nearest step. */
  public static final PoseClock DEFAULT = new PoseClock(1, 0, false, 0);

  private final float factor;
  private final float wrap;
  private final boolean floor;
  private final int loop;

  private PoseClock(float factor, float wrap, boolean floor, int loop) {
    this.factor = Require.positive("the time's factor", factor);
    this.wrap = Require.notNegative("the time's wrap", wrap);
    this.floor = floor;
    this.loop = Require.between("loop", loop, 0, 1 << 24);
  }

  /** This clock running so many times as fast. Unity's {@code _Time.x} has 0.05. */
  public PoseClock withFactor(float factor) {
    return new PoseClock(factor, wrap, floor, loop);
  }

  /** This clock starting again after so many of its seconds. 0 means never. */
  public PoseClock withWrap(float seconds) {
    return new PoseClock(factor, seconds, floor, loop);
  }

  /** This clock counting steps with {@code floor}, or else with {@code roundEven}. */
  public PoseClock withFloor(boolean floor) {
    return new PoseClock(factor, wrap, floor, loop);
  }

  /** This clock starting again after so many poses. 0 means never. */
  public PoseClock withLoop(int poses) {
    return new PoseClock(factor, wrap, floor, poses);
  }

  /** The time's factor. */
  public float factor() {
    return factor;
  }

  /** After how many seconds it starts again, or 0 for never. */
  public float wrap() {
    return wrap;
  }

  /** Whether steps are rounded down. */
  public boolean floor() {
    return floor;
  }

  /** After how many poses it starts again, or 0 for never. */
  public int loop() {
    return loop;
  }

  /** A time at which the default clock has this one's pose, so that every hash follows a clock. */
  float time(float seconds, float noiseSnap, Arithmetic gpu) {
    float time = mod(seconds * factor, wrap, gpu);
    if (noiseSnap == 0 || !floor && loop == 0) {
      return time;
    }
    float quotient = gpu.div(time, noiseSnap);
    float steps = floor ? (float) Math.floor(quotient) : gpu.round(quotient);
    return Float.isFinite(steps) ? noiseSnap * mod(steps, loop, gpu) : time;
  }

  private static float mod(float x, float period, Arithmetic gpu) {
    return period == 0 ? x : gpu.mad(-period, (float) Math.floor(gpu.div(x, period)), x);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PoseClock that
        && factor == that.factor
        && wrap == that.wrap
        && floor == that.floor
        && loop == that.loop;
  }

  @Override
  public int hashCode() {
    return Objects.hash(factor, wrap + 0f, floor, loop);
  }

  @Override
  public String toString() {
    return "PoseClock[factor "
        + factor
        + ", wrap "
        + wrap
        + (floor ? ", floor" : ", round")
        + ", loop "
        + loop
        + "]";
  }
}
