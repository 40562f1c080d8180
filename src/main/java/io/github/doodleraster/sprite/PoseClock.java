package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;

/**
 * How a {@link Doodle} gets from the time to the number of its pose. It is immutable. In a shader:
 *
 * <pre>{@code
 * float t = mod(time * factor, wrap);
 * float steps = mod(roundEven(t / noiseSnap), loop);   // or floor
 * }</pre>
 *
 * @param factor how many times as fast as the frame's time it runs
 * @param wrap after how many of its seconds it starts again, or 0 for never
 * @param floor whether steps are rounded down, and not to the nearest
 * @param loop after how many poses it starts again, or 0 for never
 */
public record PoseClock(float factor, float wrap, boolean floor, int loop) {
  /** The article's: the time as it is, rounded to the nearest step. */
  public static final PoseClock DEFAULT = new PoseClock(1, 0, false, 0);

  /** Refuses a factor that is not above 0, a negative wrap, and a loop outside 0 to 2^24. */
  public PoseClock {
    Require.positive("the time's factor", factor);
    wrap = Math.abs(Require.notNegative("the time's wrap", wrap)); // so that -0 equals 0
    Require.between("loop", loop, 0, 1 << 24);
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
}
