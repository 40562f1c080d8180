package io.github.doodleraster.trial;

import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.sprite.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Records seeds on the JVM's OpenGL device: {@code TrialRecorder FOLDER FIRST LAST}.
 *
 * <p>It writes {@code SEED/scene.json}, and into {@code SEED/DEVICE} the frames, their list and the
 * sines. The device is recorded twice: as it is, and as {@code DEVICE-foreign} with another sine.
 * Several devices may share a folder.
 */
public final class TrialRecorder {
  private static final int WRONG_PORTS = 3;

  private final Path recording;
  private final Device device;
  private final String name;
  private final String profile;
  private final boolean knownSine;

  private TrialRecorder(Path recording, GlContext context, boolean foreign) {
    String renderer = context.device().split("\\W")[0].toLowerCase(Locale.ROOT);
    this.recording = recording;
    if (foreign) {
      device = new GlDevice(context, Hashes::withForeignSine);
      name = renderer + "-foreign";
      profile = Row.NO_PROFILE;
      knownSine = false;
    } else {
      device = GlDevice.of(context);
      name = renderer;
      profile = context.profile().map(Gpu::name).orElse(Row.NO_PROFILE);
      knownSine = context.profile().isPresent() || renderer.equals("softpipe");
    }
  }

  /** Records, and prints the device. */
  public static void main(String[] args) throws IOException {
    if (args.length != 3) {
      throw new IllegalArgumentException("usage: TrialRecorder FOLDER FIRST LAST");
    }
    try (GlContext context = GlContext.open()) {
      record(context, Path.of(args[0]), Integer.parseInt(args[1]), Integer.parseInt(args[2]));
      System.out.println("Recorded " + context.device() + " in " + args[0]);
    }
  }

  static void record(GlContext context, Path recording, int first, int last) throws IOException {
    for (int seed = first; seed <= last; seed++) {
      Scene scene = OrdinaryScenes.of(seed);
      Path folder = recording.resolve(String.format(Locale.ROOT, "%03d", seed));
      SceneFiles.write(scene, Files.createDirectories(folder).resolve("scene.json"));
      new TrialRecorder(recording, context, false).recordPorts(scene, seed, folder);
      new TrialRecorder(recording, context, true).recordPorts(scene, seed, folder);
    }
  }

  /** Each device gets faults of its own, so that few seeds cover many. */
  private void recordPorts(Scene scene, int seed, Path sceneFolder) throws IOException {
    Random random = new Random(new SplittableRandom(31L * name.hashCode() + seed).nextLong());
    Path folder = Files.createDirectories(sceneFolder.resolve(name));
    String prefix = sceneFolder.getFileName() + "/" + name + "/";
    List<Row> rows = new ArrayList<>();

    int[] right = Port.of(scene).drawOn(device);
    rows.add(save(prefix + "right", Truth.RIGHT, scene, right));
    Iterator<Fault> faults = Fault.shuffled(scene, random).iterator();
    while (rows.size() < 1 + WRONG_PORTS && faults.hasNext()) {
      Fault fault = faults.next();
      int[] wrong = fault.port().drawOn(device);
      if (Fault.shows(right, wrong)) {
        rows.add(save(prefix + fault.name(), fault.truth(), scene, wrong));
      }
    }
    if (random.nextBoolean()) {
      int[] own = Hashes.withOwnHash(Port.of(scene), random).drawOn(device);
      rows.add(save(prefix + "own-hash", Truth.OWN_HASH, scene, own));
    }
    RecordedSines.write(device, scene, folder);
    Row.write(rows, folder);
  }

  private Row save(String frame, Truth truth, Scene scene, int[] pixels) throws IOException {
    Row row = new Row(frame, name, profile, knownSine, truth);
    Files.write(row.frame(recording), Png.bytes(scene.width(), scene.height(), pixels));
    return row;
  }
}
