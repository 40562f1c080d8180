package io.github.doodleraster.verify.check;

import io.github.doodleraster.gpu.rules.Srgb;

/** What may be done to a framebuffer's colour bytes on the way to a capture. */
public enum Coding {
  /** Nothing. */
  RAW,
  /** Divided by alpha, and rounded either way. */
  STRAIGHT,
  /** The same, in linear light. */
  STRAIGHT_LINEAR,
  /** Encoded to sRGB. */
  ENCODED,
  /** Decoded from sRGB. */
  DECODED;

  /** Each {@link #range} plus 1, by alpha and value, once it has been needed. */
  private final int[] ranges = new int[256 * 256];

  /** The bytes that can have become this one: the least times 256, plus the greatest. */
  int range(int value, int alpha) {
    int at = 256 * alpha + value;
    if (ranges[at] == 0) {
      ranges[at] = 1 + findRange(value, alpha);
    }
    return ranges[at] - 1;
  }

  private int findRange(int value, int alpha) {
    boolean wasDivided = this == STRAIGHT || this == STRAIGHT_LINEAR;
    if (this == RAW || (wasDivided && alpha == 255)) {
      return (value << 8) | value;
    }
    if (wasDivided && alpha == 0) {
      return 255; // The colour is lost.
    }
    // Whatever lies strictly between the neighbours' originals rounds to it one way or the other.
    int nearest = Math.round(original(value, alpha));
    int low = value == 0 ? 0 : (int) Math.floor(original(value - 1, alpha)) + 1;
    int high = value == 255 ? 255 : (int) Math.ceil(original(value + 1, alpha)) - 1;
    return (Math.min(low, nearest) << 8) | Math.max(high, nearest);
  }

  private float original(int value, int alpha) {
    return switch (this) {
      case RAW -> value;
      case STRAIGHT -> value * alpha / 255f;
      case STRAIGHT_LINEAR -> Srgb.encode(Srgb.decode(value) * alpha / 255);
      case ENCODED -> Srgb.decode(value) * 255;
      case DECODED -> Srgb.encode(value / 255f);
    };
  }
}
