package io.github.doodleraster.verify.pose;

import java.util.concurrent.CancellationException;

/** Lets {@link Thread#interrupt} end a comparison. Every long loop passes through here. */
public final class Interrupts {
  private Interrupts() {}

  /** Throws {@link CancellationException} if the thread was interrupted, which it then stays. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the comparison was interrupted");
    }
  }
}
