package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Orders;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Looks, among some devices' legal evaluations, for one that explains a capture. */
public final class Search {
  private static final int FEW_LAST_BITS = 24;

  /** Profiles that share their shader arithmetic share their poses. */
  private final Map<Evaluation, List<Gpu>> families = new LinkedHashMap<>();

  private final float[] positions;
  private final SamplePixels witnesses;
  private boolean cutShort;

  /**
   * A search over these devices.
   *
   * @param sine what stands for every device's own sine, or null
   * @param positions the clip positions that the vertices must have, or null
   */
  public Search(List<Gpu> gpus, Evaluation.Sine sine, float[] positions, Observed observed) {
    this(gpus, sine, positions, new SamplePixels(observed));
  }

  private Search(List<Gpu> gpus, Evaluation.Sine sine, float[] positions, SamplePixels witnesses) {
    this.positions = positions;
    this.witnesses = witnesses;
    Map<Object, List<Gpu>> byArithmetic = new LinkedHashMap<>();
    for (Gpu gpu : gpus) {
      Object key = sine == null ? gpu.arithmetic().getClass() : sine;
      byArithmetic.computeIfAbsent(key, k -> new ArrayList<>()).add(gpu);
    }
    for (List<Gpu> family : byArithmetic.values()) {
      Evaluation usual = Evaluation.of(family.get(0).arithmetic());
      families.put(sine == null ? usual : usual.withSine(sine), family);
    }
  }

  /** This search on one of its devices. */
  public Search on(Gpu gpu, Evaluation.Sine sine) {
    return new Search(List.of(gpu), sine, positions, witnesses);
  }

  /** Whether a stage had more evaluations than were tried. */
  public boolean cutShort() {
    return cutShort;
  }

  /**
   * A quick test, on a few pixels, that whatever fits within these bounds or tighter ones passes.
   */
  public boolean mayFit(Hypothesis hypothesis, Precision precision) {
    return null
        != poses(
            hypothesis,
            (orders, family, pose, vertices) ->
                isNear(vertices)
                        && witnesses.allow(new Bounds(vertices, precision), hypothesis.observed())
                    ? usual(family.get(0), vertices, orders, pose)
                    : null);
  }

  /** A profile and an evaluation that give every pixel, or null. */
  public Fit exact(Hypothesis hypothesis) {
    return exact(hypothesis, Orders.LIMIT);
  }

  /** The same among the likeliest last bits only, which is enough to try a mistake. */
  public Fit exactSoon(Hypothesis hypothesis) {
    return exact(hypothesis, FEW_LAST_BITS);
  }

  private Fit exact(Hypothesis hypothesis, int budget) {
    Observed observed = hypothesis.observed();
    List<ShadingOrder> colorings = ShadingOrder.all(hypothesis.list());
    return poses(
        hypothesis,
        budget,
        (orders, family, pose, vertices) -> {
          Bounds bounds = new Bounds(vertices, Precision.PROFILES);
          if (!isNear(vertices) || !witnesses.allow(bounds, observed)) {
            return null;
          }
          Optional<Fit> fit =
              lastBits(
                  orders,
                  pose,
                  vertices,
                  (evaluation, exact) -> {
                    for (int i = 0; i < 2 * family.size(); i++) {
                      Reference usual =
                          new Reference(
                              family.get(i % family.size()),
                              exact,
                              ShadingOrder.USUAL,
                              i >= family.size());
                      Reference candidate = colored(usual, colorings, observed);
                      if (candidate != null) {
                        return Optional.of(new Fit(candidate, orders, evaluation));
                      }
                    }
                    // A pixel outside the bounds refutes the whole pose.
                    return witnesses.latestAllows(bounds, observed) ? null : Optional.empty();
                  });
          return fit == null ? null : fit.orElse(null);
        });
  }

  /** The candidate in a coloring that gives every pixel, or null. */
  private Reference colored(Reference usual, List<ShadingOrder> colorings, Observed observed) {
    boolean mayBeColoring = false;
    for (ShadingOrder coloring : colorings) {
      if (!coloring.equals(ShadingOrder.USUAL) && !mayBeColoring) {
        if (!witnesses.allow(usual, observed, true)) {
          return null;
        }
        mayBeColoring = true;
      }
      Reference candidate =
          new Reference(usual.gpu(), usual.vertices(), coloring, usual.downward());
      if (witnesses.allow(candidate, observed, false)) {
        if (none(candidate.unexplained(observed, candidate.render(), 1))) {
          return candidate;
        }
        mayBeColoring = false; // There is a new witness to ask.
      }
    }
    return null;
  }

