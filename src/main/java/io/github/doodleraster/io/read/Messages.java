package io.github.doodleraster.io.read;

import io.github.doodleraster.check.Spelling;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** How text from a user's file is shown in an error message. */
final class Messages {
  private static final int MAX_CHARACTERS = 60;
  private static final int MAX_NAMES = 12;

  private Messages() {}

  /** Text in quotes, cut short, with nothing in it that a terminal would act on or hide. */
  static String quote(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (char c : text.substring(0, Math.min(MAX_CHARACTERS, text.length())).toCharArray()) {
      boolean hidden =
          Character.isISOControl(c)
              || Character.getType(c) == Character.FORMAT
              || c != ' ' && Character.isSpaceChar(c);
      out.append(hidden ? String.format(Locale.ROOT, "\\u%04x", (int) c) : String.valueOf(c));
    }
    return out.append(text.length() > MAX_CHARACTERS ? "...\"" : "\"").toString();
  }

  /** The first few names, in quotes. */
  static String list(Collection<String> names) {
    String first =
        names.stream().limit(MAX_NAMES).map(Messages::quote).collect(Collectors.joining(", "));
    return names.size() > MAX_NAMES
        ? first + " and " + (names.size() - MAX_NAMES) + " more"
        : first;
  }

  /** The known name that is the fewest edits from this one, in quotes. */
  static String nearest(String name, Collection<String> known) {
    return quote(Spelling.nearest(name, known).orElseThrow());
  }
}
