package io.github.doodleraster.verify.report;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.codec.SceneWriter;
import io.github.doodleraster.io.read.SceneKeys;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.verify.explain.Change;
import io.github.doodleraster.verify.explain.Difference;
import io.github.doodleraster.verify.explain.Key;
import io.github.doodleraster.verify.explain.Placement;
import io.github.doodleraster.verify.explain.Setting;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words for differences and their changes, from {@code differences.properties}. */
public final class Advice {
  private static final ResourceBundle WORDS =
      ResourceBundle.getBundle(Advice.class.getPackageName() + ".differences", Locale.ROOT);

  private Advice() {}

  /** What differs, as a sentence. */
  public static String description(Difference difference) {
    return sentence(WORDS.getString(difference.id()));
  }

  /** How to change the port, as a sentence. */
  public static String fix(Difference difference) {
    return WORDS.getString(difference.id() + ".fix");
  }

  static String sentence(String clause) {
    return Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
  }

  /** What a change does, with its value where that says more than its difference. */
  static String clause(Change change) {
    String id = change.difference().id();
    return forValue(id, change.value()).orElse(WORDS.getString(id));
  }

  /** What a change sets, as a scene file would say it. */
  static String keys(Change change) {
    StringJoiner keys = new StringJoiner(", ");
    for (Setting<?> setting : change.settings()) {
      String name = setting.key().name();
      keys.add(
          forValue("scene." + name, setting.value())
              .orElse(spell(name) + ": " + spell(setting.value())));
    }
    return keys.toString();
  }

  private static Optional<String> forValue(String name, Object value) {
    Optional<String> key =
        Stream.of(name + "." + value, name + ".*").filter(WORDS::containsKey).findFirst();
    return key.map(it -> WORDS.getString(it).replace("{value}", spell(value)));
  }

  /** A value as JSON, if a scene file has such values. */
  private static String spell(Object value) {
    if (value instanceof Placement by) {
      return spell(by);
    } else if (value instanceof Scissor box) {
      return box.equals(Scissor.NONE)
          ? "none"
          : List.of(box.x(), box.y(), box.width(), box.height()).toString();
    } else if (value instanceof Key.Blending blend) {
      return SceneWriter.blend(blend.factors(), blend.premultiplies());
    } else if (value instanceof Rgba color) {
      return Stream.of(color.r(), color.g(), color.b(), color.a())
          .map(Advice::spell)
          .toList()
          .toString();
    } else if (value instanceof Float number) {
      return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
    } else if (value instanceof Enum<?> constant) {
      return spell(SceneKeys.nameOf(constant));
    }
    return value instanceof String ? "\"" + value + "\"" : value.toString();
  }

  private static String spell(Placement by) {
    StringJoiner words = new StringJoiner(", and ");
    if (by.wider() != 0 || by.taller() != 0) {
      words.add(
          "stretched by "
              + spell(by.wider())
              + "% in width and "
              + spell(by.taller())
              + "% in height");
    }
    if (by.degrees() != 0) {
      words.add("turned by " + spell(by.degrees()) + " degrees");
    }
    String about =
        words.length() == 0
            ? ""
            : words + " about (" + Math.round(by.x()) + ", " + Math.round(by.y()) + ")";
    Stream<String> ways = Stream.of(way(by.right(), "left", "right"), way(by.down(), "up", "down"));
    String shift = ways.filter(way -> !way.startsWith("0 ")).collect(Collectors.joining(" and "));
    return about
        + (shift.isEmpty() ? "" : (about.isEmpty() ? "" : ", and ") + "shifted by " + shift);
  }

  private static String way(float signed, String less, String more) {
    float count = Math.abs(signed);
    String pixels =
        count == 0.5f ? "half a pixel" : spell(count) + (count == 1 ? " pixel" : " pixels");
    return pixels + " " + (signed < 0 ? less : more);
  }
}
