package io.github.doodleraster.cli;

import java.util.List;

/** Lays out what {@code --help} prints. */
final class Help {
  private static final int WIDTH = 80;
  private static final int INDENT = 24;

  private Help() {}

  /** The help of the whole program. */
  static String of(List<Command> commands) {
    StringBuilder text = new StringBuilder();
    text.append("Draws the sprite doodle effect as real GPUs do, and verifies ports of it.\n\n");
    text.append("Usage: " + Main.PROGRAM + " COMMAND [arguments]\n\nCommands:\n");
    commands.forEach(command -> text.append(row(command.name(), command.summary())));
    text.append("\nOptions:\n");
    text.append(row("-h, --help", "show this help, or after a command, that command's"));
    text.append(row("--version", "show the version"));
    text.append("\nExit status: 0 done or match, 1 mismatch, 2 bad usage or input, ");
    return text.append("3 cannot tell.\n").toString();
  }

  static String of(Command command) {
    StringBuilder text = new StringBuilder(command.name() + ": " + command.summary() + "\n\n");
    String prefix = "Usage: ";
    for (String usage : command.usage()) {
      text.append(prefix + Main.PROGRAM + " " + command.name() + " " + usage + "\n");
      prefix = " ".repeat(prefix.length());
    }
    text.append("\nOptions:\n");
    command.options().forEach(option -> text.append(row(option.toString(), option.help())));
    text.append(row("-h, --help", "show this help"));
    return text.append('\n').append(notes(command.notes())).toString();
  }

  /** Prose is wrapped afresh. Indented lines, which are a table, stay as they are. */
  private static String notes(String notes) {
    StringBuilder text = new StringBuilder();
    for (String line : notes.strip().replaceAll("(?<![.:])\n(?! )", " ").split("\n")) {
      text.append(line.startsWith(" ") ? line + "\n" : wrap("", line, 0));
    }
    return text.toString();
  }

  /** A term, and beside it a description. */
  private static String row(String term, String description) {
    String prefix = "  " + term + "  ";
    return wrap(prefix + " ".repeat(Math.max(0, INDENT - prefix.length())), description, INDENT);
  }

  /** Words after a prefix, wrapped onto indented lines. */
  private static String wrap(String prefix, String words, int indent) {
    StringBuilder text = new StringBuilder(prefix);
    int lineStart = 0;
    String gap = "";
    for (String word : words.split(" ")) {
      if (text.length() - lineStart + gap.length() + word.length() > WIDTH) {
        lineStart = text.append('\n').length();
        gap = " ".repeat(indent);
      }
      text.append(gap).append(word);
      gap = " ";
    }
    return text.append('\n').toString();
  }
}
