package io.github.doodleraster.io.read;

import io.github.doodleraster.io.InputException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A value in a JSON or YAML file that knows its place. Each getter returns the kind asked for, or
 * refuses with that place, what was expected and what was found.
 */
final class Node {
  /** The kinds of value. */
  enum Kind {
    OBJECT,
    ARRAY,
    STRING,
    NUMBER,
    BOOLEAN,
    NULL
  }

  private static final float[] NO_NUMBERS = {};

  private final Path file;
  private final Node parent;

  /** Null in an array, where the index counts instead. */
  private final String key;

  private final int index;
  private final int line;
  private final int column;
  private Kind kind = Kind.NULL;
  private String text;
  private Map<String, Node> members = Map.of();

  /** Of an array's numbers only the first is here, so that a mesh costs four bytes a number. */
  private List<Node> items = List.of();

  private float[] numbers = NO_NUMBERS;

  private Node(Path file, Node parent, String key, int index, int line, int column) {
    this.file = file;
    this.parent = parent;
    this.key = key;
    this.index = index;
    this.line = line;
    this.column = column;
  }

  static Node root(Path file, int line, int column) {
    return new Node(file, null, null, 0, line, column);
  }

  /** Adds a member to this object. Its place is that of its key. */
  Node addMember(String name, int line, int column) throws InputException {
    if (members.isEmpty()) {
      members = new LinkedHashMap<>();
    }
    Node member = new Node(file, this, name, 0, line, column);
    Node earlier = members.put(name, member);
    if (earlier != null) {
      throw member.refusal(
          "duplicate key " + Messages.quote(name) + ", first on line " + earlier.line);
    }
    return member;
  }

  /** Adds a member that shares this object's place. */
  Node addMember(String name) throws InputException {
    return addMember(name, line, column);
  }

  Node addItem(int index, int line, int column) {
    if (items.isEmpty()) {
      items = new ArrayList<>(1);
    }
    Node item = new Node(file, this, null, index, line, column);
    items.add(item);
    return item;
  }

  void set(Kind kind, String text) {
    this.kind = kind;
    this.text = text;
  }

  void setNumbers(float[] numbers) {
    this.numbers = numbers;
  }

  Path file() {
    return file;
  }

  boolean is(Kind kind) {
    return this.kind == kind;
  }

  /** A scalar as it was written, or null. */
  String text() {
    return text;
  }

  Map<String, Node> members() throws InputException {
    expect(Kind.OBJECT, "an object");
    return members;
  }

  /** This object, if it has no key but these. */
  Node allowOnly(List<String> known) throws InputException {
    for (Node member : members().values()) {
      if (!known.contains(member.key)) {
        String nearest = Messages.nearest(member.key, known);
        throw member.refusal(
            this,
            "unknown key " + Messages.quote(member.key) + "; the nearest known key is " + nearest);
      }
    }
    return this;
  }

  /** Whether this object has a value for a key. Serializers write null for "not set". */
  boolean has(String name) throws InputException {
    Node member = members().get(name);
    return member != null && member.kind != Kind.NULL;
  }

  Node get(String name) throws InputException {
    if (!has(name)) {
      throw refusal("the key \"" + name + "\" is missing");
    }
    return members.get(name);
  }

  /** Refuses a key together with any of those that it would silently overrule. */
  void refuseTogether(String name, String... others) throws InputException {
    for (String other : others) {
      if (has(name) && has(other)) {
        throw get(other).refusal("has no effect beside \"" + name + "\"; give one of the two");
      }
    }
  }

  /** The items of an array that holds no numbers. */
  List<Node> items() throws InputException {
    expect(Kind.ARRAY, "an array");
    return items;
  }

  String string() throws InputException {
    expect(Kind.STRING, "a string");
    return text;
  }

  boolean flag(String name, boolean otherwise) throws InputException {
    if (!has(name)) {
      return otherwise;
    }
    get(name).expect(Kind.BOOLEAN, "true or false");
    return get(name).text.equals("true");
  }

  float number() throws InputException {
    expect(Kind.NUMBER, "a number");
    float value = Float.parseFloat(text);
    if (Float.isInfinite(value)) {
      throw expected("a number that a float can hold");
    }
    return value;
  }

  float number(String name, float otherwise) throws InputException {
    return has(name) ? get(name).number() : otherwise;
  }

