package io.github.doodleraster.verify.search;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.PoseChanges;
import io.github.doodleraster.verify.fit.FittedPose;
import io.github.doodleraster.verify.fit.PoseFit;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pixels.ShadingOrder;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.PoseSearch;
import io.github.doodleraster.verify.search.Recipes.Recipe;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A best-first search over sets of changes. Each step measures the pose in the picture, and takes
 * the recipe that gives it; or else keeps that pose, and tries one more change of the pixels or the
 * readback. So poses and pixels are searched one after the other, and never as a product.
 */
public final class Search {
  /** Enough for three differences and as many false starts. */
  private static final int STEPS = 7;

  /** A difference that the first window does not show needs another. */
  private static final int WINDOWS = 3;

  /** A change is followed up if it removes this share of the error. Noise removes less. */
  static final double LEAST_GAIN = 0.04;

  /** The error a pixel that a quick fit leaves in a right frame, as a rule. */
  private static final double NOISE_BITS = 1.0 / 256;

  /** With so few draws in view, a change is tried on each alone, since their boxes may overlap. */
  private static final int FEW_DRAWS = 4;

  /**
   * Some changes, and the frame that they give in the window.
   *
   * @param poseIsCertain whether the reference's pose is beyond doubt the one in the picture
   */
  private record Node(
      List<Change> changes,
      Reference reference,
      float[] errors,
      double error,
      boolean poseIsCertain) {}

  private final Hypothesis right;
  private final List<Change> changes;
  private final PoseSearch poses;
  private final float[] positions;
  private final Set<List<String>> visited = new HashSet<>();
  private final Queue<Node> queue = new PriorityQueue<>(Comparator.comparingDouble(Node::error));
  private Window window;
  private Node best;

  /**
   * A search from the right hypothesis.
   *
   * @param positions the device's own clip positions, or null
   */
  public Search(Hypothesis right, List<Change> changes, PoseSearch poses, float[] positions) {
    this.right = right;
    this.changes = changes;
    this.poses = poses;
    this.positions = positions;
  }

  /**
   * The first set that passes a test; or else nothing, and {@link #lead} tells how near it came.
   */
  public Optional<List<Change>> find(Window first, Predicate<List<Change>> explains) {
    window = first;
    List<Change> start = List.of();
    for (int pass = 0; pass < WINDOWS; pass++) {
      best = null;
      queue.clear();
      queue.add(node(start, Reference.usual(poses.usual(cut(start).list())), false));
      for (int step = 0; step < STEPS && !queue.isEmpty(); step++) {
        Node node = queue.poll();
        if (!node.changes().isEmpty() && explains.test(node.changes())) {
          return Optional.of(node.changes());
        }
        if (node.poseIsCertain()) {
          expand(node);
        } else if (best == null || !isClean(best)) {
          expand(inBestLegalPose(node));
        }
      }
      if (window.isWhole()
          || !best.poseIsCertain() && Change.key(best.changes()).equals(Change.key(start))) {
        break;
      }
      start = extendedToAllDraws(best.changes());
      window =
          pass + 1 < WINDOWS
              ? Window.around(inWholeFrame(start), Change.applyAll(start, right).observed())
              : window;
    }
    return Optional.empty();
  }

  /** How near {@link #find} came, if it found nothing. */
  public Lead lead() {
    // In a free pose, a few wrong changes can shrink any error to ripples.
    boolean isLossy =
        (best.poseIsCertain() || best.changes().isEmpty())
            && Compression.explains(
                window.render(best.reference()), cut(best.changes()).observed(), window.area);
    return new Lead(
        best.changes(), best.poseIsCertain() ? best.reference().pose().gpus() : List.of(), isLossy);
  }

  private void expand(Node legal) {
    Node node = legal;
    if (!legal.poseIsCertain()) {
      Measurement measured = measure(legal);
      Pose pose = legal.reference().pose().at(measured.vertices().positions());
      // A fitted pose says nothing of the device, so the fit's own quick profile draws it.
      Gpu gpu = positions == null ? Gpu.IEEE : legal.reference().gpu();
      Node fitted =
          node(legal.changes(), new Reference(pose, gpu, ShadingOrder.USUAL, false), false);
      node = fitted.error() < legal.error() ? fitted : legal;
      for (Node posed : posesOf(measured, legal, node.error())) {
        if (Change.key(posed.changes()).equals(Change.key(legal.changes()))) {
          node = posed.poseIsCertain() ? posed : node;
        } else if (offer(posed, legal.error() * (1 - LEAST_GAIN)) && posed.poseIsCertain()) {
          return;
        }
      }
    }
    boolean isNearer =
        best == null
            || (node.poseIsCertain() == best.poseIsCertain()
                ? node.error() < best.error()
                : node.poseIsCertain());
    best = isNearer ? node : best;
    if (isClean(node)) {
      return;
    }
    offerChangesOfPixels(node);
    // A fit that leaves most of the error may have bent the pose to suit the wrong pixels.
    if (node != legal && !node.poseIsCertain() && node.error() > legal.error() / 2) {
      offerChangesOfPixels(legal);
    }
    for (Change change : node.changes()) {
      List<Change> fewer = Change.without(node.changes(), change);
      if (!change.movesVertices()) {
        offer(node(fewer, node.reference(), node.poseIsCertain()), node.error());
      }
    }
  }

