package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.sprite.shader.SpriteShader;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Vertices;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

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
  private final Vertices usual;
  private final List<Site> sites;
  private final List<Site> poseSites = new ArrayList<>();
  private final List<Site> lastBitSites = new ArrayList<>();
  private final boolean snapsToPixels;

  /** The evaluations that differ from {@code start} only in order. */
  public Orders(Geometry geometry, Evaluation start) {
    this.geometry = geometry;
    this.start = start;
    Evaluator evaluator = new Evaluator(start, null);
    usual = evaluator.run(geometry);
    sites = evaluator.sites;
    snapsToPixels = evaluator.snapsToPixels;
    for (Site site : sites) {
      if (!site.operation().isDeviceWide()) {
        (site.phase() < evaluator.lastPhase ? poseSites : lastBitSites).add(site);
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
    Set<Long> seen = new HashSet<>();
    int tried = 0;
    for (Evaluation device : vary(start, deviceWide.stream().filter(sites::contains).toList())) {
      for (Evaluation pose : vary(device, poseSites)) {
        Vertices vertices = pose == start ? usual : pose.run(geometry);
        boolean isNew = seen.add(vertices.digest());
        if (!isNew && pose == device) {
          break; // Another way to divide or round mostly gives the same time step.
        }
        if (++tried > LIMIT) {
          return false;
        }
        if (isNew) {
          visitor.accept(pose, vertices);
          tippedSnaps(pose, vertices, visitor);
        }
      }
    }
    return true;
  }

  /** Visits the poses that a last bit makes of one by tipping a pixel snap the other way. */
  private void tippedSnaps(
      Evaluation pose, Vertices vertices, BiConsumer<Evaluation, Vertices> visitor) {
    if (!snapsToPixels) {
      return;
    }
    Evaluator evaluator = new Evaluator(pose, null);
    evaluator.run(geometry);
    Set<Long> seen = new HashSet<>(Set.of(vertices.digest()));
    for (Site site : evaluator.snapsNearTie ? lastBitSites : List.<Site>of()) {
      for (Form form : otherForms(pose, site)) {
        Evaluation tipped = pose.with(site, form);
        Vertices moved = tipped.run(geometry);
        if (seen.add(moved.digest())) {
          visitor.accept(tipped, moved);
        }
      }
    }
  }

  /**
   * The start, then its pose with each other choice of last bits, and then the same with the model
   * matrix and the camera's applied in turn, as Unity applies them.
   */
  public Iterable<Evaluation> lastBits() {
    Iterable<Evaluation> asWritten = vary(start, lastBitSites);
    if (start.matricesInTurn || geometry.list().draws().stream().noneMatch(Orders::hasFactors)) {
      return asWritten;
    }
    Orders inTurn = new Orders(geometry, start.withMatricesInTurn());
    return () ->
        Stream.concat(
                StreamSupport.stream(asWritten.spliterator(), false),
                StreamSupport.stream(inTurn.lastBits().spliterator(), false))
            .iterator();
  }

  /** Whether a draw's one matrix is a product, and applying it in turn can change last bits. */
  private static boolean hasFactors(Draw draw) {
    return draw.vertexStage() instanceof SpriteShader shader
        && shader.separateMatrices() != null
        && !shader.separateMatrices().model().equals(Matrix.IDENTITY);
  }

  private Iterable<Evaluation> vary(Evaluation from, List<Site> open) {
    return () -> new Variations(from, open);
  }

  /**
   * Every choice of forms at some sites, depth first. It is lazy, since listing the forms at a site
   * costs a run of the vertex stages and the first choice is usually the right one.
   */
  private final class Variations implements Iterator<Evaluation> {
    /** An evaluation to return, or else one whose other forms at a site are still to be listed. */
    private record Step(Evaluation evaluation, int site, boolean isChosen) {}

    private final Deque<Step> steps = new ArrayDeque<>();
    private final List<Site> open;

    Variations(Evaluation from, List<Site> open) {
      this.open = open;
      steps.push(new Step(from, 0, true));
    }

    @Override
    public boolean hasNext() {
      while (!steps.isEmpty() && !steps.peek().isChosen()) {
        Step step = steps.pop();
        Site site = open.get(step.site());
        List<Form> forms = otherForms(step.evaluation(), site);
        for (int i = forms.size() - 1; i >= 0; i--) {
          steps.push(new Step(step.evaluation().with(site, forms.get(i)), step.site() + 1, true));
        }
      }
      return !steps.isEmpty();
    }

    @Override
    public Evaluation next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      Step step = steps.pop();
      for (int site = step.site(); site < open.size(); site++) {
        steps.push(new Step(step.evaluation(), site, false));
      }
      return step.evaluation();
    }
  }

  private List<Form> otherForms(Evaluation evaluation, Site site) {
    Evaluator evaluator = new Evaluator(evaluation, site);
    evaluator.run(geometry);
    Set<Long> seen = new HashSet<>(Set.of(evaluator.digest(null)));
    return evaluator.forms().stream().filter(f -> seen.add(evaluator.digest(f))).toList();
  }

  /** The start in words, an operation at a time: the plainest forms that give its results. */
  public String spell() {
    StringJoiner words = new StringJoiner(", ");
    int phase = 0;
    for (Site site : sites) {
      if (site.equals(Site.ROUNDING) && start.roundsTiesToEven()) {
        continue;
      }
      Evaluator evaluator = new Evaluator(start, site);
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
