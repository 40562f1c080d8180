package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.verify.fit.LeastSquares;
import io.github.doodleraster.verify.fit.Step;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Measures the factors of the noise scale and of the tint, and writes measured numbers short. */
final class Parameters {
  /** A factor of the scale is refined from steps of this share of itself down to that one. */
  private static final float COARSEST = 0.08f;

  private static final float FINEST = 2e-4f;

  /** A picture is about linear in each channel of a tint, so a long step gives the best slope. */
  private static final float TINT_STEP = 0.5f;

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
      if (scaleOf(best) == 1 && scaleOf(guess) == 1 && step < COARSEST / 8) {
        return guess;
      }
    }
    return inFewDigits(guess, it -> scaled(guess, it[0]), new float[] {scaleOf(best)});
  }

  /** A guess with the tint of some draws nearer to the capture's. */
  static Guess withTint(Guess guess, Set<Integer> draws) {
    Rgba now =
        in(guess, Difference.TINT)
            .filter(it -> it.value() instanceof Rgba && Objects.equals(it.draws(), draws))
            .map(it -> (Rgba) it.value())
            .orElse(Rgba.WHITE);
    Function<float[], Guess> tinted =
        it -> guess.and(Change.tint(Rgba.of(it[0], it[1], it[2], it[3])).on(draws));
    float[] factors = {now.r(), now.g(), now.b(), now.a()};
    Guess from = tinted.apply(factors);
    Step sharp = Step.of(0);
    float[][] slopes = new float[factors.length][];
    for (int i = 0; i < factors.length; i++) {
      float[] darker = factors.clone();
      darker[i] -= TINT_STEP;
      slopes[i] = from.minus(tinted.apply(darker), sharp);
    }
    double[] steps = LeastSquares.solve(slopes, from.residual(sharp));
    for (int i = 0; i < factors.length; i++) {
      factors[i] = Math.max(0, factors[i] + (float) (TINT_STEP * steps[i]));
    }
    return inFewDigits(guess, tinted, factors);
  }

  /**
   * The guess with some measured numbers. People write short ones, so each is rounded to as few
   * decimals as do about as well. Several numbers that gain nothing on the guess before them are
   * not worth that work.
   */
  static Guess inFewDigits(Guess before, Function<float[], Guess> guessAt, float[] measured) {
    float[] numbers = measured.clone();
    Guess best = guessAt.apply(numbers);
    if (numbers.length > 1 && !best.isBetterThan(before)) {
      return best;
    }
    // First all together, since each may have made up for another's error.
    best = shortened(best, guessAt, numbers, 0, numbers.length);
    for (int i = 0; i < numbers.length && numbers.length > 1; i++) {
      best = shortened(best, guessAt, numbers, i, i + 1);
    }
    return best;
  }

  /** Rounds a range of a guess's numbers in place, and returns the guess that has those. */
  private static Guess shortened(
      Guess best, Function<float[], Guess> guessAt, float[] numbers, int from, int to) {
    float[] longer = numbers.clone();
    for (int decimals = 0; ; decimals++) {
      for (int i = from; i < to; i++) {
        numbers[i] = rounded(longer[i], decimals);
      }
      Guess guess = Arrays.equals(numbers, longer) ? best : guessAt.apply(numbers);
      if (!best.isBetterThan(guess) || decimals == MOST_DECIMALS) {
        return guess;
      }
    }
  }

  static float rounded(double value, int decimals) {
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_EVEN).floatValue();
  }
}
