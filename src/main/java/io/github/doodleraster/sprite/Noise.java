package io.github.doodleraster.sprite;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Position;

/** The effect's shader functions, computed in a device's arithmetic. */
public final class Noise {
  private Noise() {}

  /**
   * Nikita Miropolskiy's hash (shadertoy.com/view/XsX3zB). It replaces a point's x, y and z with
   * three values from -0.5 to 0.5.
   */
  public static void random3(Position point, Arithmetic gpu) {
    ((SineHash) Hash.RANDOM3).hash(point, gpu);
  }

  /** The one-line hash after W. J. J. Rey: a value from 0 to 1. */
  public static float rand(float x, float y, Arithmetic gpu) {
    return gpu.fract(gpu.sin(gpu.dot(x, y, 12.9898f, 78.233f)) * 43758.5453f);
  }

  /**
   * The multiple of {@code snap} that is nearest to {@code time}. A snap of 0, or one so small that
   * the steps cannot be counted, gives the time itself.
   */
  public static float snap(float time, float snap, Arithmetic gpu) {
    return addSnapped(-0f, time, snap, gpu);
  }

  /** {@code x + snap(time)}, which a device may round only once. */
  static float addSnapped(float x, float time, float snap, Arithmetic gpu) {
    float steps = snap == 0 ? Float.NaN : gpu.round(gpu.div(time, snap));
    return Float.isFinite(steps) ? gpu.mad(snap, steps, x) : x + time;
  }
}
