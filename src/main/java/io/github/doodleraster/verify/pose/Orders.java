package io.github.doodleraster.verify.pose;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * The legal evaluations of a frame's vertex stages, in two levels. A <em>pose</em> fixes the
 * choices that reach the hash, each of which moves vertices far. The rest change only last bits. At
 * each site, forms that give the same results on this frame count as one.
 */
public final class Orders {
  /** The most evaluations that are tried at each level. The sprite shaders need far fewer. */
  public static final int LIMIT = 8192;

  private final Geometry geometry;
  private final Evaluation start;

  /** What a run of the start has met. */
  private final Evaluator met;

  private final List<Site> poseSites = new ArrayList<>();
  private final List<Site> lastBitSites = new ArrayList<>();
  private final Set<Long> seen = new HashSet<>();
  private int tried;

  /** The evaluations that differ from {@code start} only in order. It is good for one call. */
  public Orders(Geometry geometry, Evaluation start) {
    this.geometry = geometry;
    this.start = start;
    met = watch(start, null);
    for (Site site : met.sites) {
      if (!site.operation().isDeviceWide()) {
        (site.phase() < met.lastPhase ? poseSites : lastBitSites).add(site);
      }
    }
  }

  /**
   * Visits each pose once, the start's first.
   *
   * @param anyTie whether {@code round} may send a tie any way, and not only to even
   * @return false if there were more than the {@link #LIMIT}
   */
  public boolean poses(boolean anyTie, BiConsumer<Evaluation, Vertices> visitor) {
    List<Site> deviceWide = anyTie ? List.of(Site.DIVISION, Site.ROUNDING) : List.of(Site.DIVISION);
    List<Evaluation> devices = new ArrayList<>();
    vary(start, deviceWide.stream().filter(met.sites::contains).toList(), devices::add);
    for (Evaluation device : devices) {
      Predicate<Evaluation> goesOn =
          pose -> {
            boolean isNew = visit(pose, visitor);
            // Another way to divide or round mostly gives the same time step. Its first pose is
            // then an old one, and so are all the rest.
            return (isNew || pose != device) && ++tried < LIMIT;
          };
      vary(device, poseSites, goesOn);
    }
    return tried < LIMIT;
  }

  /** Visits a pose if it is new, and those that a last bit makes of it by tipping a pixel snap. */
  private boolean visit(Evaluation pose, BiConsumer<Evaluation, Vertices> visitor) {
    Evaluator evaluator = new Evaluator(pose, null);
    if (!visitIfNew(pose, evaluator.run(geometry), visitor)) {
      return false;
    }
    for (Site site : evaluator.snapsNearTie ? lastBitSites : List.<Site>of()) {
      for (Form form : otherForms(pose, site)) {
        Evaluation tipped = pose.with(site, form);
        visitIfNew(tipped, tipped.run(geometry), visitor);
      }
    }
    return true;
  }

  private boolean visitIfNew(
      Evaluation pose, Vertices its, BiConsumer<Evaluation, Vertices> visitor) {
    boolean isNew = seen.add(its.digest());
    if (isNew) {
      visitor.accept(pose, its);
    }
    return isNew;
  }

  /**
   * Visits the start, then its pose with each other choice of last bits, and then the same with the
   * model matrix and the camera's applied in turn, as Unity applies them.
   *
   * @param visitor returns whether to go on
   */
  void lastBits(Predicate<Evaluation> visitor) {
    if (vary(start, lastBitSites, visitor) && met.hasTwoMatrices && !start.matricesInTurn) {
      new Orders(geometry, start.withMatricesInTurn()).lastBits(visitor);
    }
  }

  /** Visits every choice of forms at some sites, unless the visitor returns false to stop. */
  private boolean vary(Evaluation from, List<Site> open, Predicate<Evaluation> visitor) {
    boolean goesOn = visitor.test(from);
    for (int i = open.size() - 1; goesOn && i >= 0; i--) {
      List<Site> later = open.subList(i + 1, open.size());
      for (Form form : otherForms(from, open.get(i))) {
        goesOn = goesOn && vary(from.with(open.get(i), form), later, visitor);
      }
    }
    return goesOn;
  }

  private List<Form> otherForms(Evaluation evaluation, Site site) {
    Evaluator evaluator = watch(evaluation, site);
    Set<Long> results = new HashSet<>(Set.of(evaluator.digest(null)));
    return evaluator.forms().stream().filter(it -> results.add(evaluator.digest(it))).toList();
  }

  private Evaluator watch(Evaluation evaluation, Site site) {
    Evaluator evaluator = new Evaluator(evaluation, site);
    evaluator.run(geometry);
    return evaluator;
  }

  /** The start in words, an operation at a time: the plainest forms that give its results. */
  String spell() {
    StringJoiner words = new StringJoiner(", ");
    int phase = 0;
    for (Site site : met.sites) {
      if (site.equals(Site.ROUNDING) && start.forms[site.index()] == null) {
        continue; // To even, which goes without saying.
      }
      Evaluator evaluator = watch(start, site);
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
