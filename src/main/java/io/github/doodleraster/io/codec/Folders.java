package io.github.doodleraster.io.codec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes the folders that sets of files are written into. */
public final class Folders {
  private Folders() {}

  /** Makes a folder and those above it, unless it exists, or says why it cannot. */
  public static void create(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      return;
    }
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw Failures.of(folder + ": cannot make the folder", e);
    }
  }
}
