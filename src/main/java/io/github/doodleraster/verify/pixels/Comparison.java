package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pose.Pose;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * A capture held against one reference frame. One that has no wrong pixel is called a <em>fit</em>.
 *
 * @param reference the frame that is expected
 * @param observed the capture
 * @param tolerance how far the two may differ
 */
public record Comparison(Reference reference, Observed observed, Tolerance tolerance) {
  /** The same device, evaluation and tolerance, for other draws or another reading. */
  public Comparison with(Hypothesis hypothesis) {
    Pose pose = reference.pose().of(hypothesis.list());
    return new Comparison(reference.with(pose), hypothesis.observed(), tolerance);
  }

  /** This comparison with the reference's vertices elsewhere. */
  public Comparison with(Vertices vertices) {
    return new Comparison(reference.with(reference.pose().with(vertices)), observed, tolerance);
  }

  /** This comparison with another tolerance. */
  public Comparison with(Tolerance other) {
    return new Comparison(reference, observed, other);
  }

  /** What the reference draws, and how the capture is read. */
  public Hypothesis hypothesis() {
    return new Hypothesis(reference.vertices().geometry().list(), observed);
  }

  /** A pose within all that the specifications allow, at a precision or else its profiles' own. */
  public static Comparison loosely(Pose pose, Observed observed, Precision precision) {
    Tolerance loose =
        new Tolerance(Tolerance.Level.SPECIFICATION, precision.orLooser(Precision.of(pose.gpus())));
    return new Comparison(Reference.usual(pose), observed, loose);
  }

  /** Whether no pixel is wrong. */
  public boolean fits() {
    return wrong(1).isEmpty();
  }

  /** Every wrong pixel, as {@code y * width + x}. */
  public BitSet wrong() {
    return wrong(Integer.MAX_VALUE);
  }

  /** The first few. */
  BitSet wrong(int limit) {
    return tolerance.isExact()
        ? reference.unexplained(observed, limit)
        : bounds()
            .map(
                bounds ->
                    bounds.outside(observed, isProfileWithin() ? reference.render() : null, limit))
            .orElseGet(BitSet::new);
  }

  /** The bounds about the reference; tight ones if the comparison is exact. */
  public Optional<Bounds> bounds() {
    return tolerance
        .bounds(reference.vertices())
        .map(bounds -> bounds.with(reference.gpu().arithmetic()));
  }

  /** Whether the bounds take in the reference's own frame, so that a pixel equal to it is right. */
  private boolean isProfileWithin() {
    Precision asked = tolerance.precision();
    return tolerance.level() != Tolerance.Level.SOFTPIPE
        && asked.subPixelBits() <= Profile.of(reference.gpu()).viewport().subPixelBits()
        && asked.subTexelBits() <= Precision.USUAL.subTexelBits();
  }

  /** Tells whether single pixels are right, without drawing the frame. */
  public IntPredicate pixelTest() {
    int width = observed.width();
    if (tolerance.isExact()) {
      return at -> reference.gives(observed, at % width, at / width, false);
    }
    Optional<Bounds> bounds = bounds();
    return at -> bounds.isEmpty() || bounds.get().distance(observed, at % width, at / width) == 0;
  }
}
