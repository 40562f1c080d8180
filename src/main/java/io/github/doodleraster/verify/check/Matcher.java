package io.github.doodleraster.verify.check;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.pose.Orders;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Poses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Looks for the tightest comparison that a capture passes: first for the poses that a few pixels
 * allow, and then for a device and last bits that give all the pixels. Not for several threads.
 */
public final class Matcher {
  /** The likeliest choices of last bits, which are enough to try a change. */
  private static final int FEW_LAST_BITS = 24;

  /** So many rule out nearly every wrong pose. One that is left meets the rest later. */
  private static final int FEW_WITNESSES = 16;

  private final Poses poses;
  private final Tolerance loosest;

  /** The clip positions that the vertices must have, or null. */
  private final float[] positions;

  /** Whether those stand in place of the poses, and do not merely choose among them. */
  private final boolean isFixed;

  private final Map<Observed, Witnesses> witnesses = new HashMap<>();
  private boolean triedAllLastBits = true;

  /** A matcher for some poses, of which those count that have some clip positions, unless null. */
  public Matcher(Poses poses, Tolerance loosest, float[] positions) {
    this(poses, loosest, positions, false);
  }

  private Matcher(Poses poses, Tolerance loosest, float[] positions, boolean isFixed) {
    this.poses = poses;
    this.loosest = loosest;
    this.positions = positions;
    this.isFixed = isFixed;
  }

  /** A matcher for the one pose that has some clip positions, whatever is drawn. */
  public Matcher fixedAt(float[] measured) {
    return new Matcher(poses, loosest, measured, true);
  }

  public Matcher on(List<Gpu> gpus) {
    return new Matcher(poses.on(gpus), loosest, positions, isFixed);
  }

  /** This matcher for a part of the frame, where given positions do not apply. */
  public Matcher forPart() {
    return new Matcher(poses.copy(), loosest, null);
  }

  public Poses poses() {
    return poses;
  }

  /** The tolerances that it tries on some draws, tightest first. A measured pose is not exact. */
  public List<Tolerance> ladder(DrawList list) {
    return loosest.ladder(list).stream().filter(it -> !isFixed || !it.isExact()).toList();
  }

  /** Whether every legal evaluation has been tried of all that it was asked about. */
  public boolean isComplete() {
    return poses.isComplete() && triedAllLastBits;
  }

  /** Whether a comparison passes. It is quick to say no. */
  private boolean passes(Comparison comparison) {
    return witnesses(comparison.observed()).passes(comparison);
  }

  private Witnesses witnesses(Observed observed) {
    return witnesses.computeIfAbsent(observed, Witnesses::new);
  }

  /** The tightest comparison that passes, in any legal evaluation and down to the loosest. */
  public Optional<Comparison> tightest(DrawList list, Observed observed) {
    // Most right frames are a profile's as its own compiler has it, which needs no search.
    Stream<Pose> usual = poses.usual(list).filter(pose -> !isFixed && hasPositions(pose));
    return exact(usual.flatMap(pose -> Reference.onEach(pose, false).stream()), observed)
        .or(() -> tightest(list, observed, ladder(list), Orders.LIMIT));
  }

  /** The same at some tolerances, and with only the likeliest last bits. */
  public Optional<Comparison> tightest(
      DrawList list, Observed observed, List<Tolerance> tolerances) {
    return tightest(list, observed, tolerances, FEW_LAST_BITS);
  }

  /** Too tight a tolerance mostly fails on a witness, so trying each in turn costs little. */
  private Optional<Comparison> tightest(
      DrawList list, Observed observed, List<Tolerance> tolerances, int lastBits) {
    List<Pose> allowed = allowed(list, observed, tolerances, FEW_WITNESSES);
    for (Tolerance tolerance : tolerances) {
      for (Pose pose : allowed) {
        Optional<Comparison> match =
            tolerance.isExact()
                ? inAnyLastBits(pose, observed, lastBits)
                : Optional.of(new Comparison(Reference.usual(pose), observed, tolerance))
                    .filter(this::passes);
        if (match.isPresent()) {
          return match;
        }
      }
    }
    return Optional.empty();
  }

  /** False if the witnesses rule out every pose of some draws. No frame is drawn. */
  public boolean mayPass(DrawList list, Observed observed, List<Tolerance> tolerances) {
    return !allowed(list, observed, tolerances, Integer.MAX_VALUE).isEmpty();
  }

  /** The poses that neither the given vertices nor one of the first few witnesses rules out. */
  private List<Pose> allowed(
      DrawList list, Observed observed, List<Tolerance> tolerances, int few) {
    if (isFixed) {
      return List.of(poses.usual(list).findFirst().orElseThrow().at(positions));
    }
    Tolerance widest = tolerances.get(tolerances.size() - 1);
    List<Pose> allowed = new ArrayList<>();
    poses.forEach(
        list,
        pose -> {
          if ((positions == null || pose.vertices().farFrom(positions).findAny().isEmpty())
              && witnesses(observed).allow(loosely(pose, observed, widest), few)) {
            allowed.add(pose);
          }
        });
    return allowed;
  }

  private static Comparison loosely(Pose pose, Observed observed, Tolerance least) {
    return new Comparison(Reference.usual(pose), observed, least.around(pose.gpus()));
  }

  /** An exact match in one of so many choices of a pose's last bits. */
  private Optional<Comparison> inAnyLastBits(Pose pose, Observed observed, int most) {
    Comparison anyLastBits = loosely(pose, observed, Tolerance.EXACT);
    if (!witnesses(observed).allow(anyLastBits, Integer.MAX_VALUE)) {
      return Optional.empty();
    }
    List<Long> tried = new ArrayList<>();
    List<Comparison> found = new ArrayList<>();
    pose.lastBits(
        choice -> {
          long digest = choice.vertices().digest();
          boolean isWorthTrying = hasPositions(choice) && !tried.contains(digest);
          tried.add(digest);
          if (isWorthTrying) {
            exact(Reference.all(choice).stream(), observed).ifPresent(found::add);
          }
          // Given positions leave only this choice. And if the latest witness is out of these
          // bounds, no other choice will give it either.
          boolean isOver =
              isWorthTrying
                  && (positions != null || !witnesses(observed).allow(anyLastBits.pixelTest(), 1));
          return found.isEmpty() && !isOver && tried.size() < most;
        });
    triedAllLastBits &= tried.size() < Orders.LIMIT;
    return found.stream().findFirst();
  }

  private boolean hasPositions(Pose pose) {
    return positions == null || pose.vertices().differing(positions).findAny().isEmpty();
  }

  /** The first of some references that gives every pixel. */
  private Optional<Comparison> exact(Stream<Reference> references, Observed observed) {
    return references
        .map(it -> new Comparison(it, observed, Tolerance.EXACT))
        .filter(this::passes)
        .findFirst();
  }
}
