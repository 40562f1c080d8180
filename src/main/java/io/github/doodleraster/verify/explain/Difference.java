package io.github.doodleraster.verify.explain;

import java.util.Locale;

/**
 * Each known way in which a frame differs from its scene, likeliest first: a mistake, an engine's
 * default or a variant of the effect. {@link Catalogue} lists the changes that make each, and the
 * report's {@code differences.properties} has its words.
 */
public enum Difference {
  BLANK(Scope.WHOLE),
  LOSSY_CAPTURE(Scope.WHOLE),
  COLOR_PROFILE(Scope.WHOLE),
  OTHER_DEVICE(Scope.WHOLE),
  TIME_FROZEN(Scope.WHOLE),
  TIME_RATE(Scope.WHOLE),
  TIME_PHASE(Scope.WHOLE),
  UPSIDE_DOWN(Scope.READBACK),
  BGRA(Scope.READBACK),
  CAPTURE_STRAIGHT(Scope.READBACK),
  NO_WOBBLE(Scope.OFFSET),
  TIME_FLOOR(Scope.HASH),
  TIME_UNSNAPPED(Scope.HASH),
  TIME_STEP(Scope.HASH),
  TIME_HALF_FLOAT(Scope.HASH),
  TIME_WRAPPED(Scope.HASH),
  TIME_ALL_AXES(Scope.HASH),
  HASH_UNCENTRED(Scope.OFFSET),
  HASH_SWIZZLE(Scope.OFFSET),
  HASH_COLLAPSED(Scope.OFFSET),
  NOISE_SCALE(Scope.OFFSET),
  HASH_BEFORE_FLIP(Scope.HASH),
  HASH_WORLD_SPACE(Scope.HASH),
  HASH_CLIP_SPACE(Scope.HASH),
  HALF_PIXEL(Scope.OFFSET),
  SHIFTED(Scope.OFFSET),
  PIXEL_SNAP(Scope.OFFSET),
  MOVED(Scope.OFFSET),
  NOT_DRAWN(Scope.PIXELS),
  CULLED(Scope.PIXELS),
  CLEAR_COLOR(Scope.PIXELS),
  ATLAS_BLEED(Scope.PIXELS),
  SPREAD_COLORS(Scope.PIXELS),
  TEXTURE_PREMULTIPLIED(Scope.PIXELS),
  ALPHA_TWICE(Scope.PIXELS),
  STRAIGHT_ALPHA(Scope.PIXELS),
  BLEND_MODE(Scope.PIXELS),
  SRGB(Scope.PIXELS),
  UV_ORIGIN(Scope.PIXELS),
  WRONG_FILTER(Scope.PIXELS),
  MIPMAPS(Scope.PIXELS),
  MULTISAMPLED(Scope.PIXELS),
  QUAD_DIAGONAL(Scope.PIXELS),
  WRAP(Scope.PIXELS),
  DRAW_ORDER(Scope.PIXELS),
  SCISSOR(Scope.PIXELS),
  TINT(Scope.PIXELS);

  /** Where a difference acts. */
  public enum Scope {
    /** On the comparison as a whole. No change stands for it. */
    WHOLE,
    /** On how the capture is read. */
    READBACK,
    /** On what is hashed, so that each vertex gets a fresh offset. */
    HASH,
    /** On what is done with the hash. */
    OFFSET,
    /** On the pixels of a given pose. */
    PIXELS
  }

  private final Scope scope;

  Difference(Scope scope) {
    this.scope = scope;
  }

  /** The name that users see, such as {@code time-floor}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Scope scope() {
    return scope;
  }

  /** Whether it changes the pose. */
  public boolean movesVertices() {
    return scope == Scope.HASH || scope == Scope.OFFSET;
  }
}
