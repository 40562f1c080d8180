package io.github.doodleraster.verify.pose;

/**
 * A place in a vertex stage, found by numbering a vertex's calls. Counting starts again after each
 * step that magnifies a last bit, such as a sine, so that draws which skip an operation still agree
 * on the rest. All divisions share one site, and all roundings another.
 *
 * @param phase how many magnifying steps came before
 * @param operation what is computed there
 * @param ordinal how many such operations came before in this phase
 */
record Site(int phase, Operation operation, int ordinal) {
  static final int PHASES = 6;
  static final int ORDINALS = 6;
  static final int OPERATIONS = Operation.values().length;
  static final int COUNT = PHASES * OPERATIONS * ORDINALS;
  static final Site DIVISION = new Site(0, Operation.DIVISION, 0);
  static final Site ROUNDING = new Site(0, Operation.ROUNDING, 0);

  static int index(int phase, Operation operation, int ordinal) {
    return (phase * OPERATIONS + operation.ordinal()) * ORDINALS + ordinal;
  }

  int index() {
    return index(phase, operation, ordinal);
  }
}
