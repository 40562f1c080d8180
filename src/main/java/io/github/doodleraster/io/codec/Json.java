package io.github.doodleraster.io.codec;

import java.util.Locale;

/** Text for the JSON that is written. */
public final class Json {
  private Json() {}

  /** Any text as a string literal, all in ASCII. */
  public static String quote(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      if (c == '"' || c == '\\' || c == '\n') {
        json.append('\\').append(c == '\n' ? 'n' : c);
      } else if (c < ' ' || c > '~') {
        json.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        json.append(c);
      }
    }
    return json.append('"').toString();
  }
}
