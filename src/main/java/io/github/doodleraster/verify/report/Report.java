package io.github.doodleraster.verify.report;

import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.io.codec.Folders;
import io.github.doodleraster.io.codec.Png;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The pictures of a comparison, and a page to inspect them on.
 *
 * @param summary the verdict in words
 * @param pictures the two frames
 * @param ranges what their pixels were allowed
 * @param overlay the mesh and the fitted offsets
 */
public record Report(Summary summary, Pictures pictures, Ranges ranges, Overlay overlay) {
  /** All that {@link #write} writes: the expected, actual and difference PNGs, and the page. */
  public static List<Path> files(Path folder) {
    return Stream.of("expected.png", "actual.png", "difference.png", "index.html")
        .map(folder::resolve)
        .toList();
  }

  /** Writes the files into a folder, which is made if need be, and returns the page. */
  public Path write(Path folder) throws IOException {
    Folders.create(folder);
    List<Path> files = files(folder);
    for (Path file : files) {
      AtomicFile.requireWritable(file);
    }
    List<int[]> frames = List.of(pictures.expected(), pictures.actual(), pictures.difference());
    for (int i = 0; i < frames.size(); i++) {
      int[] frame = frames.get(i);
      AtomicFile.write(
          files.get(i), out -> Png.write(pictures.width(), pictures.height(), frame, out));
    }
    AtomicFile.write(files.get(3), out -> new Page(this).write(frames, out));
    return files.get(3);
  }
}
