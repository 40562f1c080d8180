package io.github.doodleraster.devices;

import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.Softpipe;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.verify.Capture;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The folder in which {@link Recorder} left the project's own set. */
record Recording(Path folder) {
  static Recording of(Device device, Path folder) throws IOException {
    Recorder.recordOwnSet(device, folder);
    return new Recording(folder);
  }

  static Recording onSoftpipe(Path folder, List<Path> scenes) throws IOException {
    Softpipe.run(Recorder.class, folder, scenes);
    return new Recording(folder);
  }

  String device() throws IOException {
    return Files.readString(folder.resolve("DEVICE")).strip();
  }

  String portableDigest() throws IOException {
    return Files.readString(folder.resolve("portable.sha256")).strip();
  }

  Path image(Port port) {
    return folder.resolve(port.name() + ".png");
  }

  Capture capture(Port port) throws IOException {
    return Capture.read(image(port));
  }

  float[] vertices(Port port) throws IOException {
    return FloatFile.read(folder.resolve(port.name() + ".clip.f32"));
  }

  /** A verifier of a port's scene that has the device's sines. */
  Verifier withSines(Port port) throws IOException {
    String scene = port.meant() == LiveScenes.BASE ? "base" : port.name();
    return Verifier.of(port.meant())
        .withSines(FloatFile.read(folder.resolve(scene + ".sines.f32")));
  }
}
