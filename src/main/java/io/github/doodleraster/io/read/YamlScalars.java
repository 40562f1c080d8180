package io.github.doodleraster.io.read;

import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Node.Kind;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** The parts of YAML that lie within a line: keys, scalars and mappings in braces. */
final class YamlScalars {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  private YamlScalars() {}

  static boolean isQuote(char c) {
    return c == '"' || c == '\'';
  }

  /** Where the colon after a key is, or -1 if the text does not begin with a key. */
  static int keyEnd(String text) {
    char first = text.charAt(0);
    int from = isQuote(first) ? closingQuote(text, first, 1) : 0;
    if (from < 0 || first == '{' || first == '[') {
      return -1;
    }
    for (int i = from; i < text.length(); i++) {
      boolean last = i + 1 == text.length();
      if (text.charAt(i) == ':' && (last || Character.isWhitespace(text.charAt(i + 1)))) {
        return i;
      }
    }
    return -1;
  }

  /** Where a quoted scalar ends, or -1. */
  static int closingQuote(String text, char quote, int from) {
    for (int i = from; i < text.length(); i++) {
      if (text.startsWith(quote == '"' ? "\\" : "''", i)) {
        i++;
      } else if (text.charAt(i) == quote) {
        return i;
      }
    }
    return -1;
  }

  static void plain(Node node, String text) throws InputException {
    requireShort(node, text);
    node.set(NUMBER.matcher(text).matches() ? Kind.NUMBER : Kind.STRING, text);
  }

  /** Unity writes a name's accents as {@code \xE9} or with four digits, in double quotes. */
  static void quoted(Node node, String body, char quote) throws InputException {
    requireShort(node, body);
    if (quote == '\'') {
      node.set(Kind.STRING, body.replace("''", "'"));
      return;
    }
    StringBuilder out = new StringBuilder();
    int at = 0;
    try {
      for (int slash; (slash = body.indexOf('\\', at)) >= 0; ) {
        char kind = body.charAt(slash + 1);
        int digits = kind == 'x' ? 2 : kind == 'u' ? 4 : kind == 'U' ? 8 : 0;
        out.append(body, at, slash);
        at = slash + 2 + digits;
        out.appendCodePoint(
            digits > 0
                ? HexFormat.fromHexDigits(body, slash + 2, at)
                : "\"\\/ \t\n\r\u00a0".charAt("\"\\/ tnr_".indexOf(kind)));
      }
    } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
      throw node.refusal("there is an unknown escape in " + Messages.quote(body));
    }
    node.set(Kind.STRING, out.append(body, at, body.length()).toString());
  }

  /** Such as <code>{x: 0.5, y: 0.5}</code>. */
  static void flatMapping(Node node, String text) throws InputException {
    requireShort(node, text);
    node.set(Kind.OBJECT, null);
    boolean flat = text.matches("\\{[^{}\\[\\]]*+\\}");
    String inside = flat ? text.substring(1, text.length() - 1).strip() : "";
    for (String entry : inside.split(",")) {
      String[] pair = entry.split(":", 2);
      if (pair.length == 2) {
        plain(node.addMember(pair[0].strip()), pair[1].strip());
      } else if (!flat || !inside.isEmpty()) {
        throw node.refusal("expected the form {x: 0.5, y: 0.5}, found " + Messages.quote(text));
      }
    }
  }

  private static void requireShort(Node node, String text) throws InputException {
    if (text.length() > JsonParser.MAX_TOKEN) {
      throw node.refusal(
          "the value is too long: the limit is " + JsonParser.MAX_TOKEN + " characters");
    }
  }
}
