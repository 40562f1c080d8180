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

  /** The bytes that can have become this one: the least times 256, plus the greatest. */
  int range(int value, int alpha) {
    if (this == RAW || alpha == 255 && (this == STRAIGHT || this == STRAIGHT_LINEAR)) {
      return value << 8 | value;
    }
    // Whatever lies strictly between the neighbours' originals rounds to it one way or the other.
    int nearest = Math.round(original(value, alpha));
    int low = value == 0 ? 0 : (int) Math.floor(original(value - 1, alpha)) + 1;
    int high = value == 255 ? 255 : (int) Math.ceil(original(value + 1, alpha)) - 1;
    boolean lost = alpha == 0 && (this == STRAIGHT || this == STRAIGHT_LINEAR);
    return lost ? 255 : Math.min(low, nearest) << 8 | Math.max(high, nearest);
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
