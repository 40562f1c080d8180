package io.github.doodleraster.io.read;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.doodleraster.io.InputException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.HexFormat;

/** Finds and opens what users give, and turns each way that can fail into a message. */
final class InputFile {
  static final long MEGABYTE = 1 << 20;

  private InputFile() {}

  /** Opens a regular file of at most this size. A pipe or a device might never end. */
  static InputStream open(Path file, long maxBytes) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      String found = attributes.isDirectory() ? "a folder" : "a pipe or a device";
      throw refusal(file, "expected a file, found " + found);
    }
    if (attributes.size() == 0) {
      throw refusal(file, "the file is empty");
    }
    if (attributes.size() > maxBytes) {
      String limit = "the limit is " + maxBytes / MEGABYTE + " MB";
      throw refusal(file, "the file has " + attributes.size() + " bytes, and " + limit);
    }
    return new BufferedInputStream(Files.newInputStream(file), 1 << 16);
  }

  /** Opens UTF-8 or UTF-16 text, past any byte order mark. Bad bytes read as U+FFFD. */
  static BufferedReader openText(Path file, long maxBytes) throws IOException {
    InputStream in = open(file, maxBytes);
    in.mark(2);
    int first = in.read();
    // Both formats begin with an ASCII character, so a zero byte shows UTF-16 that has no mark.
    Charset charset = first == 0 || first >= 0xFE ? UTF_16 : in.read() == 0 ? UTF_16LE : UTF_8;
    in.reset();
    BufferedReader text = new BufferedReader(new InputStreamReader(in, charset));
    text.mark(1);
    if (text.read() != '\uFEFF') {
      text.reset();
    }
    return text;
  }

  /** A path as written in a file, with either slash and either Unicode spelling of its accents. */
  static Path resolveFrom(Path file, String written) {
    String path = written.replace('\\', '/');
    Path asWritten = resolve(file, path);
    if (!Files.exists(asWritten)) {
      for (Normalizer.Form form :
          new Normalizer.Form[] {Normalizer.Form.NFC, Normalizer.Form.NFD}) {
        Path respelled = resolve(file, Normalizer.normalize(path, form));
        if (Files.exists(respelled)) {
          return respelled;
        }
      }
    }
    return asWritten;
  }

  /** The file's path with links resolved, or the path as it is if there is no such file. */
  static Path realPath(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException reportedWhenOpened) {
      return file;
    }
  }

  /** The file whose name is this one's and then a suffix. */
  static Path withSuffix(Path file, String suffix) {
    try {
      return file.resolveSibling(file.getFileName() + suffix);
    } catch (InvalidPathException e) {
      return Path.of(URI.create(file.toUri() + suffix));
    }
  }

  private static Path resolve(Path file, String path) {
    try {
      return file.resolveSibling(path);
    } catch (InvalidPathException e) {
      if (!file.getFileSystem().getSeparator().equals("/")) {
        throw e;
      }
      // In the C locale a path takes only ASCII from a string, but any bytes from a URI.
      String folder =
          path.startsWith("/") ? "file://" : file.toAbsolutePath().getParent().toUri().toString();
      String escaped = HexFormat.of().withPrefix("%").formatHex(path.getBytes(UTF_8));
      return Path.of(URI.create(folder + escaped.replace("%2f", "/")));
    }
  }

  static InputException refusal(Path file, String cause) {
    return new InputException(file + ": " + cause);
  }

  /** The exception to show a user, for whatever went wrong while a file was read. */
  static InputException failure(Path file, Throwable e) {
    if (e instanceof InputException worded) {
      return worded;
    }
    String cause = e.getMessage();
    if (e instanceof NoSuchFileException) {
      cause = "no such file";
    } else if (e instanceof AccessDeniedException) {
      cause = "no permission to read it";
    } else if (e instanceof FileSystemException system && system.getReason() != null) {
      cause = system.getReason();
    } else if (e instanceof OutOfMemoryError) {
      cause = "the Java heap has too little memory left to read it; raise -Xmx";
    }
    return new InputException(file + ": " + (cause == null ? "it cannot be read" : cause), e);
  }
}
