package io.github.doodleraster.io.read;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Node.Kind;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Colours as they are written in a scene file and on the command line. */
public final class Colors {
  private static final Map<String, String> NAMED =
      Map.of("white", "ffffff", "black", "000000", "transparent", "00000000");

  private Colors() {}

  /** A name, or three, six or eight hexadecimal digits after an optional {@code #}. */
  public static Optional<Rgba> parse(String text) {
    String hex = NAMED.getOrDefault(text.toLowerCase(Locale.ROOT), text.replaceFirst("^#", ""));
    hex = hex.length() == 3 ? hex.replaceAll(".", "$0$0") : hex;
    if (!hex.matches("(\\p{XDigit}{2}){3,4}")) {
      return Optional.empty();
    }
    byte[] c = HexFormat.of().parseHex(hex + "ff");
    return Optional.of(
        Rgba.of(
            (c[0] & 255) / 255f, (c[1] & 255) / 255f, (c[2] & 255) / 255f, (c[3] & 255) / 255f));
  }

  /** Three or four numbers, or such text. */
  static Rgba read(Node node) throws InputException {
    if (node.is(Kind.ARRAY)) {
      float[] c = node.numbers(3, 4);
      return Rgba.of(c[0], c[1], c[2], c.length == 4 ? c[3] : 1);
    }
    return parse(node.is(Kind.STRING) ? node.string() : "")
        .orElseThrow(
            () -> node.expected("a colour: [r, g, b, a], [r, g, b], \"#rrggbb\" or \"#rrggbbaa\""));
  }
}
