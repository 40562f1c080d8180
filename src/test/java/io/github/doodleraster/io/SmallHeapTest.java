package io.github.doodleraster.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file that the heap cannot hold is refused by name, and the next one is still read. */
class SmallHeapTest {
  @TempDir Path folder;

  @Test
  void jobsBeyondTheHeapAreRefusedAndLargeSoundOnesLoad() throws Exception {
    Fixtures.image(folder.resolve("a.png"));
    ImageIO.write(
        new BufferedImage(5000, 5000, BufferedImage.TYPE_BYTE_BINARY),
        "png",
        folder.resolve("bomb.png").toFile());
    Path huge = folder.resolve("huge.json");
    try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength((1L << 30) + 1);
    }
    String sprite = "{'texture': 'a.png', 'mesh': 'tight', 'position': [1, 2]}";
    List<String> lines =
        readInSmallHeap(
            scene("{'texture': 'bomb.png'}"),
            scene("{'texture': 'a.png', 'mesh': {'type': 'grid', 'columns': 4000, 'rows': 4000}}"),
            scene("{},".repeat(3_000_000)),
            scene("0,".repeat(20_000_000)),
            huge,
            scene((sprite + ",").repeat(19_999) + sprite));
    assertThat(lines).hasSize(6);
    assertThat(lines.subList(0, 4)).allMatch(line -> line.endsWith("raise -Xmx"));
    assertThat(lines.get(4)).endsWith("the limit is 1024 MB");
    assertThat(lines.get(5)).isEqualTo("20000 sprites");
  }

  private Path scene(String sprites) throws IOException {
    Path file = Fixtures.scene(folder, sprites);
    return Files.move(file, folder.resolve(folder.toFile().list().length + ".json"));
  }

  private static List<String> readInSmallHeap(Path... scenes) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx64m", "-cp"));
    command.add("target/classes" + File.pathSeparator + "target/test-classes");
    command.add(Child.class.getName());
    for (Path scene : scenes) {
      command.add(scene.toString());
    }
    Process child =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(child.getInputStream().readAllBytes(), UTF_8);
    assertThat(child.waitFor()).as(output).isZero();
    return output.lines().toList();
  }

  /** Reads each scene, and prints a line about it. */
  static final class Child {
    private Child() {}

    public static void main(String[] scenes) throws IOException {
      for (String scene : scenes) {
        try {
          System.out.println(SceneFiles.read(Path.of(scene)).sprites().size() + " sprites");
        } catch (InputException e) {
          System.out.println(e.getMessage());
        }
      }
    }
  }
}
