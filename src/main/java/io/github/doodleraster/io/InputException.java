package io.github.doodleraster.io;

import java.io.IOException;

/**
 * A file that cannot be read or used. The message names the file, the place in it and the cause.
 */
public final class InputException extends IOException {
  private static final long serialVersionUID = 1;

  /** An exception with a message that is fit to show to a user. */
  public InputException(String message) {
    super(message);
  }

  /** The same, with the failure that led to it. */
  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
