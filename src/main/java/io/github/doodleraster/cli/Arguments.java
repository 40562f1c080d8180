package io.github.doodleraster.cli;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.check.Spelling;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.io.codec.Failures;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The operands and options given to one command. Options come anywhere, as {@code --name value} or
 * {@code --name=value}, and {@code --} ends them. Every refusal is an {@link
 * IllegalArgumentException} that names the option.
 */
final class Arguments {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");

  private final Command command;
  private final List<String> operands = new ArrayList<>();
  private final Map<Option, List<String>> values = new HashMap<>();

  /** Parses the words that follow the command's name. */
  Arguments(Command command, List<String> words) {
    this.command = command;
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (word.equals("--")) {
        rest.forEachRemaining(operands::add);
      } else if (word.startsWith("-") && word.length() > 1) {
        parseOption(word, rest);
      } else {
        operands.add(word);
      }
    }
  }

  private void parseOption(String word, Iterator<String> rest) {
    String[] parts = word.split("=", 2);
    Option option = find(parts[0]);
    String value = parts.length == 2 ? parts[1] : "";
    if (option.value().isEmpty()) {
      if (parts.length == 2) {
        throw misuse(option.shortName() + " takes no value, but was given '" + value + "'");
      }
    } else {
      boolean follows = parts.length == 1 && rest.hasNext();
      value = follows ? rest.next() : value;
      if (value.isEmpty() || follows && value.startsWith("--")) {
        throw misuse(option.shortName() + " needs a value, as in " + option);
      }
    }
    values.computeIfAbsent(option, it -> new ArrayList<>()).add(value);
    if (values.get(option).size() > 1 && !option.repeats()) {
      throw misuse(option.shortName() + " is given twice");
    }
  }

  private Option find(String name) {
    for (Option option : command.options()) {
      if (name.equals(option.name()) || name.equals(option.shortName())) {
        return option;
      }
    }
    List<String> names = command.options().stream().map(Option::name).toList();
    throw misuse("unknown option " + name + Spelling.hint(name, names));
  }

  /** The refusal of a command line of the wrong shape, which points to the help. */
  IllegalArgumentException misuse(String problem) {
    return new IllegalArgumentException(problem + " (see " + command.name() + " --help)");
  }

  /** All the operands, however many. */
  List<String> operands() {
    return List.copyOf(operands);
  }

  /** The operands as paths: exactly one for each name, such as {@code SCENE.json}. */
  List<Path> paths(String... names) {
    if (operands.size() > names.length) {
      throw misuse("unexpected argument '" + operands.get(names.length) + "'");
    }
    return pathsAtLeast(names);
  }

  /** The operands as paths: one for each name, and any number more. */
  List<Path> pathsAtLeast(String... names) {
    if (operands.size() < names.length) {
      throw misuse(command.name() + " needs " + names[operands.size()]);
    }
    return operands.stream().map(Arguments::toPath).toList();
  }

  boolean has(Option option) {
    return values.containsKey(option);
  }

  /** An option's value as typed. */
  Optional<String> text(Option option) {
    return texts(option).stream().findFirst();
  }

  /** Each value of an option that may be repeated. */
  List<String> texts(Option option) {
    return values.getOrDefault(option, List.of());
  }

  Optional<Path> path(Option option) {
    return text(option).map(Arguments::toPath);
  }

  /** The path of an option that must be given. */
  Path requiredPath(Option option) {
    return path(option).orElseThrow(() -> misuse(command.name() + " needs " + option));
  }

  /** An option's value as a finite number, parsed straight to float. */
  Optional<Float> number(Option option) {
    return text(option)
        .map(
            text -> {
              if (!DECIMAL.matcher(text).matches() || Float.isInfinite(Float.parseFloat(text))) {
                throw refusal(option, "a finite number, such as 0.5");
              }
              return Float.parseFloat(text);
            });
  }

  /** An option's value as a whole number from {@code min} to {@code max}. */
  Optional<Integer> integer(Option option, int min, int max) {
    return text(option)
        .map(
            text -> {
              try {
                return Require.between(option.name(), Integer.parseInt(text), min, max);
              } catch (NumberFormatException e) {
                throw refusal(option, "a whole number from " + min + " to " + max);
              }
            });
  }

  /** The choice whose name is an option's value, in any letter case. */
  <T> Optional<T> choice(Option option, List<T> choices, Function<T, String> nameOf) {
    List<String> names = choices.stream().map(nameOf).toList();
    return text(option)
        .map(
            text -> {
              int index = names.indexOf(text.toLowerCase(Locale.ROOT));
              if (index < 0) {
                throw refusal(option, "one of " + String.join(", ", names));
              }
              return choices.get(index);
            });
  }

  /** The constant that an option names, in lower case with hyphens. */
  <T extends Enum<T>> Optional<T> choice(Option option, Class<T> type) {
    return choice(
        option,
        List.of(type.getEnumConstants()),
        constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }

  /** The profile that an option names. */
  Optional<Gpu> gpu(Option option) {
    return choice(option, Gpu.all(), Gpu::name);
  }

  IllegalArgumentException refusal(Option option, String expected) {
    return Require.refusal(
        option.shortName(), expected, "'" + String.join("', '", texts(option)) + "'");
  }

  private static Path toPath(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new IllegalArgumentException(text + ": " + Failures.reason(e), e);
    }
  }
}
