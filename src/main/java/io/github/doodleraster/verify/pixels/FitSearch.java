package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.pose.Orders;
import io.github.doodleraster.verify.pose.Pose;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Looks for a fit of some draws to a capture: first the poses that a few pixels allow, then all the
 * pixels for those poses.
 */
public final class FitSearch {
  /** The likeliest choices of last bits, which are enough to try a mistake. */
  public static final int FEW_LAST_BITS = 24;

  private final float[] positions;
  private final Precision precision;
  private final SamplePixels samples;
  private boolean complete = true;

  /**
   * A search of one capture.
   *
   * @param positions the clip positions that the vertices must have, or null
   * @param precision the least that the device has
   */
  public FitSearch(float[] positions, Precision precision, SamplePixels samples) {
    this.positions = positions;
    this.precision = precision;
    this.samples = samples;
  }

  /** False if the given vertices or a sample pixel rule a pose out under every tolerance. */
  public boolean mayFit(Pose pose, Observed observed) {
    return (positions == null || pose.vertices().isNear(positions))
        && samples.allow(Comparison.loosely(pose, observed, precision));
  }

  /**
   * Those of some poses that give the given vertices to the bit, with the last bits that do so; or
   * all of them if none does, or no vertices were given.
   *
   * @param lastBits how many choices of last bits to try
   */
  private List<Pose> preferGiven(List<Pose> poses, int lastBits) {
    List<Pose> given = positions == null ? List.of() : withGivenLastBits(poses, lastBits);
    return given.isEmpty() ? poses : given;
  }

  /**
   * The fit of any of some poses at the first tolerance that has one. Too tight a tolerance mostly
   * fails on a sample, so trying them in turn costs little more than the one that fits.
   *
   * @param lastBits how many choices of last bits to try for an exact fit
   */
  public Optional<Comparison> tightest(
      List<Pose> poses, Observed observed, List<Tolerance> tolerances, int lastBits) {
    List<Pose> candidates = preferGiven(poses, lastBits);
    for (Tolerance tolerance : tolerances) {
      Optional<Comparison> fit = fit(candidates, observed, tolerance, lastBits);
      if (fit.isPresent()) {
        return fit;
      }
    }
    return Optional.empty();
  }

  private Optional<Comparison> fit(
      List<Pose> poses, Observed observed, Tolerance tolerance, int lastBits) {
    if (!tolerance.isExact()) {
      return poses.stream()
          .map(pose -> new Comparison(Reference.usual(pose), observed, tolerance))
          .filter(samples::fits)
          .findFirst();
    }
    if (positions == null) {
      return exact(poses, observed, lastBits);
    }
    return poses.stream()
        .filter(pose -> pose.vertices().firstDifference(positions) < 0)
        .flatMap(pose -> exact(pose, observed).stream())
        .findFirst();
  }

  /** False if the right shader had more choices of last bits than were tried. */
  public boolean isComplete() {
    return complete;
  }

  private List<Pose> withGivenLastBits(List<Pose> poses, int lastBits) {
    List<Pose> given = new ArrayList<>();
    int tried = 0;
    for (Pose pose : poses) {
      for (Pose choice : pose.lastBits()) {
        boolean isGiven = choice.vertices().firstDifference(positions) < 0;
        if (isGiven) {
          given.add(choice);
        }
        if (isGiven || isSpent(++tried, lastBits)) {
          break;
        }
      }
    }
    return given;
  }

  private Optional<Comparison> exact(List<Pose> poses, Observed observed, int lastBits) {
    int tried = 0;
    for (Pose pose : poses) {
      Comparison anyLastBits = Comparison.loosely(pose, observed, Precision.USUAL);
      if (!samples.allow(anyLastBits)) {
        continue;
      }
      Set<Long> seen = new HashSet<>();
      for (Pose choice : pose.lastBits()) {
        Optional<Comparison> fit =
            seen.add(choice.vertices().digest()) ? exact(choice, observed) : Optional.empty();
        if (fit.isPresent()) {
          return fit;
        }
        if (!samples.latestAllows(anyLastBits) || isSpent(++tried, lastBits)) {
          break;
        }
      }
    }
    return Optional.empty();
  }

  private boolean isSpent(int tried, int budget) {
    complete &= tried < Orders.LIMIT;
    return tried >= budget;
  }

  /** A profile, a direction of y and a shading order that give every pixel of these vertices. */
  private Optional<Comparison> exact(Pose pose, Observed observed) {
    List<ShadingOrder> orders = ShadingOrder.all(pose.vertices().geometry().list());
    for (Reference usual : Reference.all(pose)) {
      for (ShadingOrder order : orders) {
        if (!order.equals(ShadingOrder.USUAL) && !samples.allowAnyShadingOrder(usual, observed)) {
          break;
        }
        Comparison exact = new Comparison(usual.with(order), observed, Tolerance.EXACT);
        if (samples.fits(exact)) {
          return Optional.of(exact);
        }
      }
    }
    return Optional.empty();
  }
}
