package io.github.doodleraster.verify.explain;

import java.util.function.IntPredicate;

/** A value for a key. */
public record Setting<T>(Key<T> key, T value) {
  Hypothesis applyTo(Hypothesis hypothesis, IntPredicate draws) {
    return key.edit().apply(hypothesis, value, draws);
  }
}