  /**
   * Whether a fitted pose leaves only the fit's own noise. Nothing but a recipe for that pose can
   * then help.
   */
  private boolean isClean(Node node) {
    return !node.poseIsCertain() && node.error() < NOISE_BITS * node.errors().length;
  }

  private void offerChangesOfPixels(Node node) {
    for (Change change : changes) {
      if (!change.movesVertices()) {
        for (Node child : children(node, List.of(change), node.reference().pose())) {
          offer(child, node.error() * (1 - LEAST_GAIN));
        }
      }
    }
  }

  private boolean offer(Node node, double limit) {
    return node.error() < limit && visited.add(Change.key(node.changes())) && queue.add(node);
  }

  /** A node with more changes: for all draws, and for those that gain by them if others lose. */
  private List<Node> children(Node node, List<Change> more, Pose pose) {
    // Callers pass the node's own pose to keep it.
    boolean moves = pose != node.reference().pose();
    Reference reference = moves ? Reference.usual(pose) : node.reference();
    List<Change> kept =
        node.changes().stream().filter(change -> !moves || !change.movesVertices()).toList();
    Node all = node(Change.join(kept, more), reference, node.poseIsCertain());
    List<Node> children = new ArrayList<>(List.of(all));
    int count = node.reference().vertices().geometry().list().draws().size();
    if (right.list().draws().size() == 1
        || more.isEmpty()
        || !more.stream().allMatch(Change::isOfDraws)) {
      return children;
    }
    Set<Set<Integer>> scopes =
        new LinkedHashSet<>(
            List.of(gainers(window, node.errors(), all.errors(), node.reference().vertices())));
    IntStream.range(0, count <= FEW_DRAWS ? count : 0)
        .forEach(draw -> scopes.add(Set.of(window.draw(draw))));
    for (Set<Integer> scope : scopes) {
      if (!scope.isEmpty() && scope.size() < count) {
        children.add(
            node(
                Change.join(node.changes(), more.stream().map(change -> change.on(scope)).toList()),
                reference,
                node.poseIsCertain()));
      }
    }
    return children;
  }

