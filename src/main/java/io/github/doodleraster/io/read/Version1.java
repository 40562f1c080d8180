package io.github.doodleraster.io.read;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Node.Kind;
import java.util.List;

/** Turns a version 1 scene into version 2, by spelling out the defaults that have changed. */
final class Version1 {
  private Version1() {}

  static void migrate(Node root) throws InputException {
    if (root.has("clear") && !isPlainlyStraight(root.get("clear"))) {
      root.members().put("rawClear", root.members().remove("clear"));
    }
    boolean inPixels = root.has("camera") && root.get("camera").is(Kind.STRING);
    for (Node sprite : root.has("sprites") ? root.get("sprites").items() : List.<Node>of()) {
      if (sprite.has("blend") && sprite.get("blend").is(Kind.OBJECT)) {
        setDefault(sprite.get("blend"), "premultiply", Kind.BOOLEAN, "false");
      }
      if (inPixels) {
        setDefault(sprite, "noiseScale", Kind.NUMBER, "0.015");
      }
    }
  }

  /**
   * Version 1 asked for a premultiplied colour. A translucent {@code #rrggbbaa} with a channel
   * above its alpha cannot be one, and comes from a colour picker. Numbers are what an exporter
   * read from its engine, whatever they are.
   */
  private static boolean isPlainlyStraight(Node clear) throws InputException {
    Rgba c = Colors.read(clear);
    return clear.is(Kind.STRING) && c.a() > 0 && Math.max(c.r(), Math.max(c.g(), c.b())) > c.a();
  }

  private static void setDefault(Node object, String key, Kind kind, String value)
      throws InputException {
    if (!object.has(key)) {
      object.members().remove(key); // It may be there as null.
      object.addMember(key).set(kind, value);
    }
  }
}
