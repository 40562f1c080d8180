package io.github.doodleraster.verify.pose;

import java.util.function.Supplier;

/** A value that is worked out when it is first asked for. */
public final class Lazy<T> implements Supplier<T> {
  private final Supplier<T> work;
  private T value;

  /** A value that some work gives, which must not be null. */
  public Lazy(Supplier<T> work) {
    this.work = work;
  }

  @Override
  public synchronized T get() {
    value = value == null ? work.get() : value;
    return value;
  }
}
