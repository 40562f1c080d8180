package io.github.doodleraster.trial;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One recorded frame, as a line of a {@code frames.tsv}.
 *
 * @param name {@code SEED/DEVICE/PORT}: the frame's path in the recording, less {@code .png}
 * @param profile the name of the device's profile, or {@link #NO_PROFILE}
 * @param knownSine whether some profile has the device's sine
 */
record Row(String name, String device, String profile, boolean knownSine, Truth truth) {
  static final String NO_PROFILE = "-";

  private static final String FILE = "frames.tsv";
  private static final String HEADER = "name\tdevice\tprofile\tknownSine\ttruth";

  /** Lists the frames of one seed and device, in their folder. */
  static void write(List<Row> rows, Path folder) throws IOException {
    Stream<String> lines = Stream.concat(Stream.of(HEADER), rows.stream().map(Row::line));
    Files.write(folder.resolve(FILE), lines.toList());
  }

  /** Every frame of a recording. */
  static List<Row> readAll(Path recording) throws IOException {
    List<Row> rows = new ArrayList<>();
    try (Stream<Path> files = Files.walk(recording)) {
      for (Path file : files.filter(path -> path.endsWith(FILE)).sorted().toList()) {
        Files.readAllLines(file).stream().skip(1).map(Row::parse).forEach(rows::add);
      }
    }
    return rows;
  }

  private static Row parse(String line) {
    String[] cells = line.split("\t");
    return new Row(
        cells[0], cells[1], cells[2], Boolean.parseBoolean(cells[3]), Truth.valueOf(cells[4]));
  }

  private String line() {
    return String.join("\t", name, device, profile, String.valueOf(knownSine), truth.name());
  }

  Path frame(Path recording) {
    return recording.resolve(name + ".png");
  }

  Path scene(Path recording) {
    return frame(recording).getParent().resolveSibling("scene.json");
  }
}
