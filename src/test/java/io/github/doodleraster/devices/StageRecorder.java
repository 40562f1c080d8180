package io.github.doodleraster.devices;

import io.github.doodleraster.gl.Device;
import io.github.doodleraster.gl.Device.Job;
import io.github.doodleraster.gl.GlContext;
import io.github.doodleraster.gl.GlDevice;
import io.github.doodleraster.gl.GlFrame;
import io.github.doodleraster.io.codec.Png;
import io.github.doodleraster.testing.Frames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Captures a device under stages of a user's own: {@code StageRecorder FOLDER SCENES [SEED ...]}.
 * It writes a PNG of each version of the {@link GameShaders} and of each seed's {@link
 * RandomStage}, and the checksums of so many of each kind of {@link StageScenes}.
 */
public final class StageRecorder {
  private StageRecorder() {}

  /** Records the device that {@link GlContext} opens. */
  public static void main(String[] args) throws IOException {
    try (GlContext context = GlContext.open()) {
      List<Integer> seeds = Stream.of(args).skip(2).map(Integer::valueOf).toList();
      record(GlDevice.of(context), Path.of(args[0]), Integer.parseInt(args[1]), seeds);
      System.out.println("Recorded " + context.device() + " in " + args[0]);
    }
  }

  static void record(Device device, Path folder, int scenes, List<Integer> seeds)
      throws IOException {
    Map<String, Job> pictures = new LinkedHashMap<>();
    GameShaders.all().forEach(shader -> pictures.putAll(shader.jobs(device.dialect())));
    for (int seed : seeds) {
      pictures.put("random-" + seed, new RandomStage(seed).job(device.dialect()));
    }
    List<Job> jobs = new ArrayList<>(pictures.values());
    for (StageScenes kind : StageScenes.values()) {
      IntStream.range(0, scenes).forEach(seed -> jobs.add(kind.job(seed, device.dialect())));
    }

    Iterator<GlFrame> frames = device.draw(jobs).iterator();
    Files.createDirectories(folder);
    for (String name : pictures.keySet()) {
      GlFrame frame = frames.next();
      Files.write(
          folder.resolve(name + ".png"),
          Png.bytes(frame.width(), frame.height(), frame.rawPixels()));
    }
    for (StageScenes kind : StageScenes.values()) {
      Stream<String> sums =
          Stream.generate(frames::next).limit(scenes).map(it -> Frames.crc32(it.rawPixels()));
      Files.write(checksums(folder, kind), sums.toList());
    }
  }

  static Path checksums(Path folder, StageScenes kind) {
    return folder.resolve(kind.name().toLowerCase(Locale.ROOT).replace('_', '-') + ".crc32");
  }
}
