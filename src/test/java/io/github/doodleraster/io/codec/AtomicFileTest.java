package io.github.doodleraster.io.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    AtomicFile.Content failing =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("disk full");
        };
    assertThatThrownBy(() -> AtomicFile.write(file, failing))
        .isInstanceOf(FileSystemException.class)
        .hasRootCauseMessage("disk full")
        .hasMessage(file + ": cannot write: disk full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFolderThatVanishesIsNamedInPlainWords() throws IOException {
    Path file = Files.createDirectory(folder.resolve("sub")).resolve("out");
    AtomicFile.Content moving = out -> Files.move(file.getParent(), folder.resolve("moved"));
    assertThatThrownBy(() -> AtomicFile.write(file, moving))
        .hasMessage(file + ": cannot write: no such file or folder");
  }

  @Test
  void aShorterFileReplacesALongerOne() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "a long old text");
    AtomicFile.write(file, "new");
    assertThat(file).hasContent("new");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAndPermissionsSurvive() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    AtomicFile.write(link, "new");
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
    assertThatThrownBy(() -> AtomicFile.requireNotInput(link, List.of(file)))
        .hasMessageContaining("overwrite the input");
  }
}
