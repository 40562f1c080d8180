package io.github.doodleraster.trial;

/** What a port is. */
enum Truth {
  /** The shipped shaders, used rightly. */
  RIGHT,
  /** Right, but with another legal hash, so that it matches only in any pose. */
  OWN_HASH,
  /** Wrong only in which random pose it draws, as with another time. */
  WRONG_POSE,
  /** Wrong in any other way. */
  WRONG;

  boolean isRight() {
    return this == RIGHT || this == OWN_HASH;
  }
}
