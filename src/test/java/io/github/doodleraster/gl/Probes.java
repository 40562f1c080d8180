package io.github.doodleraster.gl;

import io.github.doodleraster.sprite.Doodle;
import java.io.IOException;
import java.nio.ByteOrder;

/** Runs the two shipped sine probes. */
public final class Probes {
  private Probes() {}

  public static float[] byFeedback(Device device, float[] arguments) throws IOException {
    return device.feedback(
        Glsl.of("probe", device.dialect(), Doodle.DEFAULT), arguments, "sine", 1);
  }

  public static float[] byPixels(Device device, float[] arguments) throws IOException {
    int side = (int) Math.sqrt(arguments.length) + 1;
    float[] placed = new float[2 * arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      placed[2 * i] = arguments[i];
      placed[2 * i + 1] = i;
    }
    float[] sines = new float[arguments.length];
    device
        .points(Glsl.of("probe-rgba8", device.dialect(), Doodle.DEFAULT), placed, side)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asFloatBuffer()
        .get(sines);
    return sines;
  }
}
