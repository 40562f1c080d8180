package io.github.doodleraster.verify.pose;

import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Vertices;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The legal evaluations of a frame's vertex stages, in two levels. A <em>pose</em> fixes the
 * choices that reach the hash, each of which moves vertices far. The rest change only last bits. At
 * each site, forms that give the same results on this frame count as one.
 */
public final class Orders {
  /**
   * The most poses that are visited, and the full budget of last bits. The sprite shaders need far
   * fewer.
   */
  public static final int LIMIT = 8192;

  private final Geometry geometry;
  private final Evaluation start;
  private final List<Site> sites;
  private final List<Site> poseSites = new ArrayList<>();
  private final List<Site> lastBitSites = new ArrayList<>();
  private final Vertices usual;
  private final boolean snaps;
  private final int[] lastBitsLeft;
  private boolean cutShort;

  /** Says what it makes of an evaluation, or null to go on to the next. */
  @FunctionalInterface
  public interface Visitor<T> {
    /** Looks at an evaluation and the vertices that it gives. */
    T visit(Evaluation evaluation, Vertices vertices);
  }

  /**
   * The evaluations that differ from {@code start} only in order, with a budget of choices of last
   * bits.
   */
  public Orders(Geometry geometry, Evaluation start, int budget) {
    lastBitsLeft = new int[] {budget};
    this.geometry = geometry;
    this.start = start;
    Evaluator evaluator = new Evaluator(start, null);
    usual = evaluator.run(geometry);
    sites = evaluator.sites;
    snaps = evaluator.snaps;
    for (Site site : sites) {
      if (!site.equals(Site.DIVISION)) {
        (site.phase() < evaluator.lastPhase ? poseSites : lastBitSites).add(site);
      }
    }
  }

  /** The vertices in the order of the device's own compiler. */
  public Vertices usual() {
    return usual;
  }

  /** Whether a walk ran out of budget. */
  public boolean cutShort() {
    return cutShort;
  }

  /** The first answer for any pose, the device's own first, or null. */
  public <T> T poses(Visitor<T> visitor) {
    Set<Long> seen = new HashSet<>();
    Visitor<T> once =
        (pose, vertices) -> seen.add(vertices.digest()) ? withTies(pose, vertices, visitor) : null;
    int[] left = {LIMIT};
    T answer = walk(start, usual, poseSites, left, once);
    if (answer != null || !sites.contains(Site.DIVISION)) {
      return answer;
    }
    for (Form form : otherForms(start, Site.DIVISION)) {
      Evaluation divided = start.with(Site.DIVISION, form);
      Vertices vertices = divided.run(geometry);
      if (answer == null && !seen.contains(vertices.digest())) {
        answer = walk(divided, vertices, poseSites, left, once);
      }
    }
    return answer;
  }

  /** A pose, and those that a last bit makes of it by tipping a pixel snap the other way. */
  private <T> T withTies(Evaluation pose, Vertices vertices, Visitor<T> visitor) {
    T answer = visitor.visit(pose, vertices);
    if (answer != null || !snaps) {
      return answer;
    }
    Evaluator evaluator = new Evaluator(pose, null);
    evaluator.run(geometry);
    Set<Long> seen = new HashSet<>(Set.of(vertices.digest()));
    for (Site site : evaluator.nearTie ? lastBitSites : List.<Site>of()) {
      for (Form form : otherForms(pose, site)) {
        Evaluation tipped = pose.with(site, form);
        Vertices moved = tipped.run(geometry);
        answer = seen.add(moved.digest()) ? visitor.visit(tipped, moved) : null;
        if (answer != null) {
          return answer;
        }
      }
    }
    return null;
  }

  /**
   * The first answer for any choice of last bits in a pose, or null. All calls share one budget.
   */
  public <T> T lastBits(Evaluation pose, Vertices vertices, Visitor<T> visitor) {
    Set<Long> seen = new HashSet<>();
    lastBitsLeft[0] = Math.max(1, lastBitsLeft[0]);
    return walk(
        pose,
        vertices,
        lastBitSites,
        lastBitsLeft,
        (e, v) -> seen.add(v.digest()) ? visitor.visit(e, v) : null);
  }

  /** Depth first. The vertices are null until they are needed. */
  private <T> T walk(
      Evaluation evaluation, Vertices vertices, List<Site> open, int[] left, Visitor<T> visitor) {
    if (left[0] <= 0) {
      cutShort = true;
      return null;
    }
    if (open.isEmpty()) {
      left[0]--;
      return visitor.visit(evaluation, vertices != null ? vertices : evaluation.run(geometry));
    }
    List<Site> rest = open.subList(1, open.size());
    T answer = walk(evaluation, vertices, rest, left, visitor);
    if (answer == null) {
      for (Form form : otherForms(evaluation, open.get(0))) {
        answer = walk(evaluation.with(open.get(0), form), null, rest, left, visitor);
        if (answer != null) {
          break;
        }
      }
    }
    return answer;
  }

  private List<Form> otherForms(Evaluation evaluation, Site site) {
    Evaluator evaluator = new Evaluator(evaluation, site);
    evaluator.run(geometry);
    Set<Long> seen = new HashSet<>(Set.of(evaluator.digest(null)));
    return evaluator.forms().stream().filter(f -> seen.add(evaluator.digest(f))).toList();
  }

  /** An evaluation in words, an operation at a time: the plainest forms that give its results. */
  public String spell(Evaluation evaluation) {
    StringJoiner words = new StringJoiner(", ");
    int phase = 0;
    for (Site site : sites) {
      Evaluator evaluator = new Evaluator(evaluation, site);
      evaluator.run(geometry);
      long results = evaluator.digest(null);
      Optional<Form> form =
          evaluator.forms().stream().filter(f -> evaluator.digest(f) == results).findFirst();
      String lead = site.phase() > phase ? "then, after the hash, " : "";
      phase = Math.max(phase, site.phase());
      words.add(
          lead + site.operation().label + " " + form.map(Form::spelling).orElse("as the device's"));
    }
    return words.toString();
  }
}
