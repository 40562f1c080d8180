package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.fit.LeastSquares;
import io.github.doodleraster.verify.fit.Step;
import io.github.doodleraster.verify.pose.Area;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Measures the changes whose values are numbers: the factors of the noise scale and of the tint,
 * and a placement.
 */
final class Parameters {
  /** A factor of the scale is refined from steps of this share of itself down to that one. */
  private static final float COARSEST = 0.08f;

  private static final float FINEST = 2e-4f;

  /** A picture is about linear in each channel of a tint, so long steps give the best slopes. */
  private static final float[] TINT_STEPS = {0.5f, 0.5f, 0.5f, 0.5f};

  /** In pixels: the first step of a placement, and the last. Each is taken up to so many times. */
  private static final double COARSEST_MOVE = 8;

  private static final int REPEATS = 3;
  private static final double FINEST_MOVE = 0.1;

  private static final int MOST_DECIMALS = 4;

  private Parameters() {}

  private static Optional<Change> in(Guess guess, Difference difference) {
    return guess.changes().stream().filter(it -> it.difference() == difference).findFirst();
  }

  /** A guess's factor of the noise scale. */
  static float scaleOf(Guess guess) {
    return in(guess, Difference.NOISE_SCALE).map(it -> (Float) it.value()).orElse(1f);
  }

  /** A guess with another factor, for the same draws. */
  static Guess scaled(Guess guess, float factor) {
    Change change =
        Change.scale(factor).on(in(guess, Difference.NOISE_SCALE).map(Change::draws).orElse(null));
    List<Change> set = Change.join(guess.changes(), change);
    return guess.with(factor == 1 ? Change.without(set, change) : set);
  }

  /**
   * A guess with the factor near its own that leaves least error. It may be far too large for
   * slopes to lead there.
   */
  static Guess withScale(Guess guess) {
    Guess best = guess;
    for (float step = COARSEST; step > FINEST; step *= 0.6f) {
      Guess larger = scaled(guess, scaleOf(best) * (1 + step));
      Guess smaller = scaled(guess, scaleOf(best) * (1 - step));
      best = Collections.min(List.of(best, larger, smaller), Guess.NEAREST);
      if (best == guess && scaleOf(guess) == 1 && step < COARSEST / 8) {
        return guess;
      }
    }
    return inFewDigits(guess, it -> scaled(guess, it[0]), new float[] {scaleOf(best)});
  }

  /** A guess with the tint of some draws nearer to the capture's. */
  static Guess withTint(Guess guess, Set<Integer> draws) {
    Rgba now =
        in(guess, Difference.TINT)
            .filter(it -> Objects.equals(it.draws(), draws))
            .map(it -> (Rgba) it.value())
            .orElse(Rgba.WHITE);
    Function<float[], Guess> tinted =
        it -> guess.and(Change.tint(Rgba.of(it[0], it[1], it[2], it[3])).on(draws));
    float[] factors =
        leastSquares(
            tinted, new float[] {now.r(), now.g(), now.b(), now.a()}, TINT_STEPS, 0, Step.of(0));
    for (int i = 0; i < factors.length; i++) {
      factors[i] = Math.max(0, factors[i]);
    }
    return inFewDigits(guess, tinted, factors);
  }

  /** A guess with some draws placed nearer to the capture's, from coarse to fine. */
  static Guess withPlacement(Guess guess, Set<Integer> draws) {
    Optional<Change> has =
        guess.changes().stream()
            .filter(it -> it.value() instanceof Placement && Objects.equals(it.draws(), draws))
            .findFirst();
    List<Change> others = Change.without(guess.changes(), has.orElse(null));
    Area box = guess.window().restingBox(draws);
    float[] pivot = guess.window().pivot(draws, box);
    Function<float[], Guess> placed =
        it -> {
          Placement by = Placement.of(it, pivot[0], pivot[1]);
          return guess.with(
              Arrays.equals(by.numbers(), new float[5])
                  ? others
                  : Change.join(others, Change.moved(by).on(draws)));
        };
    float[] numbers = has.map(it -> ((Placement) it.value()).numbers()).orElse(new float[5]);
    Guess best = guess;
    for (double pixels = has.isPresent() ? 1 : COARSEST_MOVE; pixels > FINEST_MOVE; pixels /= 2) {
      float share =
          (float) (2 * pixels / Math.max(4 * pixels, Math.max(box.width(), box.height())));
      float[] steps = {
        (float) pixels, (float) pixels, 100 * share, 100 * share, (float) Math.toDegrees(share)
      };
      boolean gains = true;
      for (int i = 0; i < REPEATS && gains; i++) {
        float[] next = leastSquares(placed, numbers, steps, 1, Step.of(pixels));
        Guess moved = placed.apply(next);
        gains = moved.isBetterThan(best);
        if (moved.error() < best.error()) {
          numbers = next;
          best = moved;
        }
      }
      if (pixels < 1 && !best.isBetterThan(guess)) {
        return guess;
      }
    }
    return inFewDigits(guess, placed, numbers);
  }

  /**
   * One step of Gauss-Newton on the picture, in which pixels that no number explains count for
   * little.
   *
   * @param ahead a slope is taken from one step behind a number to so many ahead of it
   */
  private static float[] leastSquares(
      Function<float[], Guess> guessAt, float[] numbers, float[] steps, int ahead, Step blur) {
    int count = numbers.length;
    Guess now = guessAt.apply(numbers);
    Observed observed = now.observed();
    int[] drawn = now.reference().render();
    // The change of the picture with each number, and lastly the residual.
    float[][] columns = new float[count + 1][];
    for (int i = 0; i < count; i++) {
      int[] to =
          ahead == 0
              ? drawn
              : guessAt.apply(with(numbers, i, numbers[i] + steps[i])).reference().render();
      columns[i] =
          blur.difference(
              observed,
              to,
              guessAt.apply(with(numbers, i, numbers[i] - steps[i])).reference().render());
    }
    columns[count] = blur.difference(observed, observed.nearest(drawn), drawn);
    double[] moves = LeastSquares.solve(columns);
    float[] next = numbers.clone();
    for (int i = 0; i < count; i++) {
      next[i] += (float) ((1 + ahead) * steps[i] * Math.max(-2, Math.min(2, moves[i])));
    }
    return next;
  }

  private static float[] with(float[] numbers, int index, float value) {
    float[] other = numbers.clone();
    other[index] = value;
    return other;
  }

  /**
   * The guess with some numbers. People write short ones, so each decimal must earn its place,
   * unless the guess is no better than before.
   */
  private static Guess inFewDigits(
      Guess before, Function<float[], Guess> guessAt, float[] measured) {
    float[] numbers = measured;
    Guess best = guessAt.apply(numbers);
    // First all together, since each may have made up for another's error.
    for (int one = -1;
        one < numbers.length && (numbers.length == 1 || best.isBetterThan(before));
        one++) {
      for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++) {
        float[] shorter = numbers.clone();
        for (int i = 0; i < shorter.length; i++) {
          shorter[i] = one < 0 || i == one ? rounded(numbers[i], decimals) : numbers[i];
        }
        Guess guess = guessAt.apply(shorter);
        if (!best.isBetterThan(guess) || decimals == MOST_DECIMALS) {
          numbers = shorter;
          best = guess;
          break;
        }
      }
    }
    return best;
  }

  static float rounded(double value, int decimals) {
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_EVEN).floatValue();
  }
}
