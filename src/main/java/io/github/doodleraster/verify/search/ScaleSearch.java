package io.github.doodleraster.verify.search;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.verify.differences.Change;
import io.github.doodleraster.verify.differences.Difference;
import io.github.doodleraster.verify.differences.PoseChanges;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.PoseSearch;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Measures a noise scale that is many times the scene's. Such a wobble turns triangles over, so no
 * pose can be fitted; each legal pose is drawn at a ladder of scales instead.
 */
public final class ScaleSearch {
  /** A fit finds smaller factors, and past the greatest one nothing is left of a sprite. */
  private static final float LEAST = 2;

  private static final float MOST = 150;

  /** Each rung is this times the one before. */
  private static final float RUNG = 1.15f;

  /** The factor is refined until a step changes it by less than this share. */
  private static final float FINEST = 1e-4f;

  private static final int MOST_MORE = 3;
  private static final int FOLLOWED_UP = 3;

  private final Hypothesis right;
  private final Window window;

  private record Guess(List<Change> others, float factor, Pose pose, double error) {
    List<Change> changes(float times) {
      return Change.join(others, List.of(PoseChanges.scale(times)));
    }
  }

  /** A search in a window of the frame. */
  public ScaleSearch(Hypothesis right, Window window) {
    this.right = right;
    this.window = window;
  }

  /** The likeliest sets with such a scale, those with the roundest factor first. */
  public Stream<List<Change>> propose(PoseSearch poses, List<Change> changes) {
    List<Pose> legal = new ArrayList<>();
    poses.forEach(window.cut(right.list()), legal::add);
    Guess rung = bestRung(legal);
    if (rung.error() >= guess(List.of(), 1, rung.pose()).error()) {
      return Stream.empty();
    }
    Guess best = refined(rung, legal);
    // More changes may go with it. A shift and a scale can each make up for the other, so a few are
    // followed up.
    for (int more = 0; more < MOST_MORE; more++) {
      Guess from = best;
      Guess next =
          nearest(
              changes.stream()
                  .filter(ScaleSearch::keepsOffsets)
                  .map(
                      change ->
                          guess(
                              Change.join(from.others(), List.of(change)),
                              from.factor(),
                              from.pose()))
                  .sorted(Comparator.comparingDouble(Guess::error))
                  .limit(FOLLOWED_UP)
                  .map(guess -> refined(guess, legal)));
      if (next.error() >= from.error() * (1 - Search.LEAST_GAIN)) {
        break;
      }
      best = next;
    }
    BigDecimal factor = new BigDecimal(best.factor());
    return IntStream.rangeClosed(1, 4)
        .mapToObj(digits -> factor.round(new MathContext(digits)).floatValue())
        .distinct()
        .map(best::changes);
  }

  /** A device's orders agree on many vertices, so its first pose stands for all. */
  private Guess bestRung(List<Pose> legal) {
    Set<List<Gpu>> tried = new HashSet<>();
    List<Guess> rungs = new ArrayList<>();
    for (Pose pose : legal) {
      boolean isFirst = tried.add(pose.gpus());
      for (float factor = LEAST; isFirst && factor <= MOST; factor *= RUNG) {
        rungs.add(guess(List.of(), factor, pose));
        rungs.add(guess(List.of(PoseChanges.uncentred()), factor, pose));
      }
    }
    return nearest(rungs.stream());
  }

  private static boolean keepsOffsets(Change change) {
    return !change.movesVertices()
        || change.difference() == Difference.HALF_PIXEL
        || change.difference() == Difference.SHIFTED;
  }

  /** The best order of a guess's device, and then the best factor near its own. */
  private Guess refined(Guess start, List<Pose> legal) {
    Guess best =
        nearest(
            legal.stream()
                .filter(pose -> pose.gpus().equals(start.pose().gpus()))
                .map(pose -> guess(start.others(), start.factor(), pose)));
    for (float step = (RUNG - 1) / 2; step > FINEST; step *= 0.6f) {
      best =
          nearest(
              Stream.of(
                  best,
                  guess(best.others(), best.factor() * (1 + step), best.pose()),
                  guess(best.others(), best.factor() * (1 - step), best.pose())));
    }
    return best;
  }

  private static Guess nearest(Stream<Guess> guesses) {
    return guesses.min(Comparator.comparingDouble(Guess::error)).orElseThrow();
  }

  private Guess guess(List<Change> others, float factor, Pose pose) {
    Hypothesis changed =
        Change.applyAll(Change.join(others, List.of(PoseChanges.scale(factor))), right);
    Reference reference = Reference.usual(pose.of(window.cut(changed.list())));
    return new Guess(
        others, factor, pose, Window.sum(window.errors(reference, changed.observed())));
  }
}
