package io.github.doodleraster.gl;

import io.github.doodleraster.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Finds and runs the other programs that tests need. */
public final class Programs {
  private static final int PATIENCE_MINUTES = 5;

  private Programs() {}

  /** The program of this name on the PATH. Without it the test skips. */
  public static String need(String name) {
    Optional<File> found =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> new File(folder, name))
            .filter(File::canExecute)
            .findFirst();
    Needs.available(found.isPresent(), "the program " + name);
    return found.orElseThrow().getPath();
  }

  /** Runs a program, keeping its output in a folder, and returns what it printed. */
  public static String run(ProcessBuilder program, Path folder) throws IOException {
    Path out = folder.resolve("stdout");
    Path err = folder.resolve("stderr");
    Process process = program.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
        throw new IOException(
            program.command() + " failed:\n" + Files.readString(out) + Files.readString(err));
      }
      return Files.readString(out);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException(e);
    } finally {
      process.destroyForcibly();
    }
  }
}
