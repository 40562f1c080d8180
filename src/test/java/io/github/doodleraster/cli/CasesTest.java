package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.testing.Needs;
import io.github.doodleraster.verify.pose.Area;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Frames of real engines, each with its right verdict: the rows of the shared {@code cases.tsv}.
 */
@Tag("slow")
class CasesTest {
  /** A verdict may name so many ids beyond those that its row asks for. */
  private static final int MOST_OTHERS = 2;

  @TempDir Path scratch;

  @TestFactory
  Stream<DynamicTest> verdictsAreSound() throws IOException {
    return rows("sound");
  }

  @TestFactory
  Stream<DynamicTest> devicesAreKnown() throws IOException {
    return rows("device");
  }

  @TestFactory
  Stream<DynamicTest> causesAreNamedAndAmended() throws IOException {
    return rows("cause");
  }

  @TestFactory
  Stream<DynamicTest> posesAreFitted() throws IOException {
    return rows("pose");
  }

  @TestFactory
  Stream<DynamicTest> verdictsAreTrueAtTheSeams() throws IOException {
    return rows("true");
  }

  @TestFactory
  Stream<DynamicTest> stagesAreJudged() throws IOException {
    return rows("stage");
  }

  @TestFactory
  Stream<DynamicTest> faultsArePlaced() throws IOException {
    return rows("where");
  }

  private Stream<DynamicTest> rows(String topic) throws IOException {
    List<String[]> rows =
        Files.readAllLines(Needs.shared("cases/cases.tsv")).stream()
            .map(line -> line.split("\t"))
            .filter(row -> row[0].equals(topic))
            .toList();
    assertThat(rows).isNotEmpty();
    return rows.stream()
        .map(row -> DynamicTest.dynamicTest(row[1] + " " + row[2], () -> check(row)));
  }

  private void check(String[] row) throws IOException {
    String name = row[1];
    String options = row[2];
    String verdicts = row[3];
    String named = row[4];
    boolean amends = row[5].equals("yes");
    String never = row[7];
    Path folder = Needs.shared("cases/" + name);
    List<Object> words =
        new ArrayList<>(List.of("compare", folder.resolve("scene.json"), frame(folder), "--json"));
    for (String option : options.equals("-") ? new String[0] : options.split(" ")) {
      words.add(option.endsWith(".f32") ? folder.resolve(option) : option);
    }
    Path amended = scratch.resolve(name + ".json");
    words.addAll(amends ? List.of("--amend", amended) : List.of());
    String json = Run.of(words.toArray()).out();
    if (amends) {
      List<Object> again = new ArrayList<>(List.of("compare", amended, frame(folder)));
      again.addAll(options.startsWith("--gpu") ? List.of(options.split(" ")) : List.of());
      assertThat(Run.of(again.toArray()).out()).as(json).startsWith("match");
    }
    if (!never.equals("-")) {
      assertThat(json).doesNotContainPattern(never);
    }
    assertThat(json)
        .containsAnyOf(
            Stream.of(verdicts.split("\\|"))
                .map(
                    verdict ->
                        verdict.equals("exact") ? "\"exact\": true" : "{\"verdict\": \"" + verdict)
                .toArray(String[]::new));
    if (!row[6].equals("-")) {
      assertThat(sharedPart(json, row[6])).as(json).isGreaterThanOrEqualTo(0.5);
    }
    Set<String> ids = ids(json);
    if (named.equals("none")) {
      assertThat(ids).as(json).isEmpty();
    } else if (named.startsWith("!")) {
      assertThat(ids).as(json).doesNotContain(named.substring(1));
    } else if (!named.equals("-")) {
      String[] wanted = named.split("\\+");
      assertThat(wanted)
          .allSatisfy(any -> assertThat(ids).as(json).containsAnyOf(any.split("\\|")));
      assertThat(ids).as(json).hasSizeLessThanOrEqualTo(wanted.length + MOST_OTHERS);
    }
  }

  /** The share of their union that a verdict's box and a row's have in common. */
  private static double sharedPart(String json, String expected) {
    int at = json.indexOf("\"where\": {");
    Area found = area(json.substring(at, json.indexOf("\"draws\"", at)));
    Area box = area(expected);
    return (double) found.shared(box) / (found.size() + box.size() - found.shared(box));
  }

  private static Area area(String numbers) {
    int[] box =
        Pattern.compile("\\d+")
            .matcher(numbers)
            .results()
            .mapToInt(it -> Integer.parseInt(it.group()))
            .toArray();
    return new Area(box[0], box[1], box[2], box[3]);
  }

  private static Path frame(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.getFileName().toString().startsWith("frame."))
          .findAny()
          .orElseThrow();
    }
  }

  private static Set<String> ids(String json) {
    return Pattern.compile("\"(?:causes|differences)\": \\[(.*?)]")
        .matcher(json)
        .results()
        .flatMap(list -> Pattern.compile("[a-z-]+").matcher(list.group(1)).results())
        .map(id -> id.group())
        .collect(Collectors.toSet());
  }
}
