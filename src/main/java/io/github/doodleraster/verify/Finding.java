package io.github.doodleraster.verify;

import io.github.doodleraster.verify.Verdict.Outcome;

/** Each way in which a {@link Decision} can end. {@link Wording} puts it into words. */
enum Finding {
  /** A profile gives every pixel. */
  EXACT(Outcome.MATCH),
  /** A legal pose fits within tight bounds. */
  WITHIN_BOUNDS(Outcome.MATCH),

  /** A pose that was fitted to the picture is a doodle's, and the user accepts any such. */
  ANY_POSE(Outcome.MATCH),
  /** Known differences explain the frame better than the right shader, beyond chance. */
  EXPLAINED(Outcome.MISMATCH),
  /** The capture is one flat colour, and the scene is not. */
  BLANK(Outcome.MISMATCH),
  /** The errors are those of lossy compression. */
  LOSSY(Outcome.MISMATCH),
  /** The pixels are right for a fitted pose, but the pose is known and is another. */
  OTHER_HASH(Outcome.MISMATCH),
  /** The named device's profile does not give the frame. */
  NOT_THIS_DEVICE(Outcome.MISMATCH),
  /** The pose follows from what was given, and the frame does not fit it. */
  NOT_THIS_POSE(Outcome.MISMATCH),
  /** A given vertex is further away than the wobble can move it. */
  VERTEX_OUT_OF_REACH(Outcome.MISMATCH),
  /** The frame does not fit the given vertices. */
  NOT_THESE_VERTICES(Outcome.MISMATCH),
  /** A pixel is wrong wherever the wobble may have put the vertices. */
  NO_POSE(Outcome.MISMATCH),
  /** The pose is plainly a profile's, and pixels are out of its bounds. */
  WRONG_PIXELS(Outcome.MISMATCH),
  /** A pose that was fitted to the picture is a doodle's, but its hash is not known. */
  HASH_UNCHECKED(Outcome.UNKNOWN),
  /**
   * A fitted pose shows too few offsets to be judged, or is neither surely a doodle's nor wrong.
   */
  POSE_NOT_JUDGED(Outcome.UNKNOWN),

  /** No pose that was tried fits, but another sine might give one that does. */
  UNKNOWN_POSE(Outcome.UNKNOWN),
  /** The frame needs allowances that would pass wrong frames too. */
  ONLY_LOOSE_BOUNDS(Outcome.UNKNOWN),
  /** A vertex stage has more legal evaluations than were tried. */
  TOO_MANY_ORDERS(Outcome.UNKNOWN),
  /** The given vertices differ from a legal pose in their last bits. */
  OTHER_LAST_BITS(Outcome.UNKNOWN),
  /** A fragment stage is outside tight bounds, and has no others. */
  NO_BOUNDS(Outcome.UNKNOWN),
  /** The hash gives nearly every vertex the same offset. */
  DEAD_WOBBLE(Outcome.UNKNOWN),
  /** A blank frame would have passed. */
  BLANK_PASSES(Outcome.UNKNOWN),
  /** The frame fits the scene without its wobble too. */
  STILL_PASSES(Outcome.UNKNOWN),
  /** Another pose might well have passed. */
  OTHER_POSE_PASSES(Outcome.UNKNOWN);

  final Outcome outcome;

  Finding(Outcome outcome) {
    this.outcome = outcome;
  }

  /** Whether the right shader fits the frame, so that no pixel is held against it. */
  boolean isFit() {
    return outcome != Outcome.MISMATCH && this != UNKNOWN_POSE && this != TOO_MANY_ORDERS;
  }
}
