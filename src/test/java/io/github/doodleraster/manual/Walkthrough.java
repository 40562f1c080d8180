package io.github.doodleraster.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.cli.Main;
import io.github.doodleraster.gl.Programs;
import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.manual.Page.Block;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Does what a page says, in a folder that looks like a checkout with the jar built. It saves the
 * page's files, runs its Java snippets as one program, and then types its commands in order.
 */
final class Walkthrough {
  /** A command that builds, installs or downloads. It is left to the scripts in {@code .ci}. */
  static final Pattern FOR_CI =
      Pattern.compile("(mvn|sudo apt-get install|examples/libgdx/run) (.*)");

  private static final String PROGRAM = "Tutorial.java";
  private static final String SNIPPETS = "// The snippets go here.";
  private static final String RUN = "java -cp target/doodle-raster.jar " + PROGRAM;

  private final Path folder;
  private final String bash = Programs.need("bash");

  Walkthrough(Path folder) throws IOException, URISyntaxException {
    this.folder = folder;
    Programs.run(new ProcessBuilder("cp", "-R", "examples", folder.toString()), folder);
    Path classes = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path jar = Files.createDirectory(folder.resolve("target")).resolve("doodle-raster.jar");
    String[] words = {"-cfe", jar.toString(), Main.class.getName(), "-C", classes.toString(), "."};
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, words))
        .isZero();
  }

  void follow(Page page) throws IOException {
    for (Block block : page.blocks()) {
      if (block.kind().equals("json") && !block.isExcerpt()) {
        Path file = Files.writeString(folder.resolve(block.file()), block.text());
        assertThat(SceneFiles.read(file).sprites()).isNotEmpty();
      }
    }
    if (!page.unnamed("java").isEmpty()) {
      Files.writeString(folder.resolve(PROGRAM), program(page.unnamed("java")));
      assertShows(String.join("", page.unnamed("output")), type(RUN));
    }
    for (Block block : page.blocks()) {
      if (block.kind().equals("sh")) {
        for (String command : commands(block)) {
          if (!command.equals(RUN) && !FOR_CI.matcher(command).matches()) {
            type(command);
          }
        }
      } else if (block.kind().equals("console")) {
        String script =
            block.text().replaceAll("(?m)^(?!\\$ ).*\\n", "").replaceAll("(?m)^\\$ ", "");
        assertShows(block.text().replaceAll("(?m)^\\$ .*\\n", ""), type(script + "true"));
      }
    }
  }

  /** Asserts that the page's program drew a picture under {@code docs/images}. */
  void assertDrew(Path picture) throws IOException {
    Path drawn;
    try (Stream<Path> files = Files.walk(folder)) {
      drawn = files.filter(file -> file.endsWith(picture.getFileName())).findFirst().orElseThrow();
    }
    assertThat(ImageFiles.read(drawn).texels())
        .as("%s is what the page's code draws", picture)
        .isEqualTo(ImageFiles.read(picture).texels());
  }

  /** The commands of an {@code sh} block, without their comments. */
  static List<String> commands(Block block) {
    return List.of(block.text().replaceAll(" +#.*", "").split("\n| && "));
  }

  /** The tutorial's empty program, with these snippets in it. */
  private static String program(List<String> snippets) {
    Page tutorial = Page.read(Path.of("docs", "tutorial.md"));
    assertThat(tutorial.text()).contains(RUN, SNIPPETS);
    String empty =
        tutorial.blocks().stream()
            .filter(block -> block.file().equals(PROGRAM))
            .findFirst()
            .orElseThrow()
            .text();
    return empty.replace(SNIPPETS, String.join("\n", snippets));
  }

  /** Runs a script, which must succeed, and returns all that it printed. */
  private String type(String script) throws IOException {
    String java = "java() { \"$JDK/bin/java\" -Xmx700m -Djava.awt.headless=true \"$@\"; }\n";
    ProcessBuilder shell = new ProcessBuilder(bash, "-c", "exec 2>&1\n" + java + script);
    shell.environment().put("JDK", System.getProperty("java.home"));
    shell.environment().put("DOODLE_JAR", folder.resolve("target/doodle-raster.jar").toString());
    return Programs.run(shell.directory(folder.toFile()), folder);
  }

  /**
   * Asserts that a page shows what was printed, where {@code ...} on a line stands for any lines.
   */
  static void assertShows(String shown, String printed) {
    String pattern =
        shown
            .lines()
            .map(line -> line.strip().equals("...") ? "(?s:.*)" : Pattern.quote(line) + "\\R")
            .collect(Collectors.joining());
    assertThat(printed)
        .withFailMessage("The page shows:%n%s%nbut this was printed:%n%s", shown, printed)
        .matches(pattern);
  }
}
