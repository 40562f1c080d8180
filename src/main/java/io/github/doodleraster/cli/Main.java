package io.github.doodleraster.cli;

import io.github.doodleraster.check.Spelling;
import io.github.doodleraster.io.codec.Failures;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.Objects;

/** Picks the command, runs it, and turns any failure into one message and exit status 2. */
public final class Main {
  static final String PROGRAM = "doodle-raster";

  private Main() {}

  /** The commands, in the order of the help. */
  static List<Command> commands() {
    return List.of(
        RenderCommand.COMMAND,
        CompareCommand.COMMAND,
        ProbeCommand.COMMAND,
        ConformanceCommand.COMMAND,
        ShaderCommand.COMMAND);
  }

  /** Runs a command line and exits with its status. */
  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    System.exit(run(commands(), List.of(args), Terminal.system()));
  }

  /** Runs a command line in this process and returns its exit status. */
  public static int run(PrintStream out, PrintStream err, String... args) {
    return run(commands(), List.of(args), new Terminal(out, err, false));
  }

  static int run(List<Command> commands, List<String> words, Terminal terminal) {
    String problem;
    try {
      return dispatch(commands, words, terminal);
    } catch (FileSystemException e) {
      problem = e.getFile() + ": " + Failures.reason(e);
    } catch (IOException | UncheckedIOException | IllegalArgumentException | OutOfMemoryError e) {
      problem = Failures.reason(e);
    } catch (RuntimeException | Error e) {
      // Left to the JVM, a defect would exit with 1, which means a mismatch.
      StackTraceElement[] trace = e.getStackTrace();
      problem =
          "internal error, please report it: " + e + (trace.length > 0 ? " in " + trace[0] : "");
    } finally {
      terminal.out().flush();
    }
    terminal.err().println(PROGRAM + ": " + printable(problem));
    return Command.BAD_INPUT;
  }

  private static int dispatch(List<Command> commands, List<String> words, Terminal terminal)
      throws IOException {
    if (words.isEmpty()) {
      terminal.err().print(Help.of(commands));
      return Command.BAD_INPUT;
    }
    String first = words.get(0);
    List<String> rest = words.subList(1, words.size());
    if (first.equals("--version")) {
      String version = Main.class.getPackage().getImplementationVersion();
      terminal.out().println(PROGRAM + " " + Objects.requireNonNullElse(version, moduleVersion()));
    } else if (first.equals("help") || isHelp(first)) {
      terminal
          .out()
          .print(rest.isEmpty() ? Help.of(commands) : Help.of(find(commands, rest.get(0))));
    } else if (rest.stream().takeWhile(word -> !word.equals("--")).anyMatch(Main::isHelp)) {
      terminal.out().print(Help.of(find(commands, first)));
    } else {
      Command command = find(commands, first);
      return command.action().run(new Arguments(command, rest), terminal);
    }
    return Command.DONE;
  }

  private static boolean isHelp(String word) {
    return word.equals("--help") || word.equals("-h");
  }

  private static Command find(List<Command> commands, String name) {
    List<String> names = commands.stream().map(Command::name).toList();
    if (!names.contains(name)) {
      throw new IllegalArgumentException(
          "unknown command '"
              + name
              + "'"
              + Spelling.hint(name, names)
              + " (the commands are "
              + String.join(", ", names)
              + ")");
    }
    return commands.get(names.indexOf(name));
  }

  /** On the module path the manifest is not read, and loose classes have no version at all. */
  private static String moduleVersion() {
    Module module = Main.class.getModule();
    return module.isNamed() ? module.getDescriptor().rawVersion().orElse("") : "(not packaged)";
  }

  /** Keeps text from a file from breaking the line or sending escape codes to the terminal. */
  private static String printable(String message) {
    return String.valueOf(message).replaceAll("\\p{Cc}", " ");
  }
}
