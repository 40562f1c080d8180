package io.github.doodleraster.verify.bounds;

/**
 * One thing that a stage is given and that is known only within a range: up to four values, from up
 * to two arguments.
 */
final class Call {
  /** Where the values come from. */
  enum Kind {
    /** Interpolation. These come first, and have no arguments. */
    INPUT,
    /**
     * What a device adds to a quotient or a special function. The arguments are the size of that,
     * and for a sine or a cosine its angle, over whose range it bends.
     */
    ERROR,
    SAMPLE,
    DFDX,
    DFDY,
    /** It is a call of its own, since it turns back where a derivative passes 0. */
    FWIDTH,
    FRACT,
    /** {@code floor}, which also stands for {@code round} and {@code step}. */
    FLOOR
  }

  /**
   * A wide range of a texel or a fraction is tried at steps this far apart, and not only at its
   * ends.
   */
  private static final double STEP = 1.0 / 8;

  final Kind kind;

  /** What a sample reads; otherwise null. */
  final TextureBounds texture;

  /**
   * The range of its values, once that is known; and those that the stage is given in the next run.
   */
  Box range;

  final float[] values = new float[4];

  /** Its arguments in the last run, and in the last in which every value was in the middle. */
  final float[] arguments = new float[2];

  final float[] usual = new float[2];

  /** How far earlier calls can move each argument down and up, added over their values. */
  final double[] down = new double[2];

  final double[] up = new double[2];

  Call(Kind kind, TextureBounds texture) {
    this.kind = kind;
    this.texture = texture;
  }

  /** Sets its range, and its values to the middle of that. */
  Call within(Box known) {
    range = known;
    for (int i = 0; i < values.length; i++) {
      values[i] = known.low[i] <= known.high[i] ? (float) middle(i) : 0;
    }
    return this;
  }

  /**
   * At how many steps from one end of its range to the other a value is tried; 0 if it has only
   * one.
   */
  int steps(int value) {
    if (passesZero(value)) {
      return 2;
    }
    double width = range.high[value] - range.low[value];
    return !(width > 0)
        ? 0
        : kind == Kind.SAMPLE || kind == Kind.FRACT ? (int) Math.ceil(width / STEP) : 1;
  }

  /** Sets a value to a share of the way through its range. */
  void set(int value, double share) {
    double middle = middle(value);
    values[value] =
        (float) (middle + Math.abs(2 * share - 1) * (range.end(value, share > 0.5) - middle));
  }

  private double middle(int value) {
    return passesZero(value) ? 0 : range.middle(value);
  }

  /** Stages often take a derivative's magnitude, which turns back at 0, so that is its middle. */
  boolean passesZero(int value) {
    return (kind == Kind.DFDX || kind == Kind.DFDY)
        && range.low[value] < 0
        && range.high[value] > 0;
  }

  /**
   * The ranges of its arguments. One with few significant bits, such as a pixel's number, is taken
   * to be exact.
   */
  Box argumentRanges() {
    Box ranges = new Box();
    for (int i = 0; i < usual.length; i++) {
      boolean isShort = (Float.floatToRawIntBits(usual[i]) & 0xff) == 0;
      ranges.add(i, usual[i] + down[i]);
      ranges.add(i, usual[i] + up[i]);
      ranges.widen(i, isShort ? 0 : Math.abs(usual[i]) * Tolerance.FLOAT_ERROR);
    }
    return ranges;
  }
}
