package io.github.doodleraster.trial;

import io.github.doodleraster.verify.Verdict.Outcome;

/** How a verdict compares with the truth. */
enum Grade {
  TRUE,
  FALSE_PASS,
  FALSE_ACCUSATION,
  CANNOT_TELL,
  /** The verifier threw an exception. */
  ERROR;

  /** In any pose, a wrong pose may pass by definition, and it is no less true to find it out. */
  static Grade of(Outcome outcome, Truth truth, Way way) {
    boolean mayPass = truth.isRight() || (truth == Truth.WRONG_POSE && way == Way.ANY_POSE);
    return switch (outcome) {
      case MATCH -> mayPass ? TRUE : FALSE_PASS;
      case MISMATCH -> truth.isRight() ? FALSE_ACCUSATION : TRUE;
      case UNKNOWN -> CANNOT_TELL;
    };
  }
}