  float positive() throws InputException {
    if (number() <= 0) {
      throw expected("a number above 0");
    }
    return number();
  }

  float notNegative() throws InputException {
    if (number() < 0) {
      throw expected("a number of 0 or more");
    }
    return number();
  }

  /** A whole number, however it is spelled: 256, 256.0 or 2.56e2. */
  long whole(long min, long max) throws InputException {
    if (kind == Kind.NUMBER) {
      double value = Double.parseDouble(text);
      if (value >= min && value <= max && value == Math.rint(value)) {
        return (long) value;
      }
    }
    throw expected("a whole number from " + min + " to " + max);
  }

  int integer(int min, int max) throws InputException {
    return (int) whole(min, max);
  }

  /** An array of numbers, not copied. */
  float[] numbers() throws InputException {
    expect(Kind.ARRAY, "an array of numbers");
    for (Node item : items) {
      item.expect(Kind.NUMBER, "a number");
    }
    return numbers;
  }

  float[] numbers(int least, int most) throws InputException {
    int count = numbers().length;
    if (count < least || count > most) {
      String wanted =
          least == most
              ? Integer.toString(least)
              : least + (most == least + 1 ? " or " : " to ") + most;
      throw refusal("expected " + wanted + " numbers, found " + count);
    }
    return numbers;
  }

  /** An array of whole numbers from 0 to a bound of at most 2^24, up to which floats are exact. */
  int[] wholeNumbers(int max) throws InputException {
    int[] whole = new int[numbers().length];
    for (int i = 0; i < whole.length; i++) {
      whole[i] = (int) numbers[i];
      if (whole[i] != numbers[i] || whole[i] < 0 || whole[i] > max) {
        String found =
            new BigDecimal(Float.toString(numbers[i])).stripTrailingZeros().toPlainString();
        throw refusal(
            new Node(file, this, null, i, line, column),
            "expected a whole number from 0 to " + max + ", found " + found);
      }
    }
    return whole;
  }

  /** The constant that this string names, in any letter case. */
  <E extends Enum<E>> E choice(E[] constants) throws InputException {
    List<String> names = new ArrayList<>();
    for (E constant : constants) {
      if (kind == Kind.STRING && SceneKeys.sameName(text, constant.name())) {
        return constant;
      }
      names.add(SceneKeys.nameOf(constant));
    }
    throw expected("one of " + Messages.list(names));
  }

  <E extends Enum<E>> E choice(String name, E otherwise) throws InputException {
    return has(name)
        ? get(name).choice(otherwise.getDeclaringClass().getEnumConstants())
        : otherwise;
  }

  private void expect(Kind wanted, String what) throws InputException {
    if (kind != wanted) {
      throw expected(what);
    }
  }

  /** Something that is made from this node's value, or read from a file that it names. */
  interface Use<T> {
    T get() throws InputException;
  }

  /** What a use gives. If it refuses an argument, that is reported at this node's place. */
  <T> T checked(Use<T> use) throws InputException {
    try {
      return use.get();
    } catch (IllegalArgumentException e) {
      throw refusal(e.getMessage());
    }
  }

  /** What reading another file gives. If that is refused, this node is named as leading to it. */
  <T> T following(Use<T> reading) throws InputException {
    try {
      return reading.get();
    } catch (InputException e) {
      throw refusal(e.getMessage());
    }
  }

  InputException expected(String what) {
    String found =
        switch (kind) {
          case OBJECT -> "an object";
          case ARRAY -> "an array";
          case STRING -> Messages.quote(text);
          case NULL -> "null";
          default -> text.length() > 40 ? text.substring(0, 40) + "..." : text;
        };
    return refusal("expected " + what + ", found " + found);
  }

  InputException refusal(String cause) {
    return refusal(this, cause);
  }

  private InputException refusal(Node named, String cause) {
    String path = named.path();
    return refusal(file, line, column, path.isEmpty() ? cause : path + ": " + cause);
  }

  static InputException refusal(Path file, int line, int column, String cause) {
    return InputFile.refusal(file, "line " + line + ", column " + column + ": " + cause);
  }

  private String path() {
    if (parent == null) {
      return "";
    }
    String above = parent.path();
    if (key == null) {
      return above + "[" + index + "]";
    }
    return (above.isEmpty() ? "" : above + ".")
        + (key.matches("\\w{1,60}") ? key : Messages.quote(key));
  }
}
