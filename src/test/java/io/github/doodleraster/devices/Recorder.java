package io.github.doodleraster.devices;

import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.gl.Probes;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.FloatFile;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.verify.Verifier;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Captures a device: {@code Recorder FOLDER [SCENE.json ...]}. For each scene it writes NAME.png,
 * the framebuffer's own bytes with the top row first; NAME.clip.f32, each {@code gl_Position}; and
 * NAME.sines.f32, for {@code compare --sines}. Given no scenes, it records the project's own set.
 */
public final class Recorder {
  private Recorder() {}

  /** Records the device that {@link GlContext} opens. */
  public static void main(String[] args) throws IOException {
    if (args.length == 0) {
      throw new IllegalArgumentException("usage: Recorder FOLDER [SCENE.json ...]");
    }
    List<Port> ports = new ArrayList<>();
    for (int i = 1; i < args.length; i++) {
      Path file = Path.of(args[i]);
      String name = file.getFileName().toString().replaceFirst("\\.json$", "");
      ports.add(Port.of(name, SceneFiles.read(file)));
    }
    try (GlContext context = GlContext.open()) {
      if (ports.isEmpty()) {
        recordOwnSet(GlDevice.of(context), Path.of(args[0]));
      } else {
        record(GlDevice.of(context), ports, Path.of(args[0]));
        recordSines(GlDevice.of(context), ports, Path.of(args[0]));
      }
      System.out.println("Recorded " + context.device() + " in " + args[0]);
    }
  }

  static void recordOwnSet(Device device, Path folder) throws IOException {
    record(device, Ports.all(), folder);
    recordSines(device, Ports.shipped(), folder);
    Files.writeString(folder.resolve("portable.sha256"), MillionInputs.on(device) + "\n");
  }

  static void record(Device device, List<Port> ports, Path folder) throws IOException {
    Files.createDirectories(folder);
    List<GlFrame> frames =
        device.draw(ports.stream().map(port -> port.job(device.dialect())).toList());
    Files.writeString(folder.resolve("DEVICE"), device.name() + "\n");
    for (int i = 0; i < ports.size(); i++) {
      Port port = ports.get(i);
      GlFrame frame = frames.get(i);
      byte[] png = Png.bytes(frame.width(), frame.height(), port.capture(frame));
      Files.write(folder.resolve(port.name() + ".png"), png);
      FloatFile.write(frame.vertices(), folder.resolve(port.name() + ".clip.f32"));
    }
  }

  /** Takes all the sines in one batch, with each probe, since the two must agree. */
  private static void recordSines(Device device, List<Port> ports, Path folder) throws IOException {
    List<float[]> each = ports.stream().map(p -> Verifier.of(p.meant()).sineArguments()).toList();
    FloatBuffer arguments = FloatBuffer.allocate(each.stream().mapToInt(a -> a.length).sum());
    each.forEach(arguments::put);
    float[] sines = Probes.byFeedback(device, arguments.array());
    if (!Arrays.equals(sines, Probes.byPixels(device, arguments.array()))) {
      throw new IllegalStateException("the two probes disagree on " + device.name());
    }
    int from = 0;
    for (int i = 0; i < ports.size(); i++) {
      float[] part = Arrays.copyOfRange(sines, from, from + each.get(i).length);
      FloatFile.write(part, folder.resolve(ports.get(i).name() + ".sines.f32"));
      from += part.length;
    }
  }
}
