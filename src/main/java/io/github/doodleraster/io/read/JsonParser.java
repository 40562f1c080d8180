package io.github.doodleraster.io.read;

import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Node.Kind;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/** Strict JSON (RFC 8259), streamed. Numbers go straight to float and are kept in flat arrays. */
final class JsonParser {
  static final long MAX_BYTES = 1024 * InputFile.MEGABYTE;
  static final int MAX_DEPTH = 64;
  static final int MAX_TOKEN = 4096;

  private static final int END = -1;

  private final Path file;
  private final Reader in;
  private final char[] buffer = new char[8192];
  private final StringBuilder token = new StringBuilder();

  /** One copy of each key and path, however many sprites repeat it. */
  private final Map<String, String> strings = new HashMap<>();

  private int position;
  private int filled;
  private int current;
  private int line = 1;
  private int column;

  private JsonParser(Path file, Reader in) {
    this.file = file;
    this.in = in;
  }

  static Node parse(Path file) throws IOException {
    try (Reader in = InputFile.openText(file, MAX_BYTES)) {
      return new JsonParser(file, in).document();
    }
  }

  private Node document() throws IOException {
    advance();
    skipSpace();
    Node root = Node.root(file, line, column);
    value(root, 1);
    if (current != END) {
      throw expected("the end of the file");
    }
    return root;
  }

  private void value(Node node, int depth) throws IOException {
    if (depth > MAX_DEPTH) {
      throw refusal("values are nested too deeply: the limit is " + MAX_DEPTH + " levels");
    }
    if (take('{')) {
      object(node, depth);
    } else if (take('[')) {
      array(node, depth);
    } else if (current == '"') {
      node.set(Kind.STRING, string());
    } else if (atNumber()) {
      node.set(Kind.NUMBER, number());
    } else if (Character.isLetter(current)) {
      int start = column;
      String word = word();
      if (!word.equals("true") && !word.equals("false") && !word.equals("null")) {
        throw Node.refusal(
            file, line, start, "expected a JSON value, found " + Messages.quote(word));
      }
      node.set(word.equals("null") ? Kind.NULL : Kind.BOOLEAN, word);
    } else {
      throw expected("a JSON value");
    }
    skipSpace();
  }

  private void object(Node node, int depth) throws IOException {
    node.set(Kind.OBJECT, null);
    if (take('}')) {
      return;
    }
    do {
      if (current != '"') {
        throw expected("a key in double quotes");
      }
      int start = column;
      Node member = node.addMember(string(), line, start);
      skipSpace();
      require(':', "':'");
      value(member, depth + 1);
    } while (takeComma('}'));
    require('}', "',' or '}'");
  }

  private void array(Node node, int depth) throws IOException {
    node.set(Kind.ARRAY, null);
    if (take(']')) {
      return;
    }
    FloatList numbers = new FloatList();
    int index = 0;
    do {
      if (atNumber()) {
        int start = column;
        String text = number();
        float number = Float.parseFloat(text);
        // Only the first number gets a node, which gives a place to "expected an object".
        if (numbers.size() == 0 || Float.isInfinite(number)) {
          Node item = node.addItem(index, line, start);
          item.set(Kind.NUMBER, text);
          item.number(); // Refuses what a float cannot hold.
        }
        numbers.add(number);
        skipSpace();
      } else {
        value(node.addItem(index, line, column), depth + 1);
      }
      index++;
    } while (takeComma(']'));
    require(']', "',' or ']'");
    node.setNumbers(numbers.toArray());
  }

  private boolean atNumber() {
    return current == '-' || current >= '0' && current <= '9';
  }

  private String number() throws IOException {
    int start = column;
    String text = word();
    if (!isNumber(text)) {
      throw Node.refusal(
          file, line, start, "expected a JSON number, found " + Messages.quote(text));
    }
    return text;
  }

  /** Whether text is a number by JSON's grammar. A pattern would double the time to read a mesh. */
  private static boolean isNumber(String text) {
    int from = text.startsWith("-") ? 1 : 0;
    int at = digits(text, from);
    if (at == from || text.charAt(from) == '0' && at > from + 1) {
      return false;
    }
    if (text.startsWith(".", at)) {
      from = at + 1;
      at = digits(text, from);
    }
    if (at > from && (text.startsWith("e", at) || text.startsWith("E", at))) {
      from = at + (text.startsWith("+", at + 1) || text.startsWith("-", at + 1) ? 2 : 1);
      at = digits(text, from);
    }
    return at > from && at == text.length();
  }

  private static int digits(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
  }

  private String word() throws IOException {
    token.setLength(0);
    while (current == '.'
        || current == '-'
        || current == '+'
        || Character.isLetterOrDigit(current)) {
      append(current);
    }
    return token.toString();
  }

  private String string() throws IOException {
    token.setLength(0);
    advance();
    while (current != '"') {
      if (current < ' ') {
        throw expected("the string's closing quote");
      }
      append(current == '\\' ? escape() : current);
    }
    advance();
    String text = token.toString();
    String earlier = strings.putIfAbsent(text, text);
    return earlier == null ? text : earlier;
  }

  /** The character that an escape stands for. Stops on the escape's last character. */
  private int escape() throws IOException {
    advance();
    int simple = "\"\\/bfnrt".indexOf(current);
    if (simple >= 0) {
      return "\"\\/\b\f\n\r\t".charAt(simple);
    }
    if (current != 'u') {
      throw expected("an escape (in JSON a backslash is written \\\\)");
    }
    int code = 0;
    for (int i = 0; i < 4; i++) {
      advance();
      if (!HexFormat.isHexDigit(current)) {
        throw expected("four hexadecimal digits (in JSON a backslash is written \\\\)");
      }
      code = 16 * code + HexFormat.fromHexDigit(current);
    }
    return code;
  }

  private void append(int c) throws IOException {
    if (token.length() == MAX_TOKEN) {
      throw refusal("a string or number is too long: the limit is " + MAX_TOKEN + " characters");
    }
    token.append((char) c);
    advance();
  }

  private boolean takeComma(char closer) throws IOException {
    boolean found = take(',');
    if (found && current == closer) {
      throw refusal("JSON allows no comma before '" + closer + "'");
    }
    return found;
  }

  private void require(char c, String what) throws IOException {
    if (!take(c)) {
      throw expected(what);
    }
  }

  private boolean take(char c) throws IOException {
    if (current != c) {
      return false;
    }
    advance();
    skipSpace();
    return true;
  }

  private void skipSpace() throws IOException {
    while (current == ' ' || current == '\n' || current == '\r' || current == '\t') {
      advance();
    }
  }

  private void advance() throws IOException {
    if (position == filled) {
      position = 0;
      filled = Math.max(0, in.read(buffer));
    }
    int next = filled == 0 ? END : buffer[position++];
    if (current == '\n' || current == '\r' && next != '\n') {
      line++;
      column = 0;
    }
    column++;
    current = next;
  }

  private InputException expected(String what) {
    String found =
        switch (current) {
          case END -> "the end of the file";
          case '\n', '\r' -> "the end of the line";
          case '/' -> "\"/\" (JSON has no comments)";
          case 0 -> "a zero byte; save the file as UTF-8";
          default -> Messages.quote(String.valueOf((char) current));
        };
    return refusal("expected " + what + ", found " + found);
  }

  private InputException refusal(String cause) {
    return Node.refusal(file, line, column, cause);
  }
}