  private static Set<Integer> gainers(Window window, float[] before, float[] after, Vertices pose) {
    double[] was = window.byDraw(before, pose);
    double[] is = window.byDraw(after, pose);
    return IntStream.range(0, was.length)
        .filter(draw -> is[draw] < was[draw])
        .mapToObj(window::draw)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /**
   * Gives a change that holds for some draws of the window to each draw of the frame that gains.
   */
  private List<Change> extendedToAllDraws(List<Change> some) {
    List<Change> extended = some;
    for (Change change : some.stream().filter(c -> c.draws() != null).toList()) {
      Reference before = inWholeFrame(extended);
      Window frame = Window.whole(before.vertices());
      Observed observed = Change.applyAll(some, right).observed();
      float[] after =
          frame.errors(inWholeFrame(Change.join(extended, List.of(change.on(null)))), observed);
      extended =
          Change.join(
              extended,
              List.of(
                  change.on(
                      gainers(frame, frame.errors(before, observed), after, before.vertices()))));
    }
    return extended;
  }

  /**
   * Where the vertices of the cut draws are.
   *
   * @param errors how uncertain each is
   */
  private record Measurement(Vertices vertices, double[] errors) {}

  private Measurement measure(Node node) {
    Vertices legal = node.reference().vertices();
    if (positions != null) {
      return new Measurement(
          legal.at(window.cut(positions, new Geometry(right.list()))), new double[legal.count()]);
    }
    FittedPose fitted = PoseFit.of(cut(node.changes()), window.area).quick();
    return new Measurement(
        fitted.vertices(),
        fitted.offsets().stream().mapToDouble(o -> Math.max(o.errorX(), o.errorY())).toArray());
  }

  /**
   * The legal poses that may be the measured one, likeliest first, from the draw that is most
   * wrong.
   */
  private List<Node> posesOf(Measurement measured, Node legal, double reachable) {
    Geometry geometry = measured.vertices().geometry();
    double[] byDraw = window.byDraw(legal.errors(), legal.reference().vertices());
    int draw =
        IntStream.range(0, byDraw.length)
            .boxed()
            .max(Comparator.comparingDouble(d -> byDraw[d]))
            .orElse(-1);
    if (draw < 0) {
      return List.of();
    }
    Set<Integer> points = new HashSet<>();
    int[] surest =
        IntStream.range(geometry.firstVertex(draw), geometry.firstVertex(draw + 1))
            .filter(v -> Double.isFinite(measured.errors()[v]) && points.add(geometry.point(v)))
            .boxed()
            .sorted(Comparator.comparingDouble(v -> measured.errors()[v]))
            .limit(Recipes.POINTS)
            .mapToInt(v -> v)
            .toArray();
    int[] indices =
        Arrays.stream(surest)
            .map(v -> window.vertex(draw, v - geometry.firstVertex(draw)))
            .toArray();
    double[] xy =
        IntStream.range(0, 2 * surest.length)
            .mapToDouble(i -> measured.vertices().picture(surest[i / 2], i % 2))
            .toArray();
    Hypothesis alone =
        right.with(right.list().withDraws(List.of(right.list().draws().get(window.draw(draw)))));
    List<Node> nodes = new ArrayList<>();
    for (Recipe recipe :
        surest.length == 0
            ? List.<Recipe>of()
            : new Recipes(alone, indices, xy, poses).among(changes)) {
      List<Change> all =
          !recipe.hasScale()
              ? recipe.changes()
              : Change.join(recipe.changes(), List.of(scaleNear(recipe, legal)));
      for (Node child : children(legal, all, recipe.pose())) {
        Node node = recipe.bits() < Recipes.CONVINCING_BITS ? child : inBestLegalPose(child);
        // A legal pose that is the picture's does about as well as the free one.
        boolean poseIsCertain =
            recipe.bits() >= Recipes.CONVINCING_BITS
                && node.error() <= reachable * (1 + LEAST_GAIN) + 1;
        nodes.add(
            new Node(node.changes(), node.reference(), node.errors(), node.error(), poseIsCertain));
      }
      if (nodes.stream().anyMatch(Node::poseIsCertain)) {
        return nodes.stream().filter(Node::poseIsCertain).toList();
      }
    }
    nodes.addAll(children(legal, List.of(PoseChanges.still()), poses.usual(geometry.list())));
    return nodes;
  }

  /** The factor near a recipe's that suits the picture best, in as few digits as do as well. */
  private Change scaleNear(Recipe recipe, Node node) {
    ToDoubleFunction<Float> error =
        factor ->
            children(
                    node,
                    Change.join(recipe.changes(), List.of(PoseChanges.scale(factor))),
                    recipe.pose())
                .stream()
                .mapToDouble(Node::error)
                .min()
                .orElseThrow();
    float factor = recipe.scale();
    double least = error.applyAsDouble(factor);
    for (float step = 0.02f; step > 0.0005f && recipe.bits() > 0; step /= 2) {
      for (float other : new float[] {factor * (1 + step), factor * (1 - step)}) {
        double its = error.applyAsDouble(other);
        factor = its < least ? other : factor;
        least = Math.min(least, its);
      }
    }
    for (int digits = 1; digits <= 3; digits++) {
      float round = new BigDecimal(factor).round(new MathContext(digits)).floatValue();
      if (error.applyAsDouble(round) <= least * (1 + LEAST_GAIN)) {
        return PoseChanges.scale(round);
      }
    }
    return PoseChanges.scale(new BigDecimal(factor).round(new MathContext(4)).floatValue());
  }

  private Node inBestLegalPose(Node node) {
    List<Reference> legal = new ArrayList<>();
    poses.forEach(cut(node.changes()).list(), pose -> legal.add(Reference.usual(pose)));
    Pose pose = nearest(node.changes(), legal).reference().pose();
    return nearest(node.changes(), Reference.onEach(pose, false));
  }

  private Node nearest(List<Change> some, List<Reference> references) {
    return references.stream()
        .map(reference -> node(some, reference, false))
        .min(Comparator.comparingDouble(Node::error))
        .orElseThrow();
  }

  private Node node(List<Change> some, Reference like, boolean poseIsCertain) {
    Hypothesis hypothesis = cut(some);
    Reference reference = like.with(like.pose().of(hypothesis.list()));
    float[] errors = window.errors(reference, hypothesis.observed());
    return new Node(some, reference, errors, Window.sum(errors), poseIsCertain);
  }

  private Hypothesis cut(List<Change> some) {
    Hypothesis changed = Change.applyAll(some, right);
    return changed.with(window.cut(changed.list()));
  }

  /** The whole frame of some changes, on the best node's device and in its order. */
  private Reference inWholeFrame(List<Change> some) {
    Pose pose = best.reference().pose();
    Vertices vertices = pose.evaluation().run(new Geometry(Change.applyAll(some, right).list()));
    return best.reference().with(new Pose(pose.gpus(), pose.evaluation(), vertices, null));
  }
}
