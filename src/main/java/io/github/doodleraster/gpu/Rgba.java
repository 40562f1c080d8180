package io.github.doodleraster.gpu;

/**
 * A colour as a shader sees it: four floats, nominally from 0 to 1. Nothing is clamped until it is
 * blended.
 */
public record Rgba(float r, float g, float b, float a) {
  /** Opaque white, which tints nothing. */
  public static final Rgba WHITE = new Rgba(1, 1, 1, 1);

  /** Transparent black. */
  public static final Rgba TRANSPARENT = new Rgba(0, 0, 0, 0);

  public static Rgba of(float r, float g, float b, float a) {
    return new Rgba(r, g, b, a);
  }

  /** An opaque colour. */
  public static Rgba of(float r, float g, float b) {
    return new Rgba(r, g, b, 1);
  }

  /** The product, channel by channel. */
  public Rgba times(Rgba other) {
    return new Rgba(r * other.r, g * other.g, b * other.b, a * other.a);
  }

  /** This colour with red, green and blue multiplied by alpha, as a framebuffer holds it. */
  public Rgba premultiplied() {
    return new Rgba(r * a, g * a, b * a, a);
  }
}
