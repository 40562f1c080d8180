package io.github.doodleraster.io.codec;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file under a temporary name and then renames it, so that a failed or interrupted run
 * leaves the old file whole and nothing beside it. Every failure is a {@link FileSystemException}
 * whose message is fit to show to a user.
 */
public final class AtomicFile {
  /** Temporary files that are being written. It is also the lock for the two flags. */
  private static final Set<Path> PENDING = new HashSet<>();

  private static boolean hooked;
  private static boolean exiting;

  private AtomicFile() {}

  /** What goes into a file. */
  @FunctionalInterface
  public interface Content {
    /** Writes all of it to a buffered stream, which need not be closed. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** Writes text as UTF-8. */
  public static void write(Path file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }

  /** Writes a file in a folder that exists. A link is followed, and permissions are kept. */
  public static void write(Path file, Content content) throws IOException {
    requireWritable(file);
    try {
      if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), content);
      } else if (Files.exists(file)) {
        // A pipe or a device, which a rename would destroy.
        fill(Files.newOutputStream(file), content);
      } else {
        replace(file, content);
      }
    } catch (IOException e) {
      throw failure(file, "cannot write", e);
    }
  }

  /** Makes a folder and those above it, unless it exists. */
  public static void createFolder(Path folder) throws IOException {
    try {
      // The JDK would refuse a link to a folder.
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw failure(folder, "cannot make the folder", e);
    }
  }

  /** Refuses, before any work is done, a file that {@link #write} is sure to fail on. */
  public static void requireWritable(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw refusal(file, "it is a folder");
    }
    if (!Files.isDirectory(file.toAbsolutePath().getParent())) {
      throw refusal(file, "there is no folder " + file.getParent());
    }
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw refusal(file, "it is read-only");
    }
  }

  /** Refuses an output that is one of the inputs, under whatever name or link. */
  public static void requireNotInput(Path output, Collection<Path> inputs) throws IOException {
    if (Files.exists(output)) {
      for (Path input : inputs) {
        if (Files.exists(input) && Files.isSameFile(output, input)) {
          throw refusal(output, "that would overwrite the input " + input);
        }
      }
    }
  }

  /** What tells a command's own earlier output from a user's file. */
  @FunctionalInterface
  public interface Recognizer {
    /** Whether the command plainly wrote this file, which exists. */
    boolean isOwn(Path file) throws IOException;
  }

  /** Refuses to replace a file that the user did not name, unless it is earlier output. */
  public static void requireNewOrOwn(Path file, Recognizer recognizer) throws IOException {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        && !(Files.isRegularFile(file) && recognizer.isOwn(file))) {
      throw refusal(
          file,
          "that would overwrite a file that this command did not write; move it, or choose another output");
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path temporary = file.resolveSibling(".doodle-" + unique + ".tmp");
    try {
      fill(create(temporary), content);
      PosixFileAttributeView old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
      if (old != null && Files.exists(file)) {
        Files.setPosixFilePermissions(temporary, old.readAttributes().permissions());
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      synchronized (PENDING) {
        if (PENDING.remove(temporary)) {
          Files.deleteIfExists(temporary);
        }
      }
    }
  }

  private static void fill(OutputStream stream, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(stream, 1 << 16)) {
      content.writeTo(out);
    }
  }

  private static OutputStream create(Path temporary) throws IOException {
    synchronized (PENDING) {
      if (exiting) {
        throw new IOException("interrupted");
      }
      if (!hooked) {
        Runtime.getRuntime().addShutdownHook(new Thread(AtomicFile::deletePending));
        hooked = true;
      }
      OutputStream out = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW);
      PENDING.add(temporary);
      return out;
    }
  }

  private static void deletePending() {
    synchronized (PENDING) {
      exiting = true;
      PENDING.forEach(temporary -> temporary.toFile().delete());
    }
  }

  private static IOException refusal(Path file, String reason) {
    return new FileSystemException(file.toString(), null, "cannot write: " + reason);
  }

  private static IOException failure(Path file, String what, IOException cause) {
    IOException failure =
        new FileSystemException(file.toString(), null, what + ": " + Failures.reason(cause));
    failure.initCause(cause);
    return failure;
  }
}
