package io.github.doodleraster.verify.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.doodleraster.verify.check.Looks;
import io.github.doodleraster.verify.explain.Difference;
import io.github.doodleraster.verify.explain.Reason;
import io.github.doodleraster.verify.pose.Oddity;
import java.util.HashSet;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The compiler does not see the files of words, so this does. */
class WordsTest {
  private static final ResourceBundle REASONS =
      ResourceBundle.getBundle(Wording.class.getPackageName() + ".reasons");

  @Test
  void everyDifferenceHasItsSentences() {
    for (Difference difference : Difference.values()) {
      assertThat(List.of(Advice.description(difference), Advice.fix(difference)))
          .allMatch(it -> it.matches("[A-Z][^{}]*\\."));
    }
  }

  @Test
  void everyReasonOddityAndLookHasWordsAndNoOthersAre() {
    Stream<Enum<?>> all =
        Stream.<Enum<?>[]>of(Reason.values(), Oddity.values(), Looks.Look.values())
            .flatMap(Stream::of);

    assertThat(REASONS.keySet().stream().filter(key -> key.matches("[A-Z_]+")))
        .containsExactlyInAnyOrderElementsOf(all.map(Enum::name).toList());
  }

  @Test
  void everyNameCanBeFilledIn() {
    Set<String> known = new HashSet<>(REASONS.keySet());
    known.addAll(List.of("gpu", "profile", "cause", "rivals", "sprite", "oddity"));

    for (String key : REASONS.keySet()) {
      assertThat(Pattern.compile("\\{(.*?)}").matcher(REASONS.getString(key)).results())
          .allMatch(name -> known.contains(name.group(1)));
    }
  }
}
