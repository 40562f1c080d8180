package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Matcher;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.pose.Lazy;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Poses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Looks for the changes that explain a capture, and keeps what it learns on the way. */
public final class Diagnosis {
  /** A difference that the first window does not show needs another. */
  private static final int WINDOWS = 3;

  /** Changes that explain nothing are still worth a hint if they leave this share of the error. */
  private static final double NEARLY_ALL = 0.1;

  final Reference closest;
  private final Hypothesis intended;
  private final List<Change> catalogue;
  private final Matcher matcher;
  private final Chance chance;
  private final Poses inWindow;

  /** The pose that was fitted for the unchanged scene, or the device's own. */
  private final Supplier<Optional<Measurement>> measured;

  /** The unchanged scene in its nearest pose, where the capture differs most from it. */
  private final Guess first;

  private Guess nearest;
  private final Supplier<Boolean> isRecognised;

  /**
   * A diagnosis of a capture that is not exactly right.
   *
   * @param matcher tries every profile
   * @param closest the right frame that comes closest to the capture
   */
  public Diagnosis(
      Hypothesis intended,
      List<Change> catalogue,
      Matcher matcher,
      Chance chance,
      Reference closest,
      Supplier<Optional<Measurement>> measured) {
    this.closest = closest;
    this.intended = intended;
    this.catalogue = catalogue;
    this.matcher = matcher;
    this.chance = chance;
    inWindow = matcher.poses().copy();
    this.measured = measured;
    first =
        Guess.of(Window.around(intended, closest, intended.observed()), List.of(), closest.plain());
    nearest = first;
    // The same offsets at another scale are nearer than random ones too.
    BooleanSupplier hasScale =
        () ->
            Stream.of(0.75f, 1.25f)
                .noneMatch(it -> Parameters.scaled(first, it).isBetterThan(first));
    isRecognised =
        new Lazy<>(() -> hasScale.getAsBoolean() && Recognition.showsPose(intended, closest));
  }

  /** Of the listed poses and their devices, the frame that is nearest to the capture. */
  public static Reference closest(Hypothesis intended, Given given, Poses poses) {
    DrawList list = given.list();
    float[] positions = given.positions();
    List<Reference> frames = new ArrayList<>();
    if (positions == null) {
      Reference usual = Reference.usual(poses.usual(list).findFirst().orElseThrow());
      Guess guess = Guess.of(Window.around(intended, usual, intended.observed()), List.of(), usual);
      frames.addAll(
          Reference.onEach(guess.inNearestPose(poses.copy()).reference().pose().of(list), false));
      // Where the window shows only what is wrong, the rest of the frame may show the pose.
      poses
          .usual(list)
          .filter(it -> !guess.window().isWhole())
          .map(Reference::usual)
          .forEach(frames::add);
    } else {
      frames.addAll(
          Reference.onEach(
              poses
                  .nearest(list, it -> it.vertices().farFrom(positions).count())
                  .nearest(positions),
              false));
    }
    return Collections.min(
        frames, Comparator.comparingLong(it -> intended.observed().differing(it.render())));
  }

  /** The explanations that do best, if any does better than the intended scene's tightest match. */
  public List<Explanation> explanations(Optional<Comparison> unchanged) {
    boolean passes = unchanged.filter(it -> it.tolerance().allowsMatch()).isPresent();
    Explainer explainer =
        new Explainer(intended, catalogue, matcher, chance, unchanged, quickTest(passes));
    List<Explanation> found = explainer.best(catalogue.stream().map(List::of).toList());
    if (found.isEmpty()) {

      found = passes ? explainer.near(Parameters.withScale(first).changes()) : searched(explainer);
    }
    if (found.isEmpty() || found.get(0).match().tolerance().isExact()) {
      return found;
    }
    // Within bounds, one more change or a better factor may yet match more tightly.
    Explanation best = found.get(0);
    Guess guess = Guess.of(first.window(), best.changes(), best.match().reference().plain());
    List<List<Change>> sets = explainer.neighbours(best.changes());
    sets.add(Parameters.withScale(guess).changes());
    found.forEach(it -> sets.add(it.changes()));
    return explainer.best(sets);
  }

  /**
   * Whether a set of changes is worth matching. A large frame is first judged on its window, whose
   * poses are quick to list. In a small one that passes as it is, a change must show.
   */
  private BiPredicate<List<Change>, List<Tolerance>> quickTest(boolean passes) {
    Matcher ofPart = matcher.forPart();
    Window window = first.window();
    return (set, tolerances) -> {
      if (set.stream().anyMatch(it -> it.difference() == Difference.DRAW_ORDER)) {
        return true;
      }
      if (window.isWhole()) {
        return !passes
            || set.stream().anyMatch(it -> it.difference().scope() != Difference.Scope.PIXELS)
            || !Arrays.equals(first.with(set).reference().render(), first.reference().render());
      }
      Hypothesis changed = window.changed(set);
      return ofPart.mayPass(
          window.show(changed.list()), window.show(changed.observed()), tolerances);
    };
  }

