package io.github.doodleraster.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.doodleraster.cli.Main;
import io.github.doodleraster.gl.Programs;
import io.github.doodleraster.manual.Page.Block;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the manual. The words after a block's opening fence say what is done with it:
 *
 * <ul>
 *   <li>{@code java}: a page's snippets run as one program, and print its {@code output} blocks.
 *   <li>{@code sh}: each command must succeed. {@code console}: each must print what is shown.
 *   <li>{@code json NAME}: it is saved under that name, and read as a scene.
 *   <li>{@code KIND PATH}, with a file of the repository: it quotes that file, which has its own
 *       test.
 *   <li>{@code text}: a diagram or a formula, and so nothing.
 * </ul>
 */
class ManualTest {
  private static final Path TUTORIAL = Path.of("docs", "tutorial.md");

  /** Its commands are benchmarks, which {@code .ci/benchmarks} runs. */
  private static final Path SPEED = Path.of("docs", "speed.md");

  @TempDir Path folder;

  static Stream<Page> guides() throws IOException {
    return Stream.concat(Stream.of(Page.read(Path.of("README.md"))), Page.under("docs").stream());
  }

  static Stream<Page> examples() throws IOException {
    return Page.under("examples").stream();
  }

  static Stream<Page> pages() throws IOException {
    return Stream.concat(guides(), examples());
  }

  static Stream<Page> otherGuides() throws IOException {
    return guides().filter(page -> !List.of(TUTORIAL, SPEED).contains(page.path()));
  }

  @Test
  void theTutorialRunsAndDrawsItsOwnPictures() throws Exception {
    Page tutorial = Page.read(TUTORIAL);
    Walkthrough walkthrough = new Walkthrough(folder);
    walkthrough.follow(tutorial);
    List<String> pictures = tutorial.find("!\\[[^]]*]\\((.*?)\\)");
    assertThat(pictures).isNotEmpty();
    for (String picture : pictures) {
      walkthrough.assertDrew(TUTORIAL.resolveSibling(picture));
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("otherGuides")
  void aGuideRunsAndPrintsWhatItShows(Page page) throws Exception {
    new Walkthrough(folder).follow(page);
  }

  @Tag("live")
  @ParameterizedTest
  @MethodSource("examples")
  void anExampleRunsAndPrintsWhatItShows(Page page) throws Exception {
    Stream.of("godot3", "love", "chromium", "npm", "xvfb-run").forEach(Programs::need);
    new Walkthrough(folder).follow(page);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyBlockIsRunHereOrByCi(Page page) throws IOException {
    if (page.path().equals(SPEED)) {
      assertThat(page.text()).as("the build that CI runs").contains("mvn -Pjmh");
      return;
    }
    assertThat(page.prose()).as("an indented block").doesNotContain("\n\n    ", "```");
    for (Block block : page.blocks()) {
      if (block.isExcerpt()) {
        assertThat(Files.readString(Path.of(block.file())))
            .containsSubsequence(block.text().strip().split("\\s*\\n\\s*"));
      } else if (block.kind().equals("sh")) {
        for (String command : Walkthrough.commands(block)) {
          assertCiRunsWhatIsLeftToIt(command);
        }
      } else {
        assertThat((block.kind() + " " + block.file()).strip())
            .matches("java|java Tutorial\\.java|output|console|text|json \\S+\\.json");
      }
    }
  }

  private static void assertCiRunsWhatIsLeftToIt(String command) throws IOException {
    Matcher found = Walkthrough.FOR_CI.matcher(command);
    if (!found.matches()) {
      return;
    }
    String scripts = Files.readString(Path.of(".ci/run")) + Files.readString(Path.of(".ci/readme"));
    List<String> words = List.of(found.group(2).split(" "));
    if (command.startsWith("sudo")) {
      assertThat(scripts.split("[\\s()]+")).as("what CI installs").containsAll(words);
    } else {
      String program = found.group(1);
      assertThat(scripts.replace("\nmaven ", "\nmvn ").lines())
          .as("a line of CI's that runs %s", command)
          .anyMatch(
              line -> line.startsWith(program) && List.of(line.split(" ")).containsAll(words));
    }
  }

  @Test
  void everyLinkResolves() throws IOException {
    for (Page page :
        Stream.concat(pages(), Stream.of(Page.read(Path.of("CHANGELOG.md")))).toList()) {
      for (String link : page.find("]\\((?!https?:)(.*?)\\)")) {
        String[] parts = link.split("#");
        Path target = parts[0].isEmpty() ? page.path() : page.path().resolveSibling(parts[0]);
        assertThat(target).as("%s in %s", link, page).exists();
        if (parts.length > 1) {
          assertThat(Page.read(target).anchors()).as("%s in %s", link, page).contains(parts[1]);
        }
      }
    }
  }

  /** Catches a class, a method or a key that was renamed, and a page that was. */
  @Test
  void theProseAndTheSourcesNameOnlyWhatExists() throws IOException {
    Set<String> words = new HashSet<>();
    List<String> missing = new ArrayList<>();
    try (Stream<Path> files =
        Stream.concat(Files.walk(Path.of("src")), Files.walk(Path.of("examples")))) {
      for (Path file : files.filter(ManualTest::isSource).toList()) {
        String text = Files.readString(file, StandardCharsets.ISO_8859_1);
        words.addAll(matches("\\w+", text));
        matches("docs/[\\w-]+\\.md", text).stream()
            .filter(page -> !Files.exists(Path.of(page)))
            .forEach(page -> missing.add(page + " in " + file));
      }
    }
    for (Page page : guides().toList()) {
      matches("(?<![-\\w])(?:[A-Z][a-z]+|with[A-Z])\\w*", String.join(" ", page.find("`(.*?)`")))
          .stream()
          .filter(name -> !words.contains(name))
          .forEach(name -> missing.add(name + " in " + page));
    }
    assertThat(missing).isEmpty();
  }

  private static boolean isSource(Path file) {
    return Files.isRegularFile(file)
        && !file.toString().matches(".*(node_modules.*|target.*|\\.(md|png|f32|tsv))");
  }

  @ParameterizedTest
  @ValueSource(strings = {"render", "compare", "probe", "conformance", "shader"})
  void everyOptionIsInTheManual(String command) throws IOException {
    ByteArrayOutputStream help = new ByteArrayOutputStream();
    Main.run(new PrintStream(help, true, StandardCharsets.UTF_8), System.err, command, "--help");
    assertThat(String.join("", guides().map(Page::text).toList()))
        .contains(matches("--[a-z-]+", help.toString(StandardCharsets.UTF_8)));
  }

  @Test
  void outputThatDiffersFromThePageIsCaught() {
    Walkthrough.assertShows("a\n  ...\nd\n", "a\nb\nc\nd\n");
    assertThatThrownBy(() -> Walkthrough.assertShows("a\n", "a\nb\n"))
        .hasMessageContaining("printed");
    assertThatThrownBy(() -> Walkthrough.assertShows("a\n...\n", "ab\n"))
        .hasMessageContaining("printed");
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(MatchResult::group).toList();
  }
}