  private boolean none(BitSet wrong) {
    wrong.stream().forEach(witnesses::add);
    return wrong.isEmpty();
  }

  /**
   * A pose that puts every pixel within the specifications' bounds, or null.
   *
   * @param lastBits whether given vertices must agree in their last bits too
   */
  public Fit bounded(Hypothesis hypothesis, Precision precision, boolean lastBits) {
    return poses(
        hypothesis,
        (orders, family, pose, vertices) -> {
          if (!isNear(vertices)
              || !admits(new Bounds(vertices, precision), hypothesis.observed(), null)) {
            return null;
          }
          Orders.Visitor<Fit> fit = (e, v) -> usual(family.get(0), v, orders, e);
          return lastBits ? lastBits(orders, pose, vertices, fit) : fit.visit(pose, vertices);
        });
  }

  /** Whether every pixel is within these bounds. See {@link Bounds#outside} for {@code legal}. */
  public boolean admits(Bounds bounds, Observed observed, int[] legal) {
    if (!witnesses.allow(bounds, observed)) {
      return false;
    }
    int[] frame =
        legal != null
            ? legal
            : new Reference(Gpu.IEEE, bounds.vertices(), ShadingOrder.USUAL, false).render();
    return none(bounds.outside(observed, frame, 1));
  }

  /** An evaluation that gives the given vertices, to the bit or else but for rounding; or null. */
  public Fit vertices(Hypothesis hypothesis, boolean lastBits) {
    return poses(
        hypothesis,
        (orders, family, pose, vertices) -> {
          Orders.Visitor<Fit> fit = (e, v) -> usual(family.get(0), v, orders, e);
          if (!isNear(vertices)) {
            return null;
          }
          return lastBits ? lastBits(orders, pose, vertices, fit) : fit.visit(pose, vertices);
        });
  }

  /** The evaluation that comes nearest to a capture that none explains. */
  public Fit closest(Hypothesis hypothesis) {
    Closest closest = new Closest(hypothesis.observed(), positions, witnesses);
    poses(
        hypothesis,
        (orders, family, pose, vertices) -> {
          closest.consider(usual(family.get(0), vertices, orders, pose), family);
          return null;
        });
    return closest.refine();
  }

  static Fit usual(Gpu gpu, Vertices vertices, Orders orders, Evaluation evaluation) {
    return new Fit(new Reference(gpu, vertices, ShadingOrder.USUAL, false), orders, evaluation);
  }

  private boolean isNear(Vertices vertices) {
    return positions == null
        || IntStream.range(0, vertices.count()).allMatch(i -> vertices.isNear(i, positions));
  }

  private <T> T lastBits(
      Orders orders, Evaluation pose, Vertices vertices, Orders.Visitor<T> visitor) {
    return orders.lastBits(
        pose,
        vertices,
        (e, v) ->
            positions == null || v.firstDifference(positions) < 0 ? visitor.visit(e, v) : null);
  }

  private interface PoseVisitor {
    Fit visit(Orders orders, List<Gpu> family, Evaluation pose, Vertices vertices);
  }

  private Fit poses(Hypothesis hypothesis, PoseVisitor visitor) {
    return poses(hypothesis, Orders.LIMIT, visitor);
  }

  private Fit poses(Hypothesis hypothesis, int budget, PoseVisitor visitor) {
    Geometry geometry = new Geometry(hypothesis.list());
    for (Map.Entry<Evaluation, List<Gpu>> family : families.entrySet()) {
      Orders orders = new Orders(geometry, family.getKey(), budget);
      Fit fit =
          orders.poses(
              (pose, vertices) -> visitor.visit(orders, family.getValue(), pose, vertices));
      cutShort |= budget == Orders.LIMIT && orders.cutShort();
      if (fit != null) {
        return fit;
      }
    }
    return null;
  }
}
