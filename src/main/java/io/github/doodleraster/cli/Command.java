package io.github.doodleraster.cli;

import io.github.doodleraster.io.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * One command. It reports bad usage or input by throwing an {@link IOException} or an {@link
 * IllegalArgumentException}, whose message {@link Main} prints.
 */
interface Command {
  /** Exit status: done, or a match. */
  int DONE = 0;

  /** Exit status: a mismatch. */
  int MISMATCH = 1;

  /** Exit status: bad usage or input. */
  int BAD_INPUT = 2;

  /** Exit status: cannot tell. */
  int UNKNOWN = 3;

  /** The word that selects it. */
  String name();

  /** What it does, in one short line with no full stop. */
  String summary();

  /** Each way to call it, without its name, such as {@code SCENE.json -o OUT.png [options]}. */
  List<String> usage();

  /** The options that it takes, in the order of its help. */
  List<Option> options();

  /** What its help says after the options. */
  default String notes() {
    return "";
  }

  /** Does the work and returns the exit status. */
  int run(Arguments arguments, Terminal terminal) throws IOException;

  /** Something that is done with what was read from a file. */
  @FunctionalInterface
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
