package io.github.doodleraster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MainTest {
  @Test
  void everyCommandHasHelpThatListsItsOptions() {
    for (Command command : Main.commands()) {
      assertThat(Run.of("--help").out()).contains("  " + command.name() + " ");
      Run help = Run.of(command.name(), "--no-such-option", "--help");
      assertThat(help)
          .isEqualTo(Run.of("help", command.name()))
          .isEqualTo(Run.of(command.name(), "-h"));
      assertThat(help.status()).isZero();
      assertThat(command.options()).allMatch(option -> help.out().contains(option.toString()));
    }
  }

  @Test
  void allHelpFitsEightyColumnsAndIsWordedAlike() {
    assertThat(Run.of("--help").out().lines()).allMatch(line -> line.length() <= 80);
    for (Command command : Main.commands()) {
      String help = Run.of("help", command.name()).out();
      assertThat(help.lines()).allMatch(line -> line.length() <= 80);
      assertThat(help).containsIgnoringWhitespaces(command.notes());
      assertThat(command.summary()).matches("[a-z].*[^.]");
      assertThat(command.options()).noneMatch(option -> option.help().endsWith("."));
    }
  }

  @Test
  void noArgumentsAreBadUsage() {
    assertThat(Run.of()).isEqualTo(new Run(2, "", Run.of("--help").out()));
  }

  @Test
  void theVersionIsOneLine() {
    assertThat(Run.of("--version").out()).startsWith("doodle-raster ").hasLineCount(1);
  }

  @Test
  void typosGetTheNearestWord() {
    Run.of("rendre").isRefused("'rendre'", "did you mean render?");
    Run.of("render", "--thraeds", 2).isRefused("--thraeds", "did you mean --threads?");
    Run.of("render", "--out", "a.gif").isRefused("did you mean --output?");
  }

  @Test
  void aCommandLineOfTheWrongShapeIsRefused() {
    Run.of("render").isRefused("needs SPRITE.png or SCENE.json");
    Run.of("render", "a.png").isRefused("needs -o OUT");
    Run.of("render", "examples/doodles.json", "b.png", "-o", "c.png")
        .isRefused("unexpected argument 'b.png'");
    Run.of("render", "a.png", "-o").isRefused("-o needs a value");
    Run.of("render", "--time", "--raw").isRefused("--time needs a value");
    Run.of("render", "--raw=yes").isRefused("--raw takes no value");
    Run.of("render", "-o", "a", "--output=b").isRefused("-o is given twice");
    Run.of("render", "-o", "a.gif", "--", "--help").isRefused("--help: no such file");
  }

  @Test
  void noFailureLooksLikeAMismatch() {
    Run.with(List.of(failing(new OutOfMemoryError())), false, "fail").isRefused("raise -Xmx");
    Run.with(List.of(failing(new AssertionError("a\n\033[2J"))), false, "fail")
        .isRefused("internal error", "a  [2J");
  }

  private static Command failing(Error error) {
    Command.Action action =
        (arguments, terminal) -> {
          throw error;
        };
    return new Command("fail", "throw an error", List.of(), List.of(), "", action);
  }
}
