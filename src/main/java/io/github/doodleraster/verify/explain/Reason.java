package io.github.doodleraster.verify.explain;

/** Each reason for a verdict. The report's {@code reasons.properties} says what each means. */
public enum Reason {
  // For a match.
  EXACT,
  WITHIN_BOUNDS,
  IN_ANY_POSE,

  // For a mismatch.
  EXPLAINED,
  OTHER_POSE,
  IMPOSSIBLE_POSE,
  NOT_THIS_POSE,

  VERTEX_OUT_OF_REACH,
  NOT_THESE_VERTICES,
  WRONG_PIXELS,
  WRONG_PICTURE,
  NO_POSE,
  WRONG_CLOCK,

  // For "cannot tell".
  NOT_EXACT,
  OPAQUE,
  CONVERTED,
  BITS_NOT_CHECKED,
  TOO_FEW_OFFSETS,
  DOUBTFUL_POSE,
  NO_POSE_FOUND,
  ONLY_LOOSE_BOUNDS,
  TOO_MANY_ORDERS,

  // The same, from the controls.
  DEAD_WOBBLE,
  BLANK_PASSES,
  STILL_PASSES,
  OTHER_POSE_PASSES,
  TOO_MUCH_UNCHECKED,
  NOT_SNAPPED,
  FROZEN_PASSES,
  DOUBTFUL_NOISE,
  SPRITE_MISSING_PASSES,
  SPRITE_STILL_PASSES
}
