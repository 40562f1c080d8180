package io.github.doodleraster.cli;

import io.github.doodleraster.gpu.Gpu;
import java.util.stream.Collectors;

/**
 * One option of a command.
 *
 * @param name the long form, such as {@code --time}
 * @param value what the help calls its value, or empty if it takes none
 * @param help what it does
 */
record Option(String name, String value, String help) {
  private static final String OUTPUT = "--output";

  static Option of(String name, String value, String help) {
    return new Option(name, value, help);
  }

  /** An option that takes no value. */
  static Option flag(String name, String help) {
    return new Option(name, "", help);
  }

  /** {@code -o}, or {@code --output} in full. */
  static Option output(String value, String help) {
    return of(OUTPUT, value, help);
  }

  /** {@code --gpu}, whose help goes on to list the profiles. */
  static Option gpu(String help) {
    String names = Gpu.all().stream().map(Gpu::name).collect(Collectors.joining(", "));
    return of("--gpu", "NAME", help + ": " + names);
  }

  /** Whether it may be given several times, which its value shows by ending in dots. */
  boolean repeats() {
    return value.endsWith("...");
  }

  /** {@code -o} for the output, and the name for any other option. */
  String shortName() {
    return name.equals(OUTPUT) ? "-o" : name;
  }

  /** The option as it is typed, such as {@code --time T}. */
  @Override
  public String toString() {
    return (shortName() + " " + value).strip();
  }
}
