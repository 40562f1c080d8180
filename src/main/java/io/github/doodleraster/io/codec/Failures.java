package io.github.doodleraster.io.codec;

import io.github.doodleraster.io.InputException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Puts into words why a file could not be read or written, or a job ran out of memory. */
public final class Failures {
  private Failures() {}

  /**
   * The exception for a file that could not be read: its name, and then the reason. One that is
   * worded already is returned as it is.
   */
  public static InputException of(Path file, Throwable failure) {
    return failure instanceof InputException worded
        ? worded
        : new InputException(file + ": " + reason(failure), failure);
  }

  /** The reason alone. The JDK's message for most of these is only a path. */
  public static String reason(Throwable failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      return "access denied";
    } else if (failure instanceof FileAlreadyExistsException taken) {
      return taken.getFile() + " is a file";
    } else if (failure instanceof CharacterCodingException) {
      return "it is not UTF-8 text; save the file as UTF-8";
    } else if (failure instanceof InvalidPathException path) {
      boolean ascii = path.getInput().chars().allMatch(c -> c < 128);
      return "not a usable path: "
          + path.getReason()
          + (ascii ? "" : "; try a UTF-8 locale, such as LC_ALL=C.UTF-8");
    } else if (failure instanceof OutOfMemoryError) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      return "the Java heap of " + megabytes + " MB is too small; raise -Xmx";
    }
    String reason =
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    return reason == null ? failure.toString() : reason;
  }
}