  /**
   * Takes turns at the two kinds of search: for the layout, in the whole frame, and for all other
   * changes, in the window where most is still wrong.
   */
  private List<Explanation> searched(Explainer explainer) {
    Function<List<Change>, List<Explanation>> explain =
        set -> set.isEmpty() ? List.of() : explainer.near(set);
    List<Change> layout = Layout.best(intended, List.of(), closest);
    List<Explanation> found = explain.apply(layout);
    Guess start = first;
    for (int pass = 0; pass < WINDOWS && found.isEmpty() && start.window().hasDraws(); pass++) {
      Search search = new Search(start.window(), catalogue, inWindow, measured, isRecognised);
      found = search.find(start, layout, explain);
      nearest = search.nearest();
      if (!found.isEmpty()
          || nearest.isMeasured()
          || nearest.error() >= start.error() * (1 - Guess.PROGRESS)) {
        break;
      }
      Guess whole =
          onAllDraws(Guess.of(Window.whole(intended), nearest.changes(), nearest.reference()));
      layout = Layout.best(intended, whole.changes(), whole.reference());
      found = explain.apply(layout);
      if (start.window().isWhole() || !isNearlyAll(nearest, start)) {
        break;
      }
      Hypothesis changed = intended.with(whole.changes());
      Reference frame = whole.reference().of(changed.list());
      start = Guess.of(Window.around(intended, frame, changed.observed()), whole.changes(), frame);
    }
    return found;
  }

  private static boolean isNearlyAll(Guess guess, Guess start) {
    return guess.error() <= NEARLY_ALL * start.error();
  }

  /** Gives a change that holds for some draws of a window to each draw of the frame that gains. */
  private static Guess onAllDraws(Guess whole) {
    Guess extended = whole;
    for (Change change : whole.changes().stream().filter(it -> it.draws() != null).toList()) {
      Set<Integer> gainers = extended.gainers(extended.and(change.on(null)));
      extended = gainers.isEmpty() ? extended : extended.and(change.on(gainers));
    }
    return extended;
  }

  /** Of the changes that came nearest, if nothing explained the capture, those that a fit needs. */
  List<Change> changesBeforeFit() {
    return Change.beforeFit(nearest.changes());
  }

  /** Whether a fitted pose may explain the capture, with the changes that the search ended on. */
  public boolean hasLead() {
    if (nearest.isMeasured() || nearest.error() > first.error() / 2) {
      return isNearlyAll(nearest, first);
    }
    Guess fitted = nearest.at(nearest.window().fit(changesBeforeFit()), Gpu.IEEE);
    return fitted.error() < nearest.error() / 2;
  }

  /** Changes that remove nearly all the error in a pose of the scene, if there are any. */
  public List<Change> hint() {
    return !nearest.isMeasured() && isNearlyAll(nearest, first) ? nearest.changes() : List.of();
  }

  /** The findings of a mismatch that no change explains, with what can be said of its error. */
  public Findings describe(Findings findings) {
    if (intended.observed().isBlank()) {
      return findings.because(Reason.EXPLAINED).naming(Difference.BLANK);
    }
    // In a measured pose, a few wrong changes can shrink any error to ripples.
    boolean isLossy =
        Stream.of(first, nearest)
            .filter(guess -> !guess.isMeasured() || guess.changes().isEmpty())
            .anyMatch(guess -> Compression.explains(guess.reference().render(), guess.observed()));
    return isLossy
        ? findings.because(Reason.EXPLAINED).naming(Difference.LOSSY_CAPTURE)
        : findings.hinting(hint());
  }

  /** Whether the picture plainly shows the closest pose of the unchanged scene. */
  public boolean recognisesPose() {
    return isRecognised.get();
  }

  /** Whether pixels of that pose are out of some bounds, and no pose near it would mend them. */
  public boolean staysWrong(Comparison listed) {
    return Recognition.staysWrong(first.window(), listed);
  }

  /** Whether other pixels are nearer to the scene than the capture's own. */
  public static boolean isNearer(int[] pixels, Hypothesis intended, Reference closest) {
    return Guess.sum(Window.errors(closest, intended.observed().with(pixels)))
        < (1 - Guess.LEAST_GAIN) * Guess.sum(Window.errors(closest, intended.observed()));
  }
}
