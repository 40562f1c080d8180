package io.github.doodleraster.io.read;

import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Node.Kind;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/**
 * The YAML that Unity writes: mappings and sequences by indentation, flat mappings in braces, and
 * scalars. A sheet's outlines can be very long, so only the wanted keys are kept; any other value
 * is parsed with a null node.
 */
final class YamlParser {
  static final long MAX_BYTES = 64 * InputFile.MEGABYTE;
  private static final int END = -1;

  private final Path file;
  private final BufferedReader in;
  private final Set<String> wanted;
  private int line;

  /** What is left of the current line, and how many characters come before it. */
  private String text;

  private int indent;

  private YamlParser(Path file, BufferedReader in, Set<String> wanted) {
    this.file = file;
    this.in = in;
    this.wanted = wanted;
  }

  static Node parse(Path file, Set<String> wanted) throws IOException {
    try (BufferedReader in = InputFile.openText(file, MAX_BYTES)) {
      return new YamlParser(file, in, wanted).document();
    }
  }

  private Node document() throws IOException {
    do {
      nextLine();
    } while (text.startsWith("%") || text.startsWith("---"));
    Node root = Node.root(file, line, Math.max(0, indent) + 1);
    mapping(root, 1);
    if (indent != END && !text.equals("...")) {
      throw expected("\"key: value\" in line with the keys above");
    }
    return root;
  }

  private void block(Node node, int parentIndent, int depth) throws IOException {
    if (depth > JsonParser.MAX_DEPTH) {
      throw refusal(
          "values are nested too deeply: the limit is " + JsonParser.MAX_DEPTH + " levels");
    }
    if (atItem()) {
      sequence(node, depth);
    } else if (YamlScalars.keyEnd(text) >= 0) {
      mapping(node, depth);
    } else {
      inline(node, parentIndent);
    }
  }

  private void mapping(Node node, int depth) throws IOException {
    set(node, Kind.OBJECT);
    int level = indent;
    while (indent == level && indent != END && !text.equals("...")) {
      int colon = atItem() ? -1 : YamlScalars.keyEnd(text);
      if (colon < 0) {
        throw expected("\"key: value\"");
      }
      Node member = member(node, text.substring(0, colon));
      if (skip(colon + 1)) {
        inline(member, level);
      } else if (indent > level || indent == level && atItem()) {
        block(member, level, depth + 1);
      }
    }
    if (indent > level) {
      throw expected("\"key: value\" in line with the keys above");
    }
  }

  private Node member(Node node, String written) throws InputException {
    String key = written.strip();
    if (key.length() > 1 && YamlScalars.isQuote(key.charAt(0))) {
      key = key.substring(1, key.length() - 1);
    }
    return node != null && wanted.contains(key) ? node.addMember(key, line, indent + 1) : null;
  }

  private void sequence(Node node, int depth) throws IOException {
    set(node, Kind.ARRAY);
    int level = indent;
    for (int index = 0; indent == level && atItem(); index++) {
      Node item = node == null ? null : node.addItem(index, line, indent + 1);
      if (skip(1) || indent > level) {
        block(item, level, depth + 1);
      } else if (item != null) {
        throw item.refusal("the item is empty");
      }
    }
  }

  /** A value that begins on this line, and may go on over more deeply indented ones. */
  private void inline(Node node, int parentIndent) throws IOException {
    char first = text.charAt(0);
    if (YamlScalars.isQuote(first)) {
      quoted(node);
      return;
    }
    boolean plain = "{[|>".indexOf(first) < 0;
    StringBuilder all = new StringBuilder();
    boolean closed;
    do {
      if (plain && all.length() > 0 && YamlScalars.keyEnd(text) >= 0) {
        throw expected("\"key: value\" in line with the keys above");
      }
      int comment = text.indexOf(" #");
      String part = comment < 0 ? text : text.substring(0, comment).strip();
      all.append(part).append(' ');
      closed = first == '{' && part.endsWith("}") || first == '[' && part.endsWith("]");
      nextLine();
    } while (indent > parentIndent && !closed);
    if (node == null) {
      return;
    }
    String value = all.toString().strip();
    if (plain) {
      YamlScalars.plain(node, value);
    } else if (value.equals("[]")) {
      set(node, Kind.ARRAY);
    } else {
      YamlScalars.flatMapping(node, value);
    }
  }

  private void quoted(Node node) throws IOException {
    char quote = text.charAt(0);
    int start = line;
    StringBuilder all = new StringBuilder();
    text = text.substring(1);
    indent++;
    int end;
    while ((end = YamlScalars.closingQuote(text, quote, 0)) < 0) {
      all.append(text).append(' ');
      nextLine();
      if (indent == END) {
        throw refusal("the quote that opens on line " + start + " is never closed");
      }
    }
    if (node != null) {
      YamlScalars.quoted(node, all.append(text, 0, end).toString(), quote);
    }
    if (skip(end + 1)) {
      throw expected("the end of the line");
    }
  }

  private static void set(Node node, Kind kind) {
    if (node != null) {
      node.set(kind, null);
    }
  }

  private boolean atItem() {
    return text.equals("-") || text.startsWith("- ");
  }

  /** Passes characters and the space after them. False if that led on to the next line. */
  private boolean skip(int count) throws IOException {
    String rest = text.substring(count).stripLeading();
    if (rest.isEmpty() || rest.startsWith("#")) {
      nextLine();
      return false;
    }
    indent += text.length() - rest.length();
    text = rest;
    return true;
  }

  private void nextLine() throws IOException {
    String whole;
    do {
      whole = in.readLine();
      line++;
      text = whole == null ? "" : whole.strip();
    } while (whole != null && (text.isEmpty() || text.startsWith("#")));
    indent = whole == null ? END : whole.indexOf(text.charAt(0));
    if (indent > 0 && whole.lastIndexOf('\t', indent) >= 0) {
      throw refusal("YAML is indented with spaces, but this line has a tab");
    }
  }

  private InputException expected(String what) {
    return refusal("expected " + what + ", found " + Messages.quote(text));
  }

  private InputException refusal(String cause) {
    return Node.refusal(file, line, Math.max(0, indent) + 1, cause);
  }
}
