package io.github.doodleraster.cli;

import io.github.doodleraster.io.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * One command, with all that its help says.
 *
 * @param name the word that selects it
 * @param summary what it does, in one short line with no full stop
 * @param usage each way to call it, without its name, such as {@code SCENE.json -o OUT.png}
 * @param options in the order of its help
 * @param notes what its help says after the options
 */
record Command(
    String name,
    String summary,
    List<String> usage,
    List<Option> options,
    String notes,
    Action action) {
  // The exit statuses. A match is DONE, and "cannot tell" is UNKNOWN.
  static final int DONE = 0;
  static final int MISMATCH = 1;
  static final int BAD_INPUT = 2;
  static final int UNKNOWN = 3;

  /**
   * Does the work and returns the exit status. It reports bad usage or input by throwing an {@link
   * IOException} or an {@link IllegalArgumentException}, whose message {@link Main} prints.
   */
  interface Action {
    int run(Arguments arguments, Terminal terminal) throws IOException;
  }

  /** Something that is done with what was read from a file. */
  interface Step<T> {
    T run() throws IOException;
  }

  /** Runs a step, and puts the file's name in front of the message if the step refuses a value. */
  static <T> T withFileName(Path file, Step<T> step) throws IOException {
    try {
      return step.run();
    } catch (IllegalArgumentException e) {
      throw new InputException(file + ": " + e.getMessage(), e);
    }
  }
}
