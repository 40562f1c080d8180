package io.github.doodleraster.trial;

import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.Probes;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.Sines;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A device's sines, kept with their arguments so that they can be asked for in any order. */
final class RecordedSines implements Sines {
  private static final String ARGUMENTS = "arguments.f32";
  private static final String SINES = "sines.f32";

  private final Map<Float, Float> table = new HashMap<>();

  RecordedSines(Path folder) throws IOException {
    float[] arguments = FloatFile.read(folder.resolve(ARGUMENTS));
    float[] sines = FloatFile.read(folder.resolve(SINES));
    for (int i = 0; i < arguments.length; i++) {
      table.put(arguments[i], sines[i]);
    }
  }

  static void write(Device device, Scene scene, Path folder) throws IOException {
    float[] arguments = Verifier.of(scene).sineArguments();
    FloatFile.write(arguments, folder.resolve(ARGUMENTS));
    FloatFile.write(Probes.byFeedback(device, arguments), folder.resolve(SINES));
  }

  @Override
  public float[] of(float[] arguments) {
    float[] sines = new float[arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      if (!table.containsKey(arguments[i])) {
        throw new IllegalStateException("no sine of " + arguments[i] + " was kept: record again");
      }
      sines[i] = table.get(arguments[i]);
    }
    return sines;
  }
}
