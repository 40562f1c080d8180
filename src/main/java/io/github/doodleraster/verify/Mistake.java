package io.github.doodleraster.verify;

import io.github.doodleraster.verify.explain.Difference;
import io.github.doodleraster.verify.report.Advice;
import java.util.List;
import java.util.stream.Stream;

/**
 * A known way in which a frame differs from its scene: a mistake in a port of the shader or in the
 * capture, or just an engine's default.
 */
public final class Mistake {
  private static final List<Mistake> ALL =
      Stream.of(Difference.values()).map(Mistake::new).toList();

  private final Difference difference;

  private Mistake(Difference difference) {
    this.difference = difference;
  }

  static Mistake of(Difference difference) {
    return ALL.get(difference.ordinal());
  }

  /** Every known mistake, likeliest first. Later releases may add to it. */
  public static List<Mistake> all() {
    return ALL;
  }

  /** The name that stays the same in every release, such as {@code time-floor}. */
  public String id() {
    return difference.id();
  }

  /** What went wrong, in a sentence. */
  public String description() {
    return Advice.description(difference);
  }

  /** How to put it right, in a sentence. */
  public String fix() {
    return Advice.fix(difference);
  }

  /** The {@link #id}. */
  @Override
  public String toString() {
    return id();
  }
}
