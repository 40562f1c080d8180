package io.github.doodleraster.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.codec.Failures;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Finds and opens the files that users give. */
public final class InputFile {
  static final long MEGABYTE = 1 << 20;

  private InputFile() {}

  /** Refuses all but a regular file of at most this size. A pipe or a device might never end. */
  public static void requireRegular(Path file, long maxBytes) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      String found = attributes.isDirectory() ? "a folder" : "a pipe or a device";
      throw refusal(file, "expected a file, found " + found);
    }
    if (attributes.size() > maxBytes) {
      String limit = "the limit is " + maxBytes / MEGABYTE + " MB";
      throw refusal(file, "the file has " + attributes.size() + " bytes, and " + limit);
    }
  }

  /** Opens a regular file that is not empty. */
  static InputStream open(Path file, long maxBytes) throws IOException {
    requireRegular(file, maxBytes);
    if (Files.size(file) == 0) {
      throw refusal(file, "the file is empty");
    }
    return new BufferedInputStream(Files.newInputStream(file), 1 << 16);
  }

  /** Opens UTF-8 text, past any byte order mark. Reading other bytes throws. */
  static BufferedReader openText(Path file, long maxBytes) throws IOException {
    BufferedReader text =
        new BufferedReader(new InputStreamReader(open(file, maxBytes), UTF_8.newDecoder()));
    try {
      text.mark(1);
      if (text.read() != '\uFEFF') {
        text.reset();
      }
      return text;
    } catch (IOException e) {
      text.close();
      throw e;
    }
  }

  /** The file that a node names, with either slash, from the folder of the file that it is in. */
  static Path namedBy(Node node) throws InputException {
    String written = node.string();
    if (written.isEmpty() || written.chars().anyMatch(Character::isISOControl)) {
      throw node.expected("a path (in JSON a backslash is written \\\\)");
    }
    try {
      return node.file().resolveSibling(written.replace('\\', '/'));
    } catch (InvalidPathException e) {
      throw node.refusal(Failures.reason(e));
    }
  }

  /** The file's path with links resolved, or the path as it is if there is no such file. */
  static Path realPath(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException reportedWhenOpened) {
      return file;
    }
  }

  static InputException refusal(Path file, String cause) {
    return new InputException(file + ": " + cause);
  }
}
