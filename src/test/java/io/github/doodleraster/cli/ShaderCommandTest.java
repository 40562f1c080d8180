package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShaderCommandTest {
  @Test
  void printsEveryFileThatItLists() {
    List<String> listed =
        Run.of("shader")
            .out()
            .lines()
            .filter(line -> line.matches("  [\\w-]+\\.\\w+ .*"))
            .map(line -> line.strip().split(" ")[0])
            .toList();
    assertThat(listed).hasSize(14);
    for (String file : listed) {
      Run run = Run.of("shader", file);
      assertThat(run.status()).as(file).isZero();
      assertThat(run.out()).as(file).isNotBlank().doesNotContain("// HASH");
    }
  }

  @Test
  void choosesTheDialectAndTheHash() {
    assertThat(Run.of("shader", "doodle.vert").out())
        .startsWith("#version 330 core\n")
        .contains("random3");
    assertThat(Run.of("shader", "DOODLE.VERT", "--es", "--hash", "Portable").out())
        .startsWith("#version 300 es\n")
        .contains("portableOffset")
        .doesNotContain("sin(");
    assertThat(Run.of("shader", "boil.frag").out())
        .contains("boiled(uv)")
        .doesNotContain("#define BOIL");
    assertThat(Run.of("shader", "boil.frag", "--hash", "portable").out())
        .startsWith("#version 330 core\n#define BOIL_PORTABLE\n");
  }

  @Test
  void writesTheFileThatIsNamed(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("Doodle.hlsl");
    assertThat(Run.of("shader", "Doodle.hlsl", "-o", file.toString()).out()).isEmpty();
    assertThat(Files.readString(file)).isEqualTo(Run.of("shader", "Doodle.hlsl").out());
  }

  @Test
  void refusesWhatItDoesNotHave() {
    assertRefused(Run.of("shader", "dodle.vert"), "'dodle.vert'", "doodle.vert");
    assertRefused(Run.of("shader", "doodle.vert", "--hash", "md5"), "md5", "portable");
    assertRefused(Run.of("shader", "Doodle.shader", "--es"), "for GLSL");
    assertRefused(Run.of("shader", "doodle.vert", "doodle.frag"), "found 2");
  }

  private static void assertRefused(Run run, String... words) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(words);
  }
}
