package io.github.doodleraster.io.read;

import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Node.Kind;
import io.github.doodleraster.sprite.Boil;

/** A sprite's {@code boil}. */
final class BoilReader {
  private enum HashType {
    RAND,
    PORTABLE
  }

  private BoilReader() {}

  static Boil read(Node node) throws InputException {
    Boil boil = Boil.DEFAULT;
    for (String key : node.allowOnly(SceneKeys.BOIL).members().keySet()) {
      Boil before = boil;
      boil = node.has(key) ? node.get(key).checked(() -> with(before, key, node.get(key))) : boil;
    }
    return boil;
  }

  private static Boil with(Boil boil, String key, Node value) throws InputException {
    return switch (key) {
      case "scale" -> boil.withScale(along(value, 0), along(value, 1));
      case "cells" -> boil.withCells(along(value, 0), along(value, 1));
      case "hold" -> boil.withHold(value.number());
      case "hash" -> boil.withPortable(value.choice(HashType.values()) == HashType.PORTABLE);
      case "seed" -> boil.withSeed((int) value.whole(Integer.MIN_VALUE, 0xFFFF_FFFFL));
      case "loop" -> boil.withLoop(value.integer(0, Integer.MAX_VALUE));
      default -> throw new AssertionError(key);
    };
  }

  /** One number stands for both axes. */
  private static float along(Node value, int axis) throws InputException {
    return value.is(Kind.ARRAY) ? value.numbers(2, 2)[axis] : value.number();
  }
}
