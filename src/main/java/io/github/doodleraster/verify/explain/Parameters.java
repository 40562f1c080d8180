package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.verify.check.Levels;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Measures those changes that have numbers for values: the noise scale's factor and the tint's. */
final class Parameters {
  /** A factor is refined from steps of this share of itself down to that one. */
  private static final float COARSEST = 0.08f;

  private static final float FINEST = 2e-4f;
  private static final int MOST_DIGITS = 4;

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

  /** A guess with the factor near its own that leaves least error. Edges make that uneven. */
  static Guess withScale(Guess guess) {
    Guess best = guess;
    for (float step = COARSEST; step > FINEST; step *= 0.6f) {
      Guess larger = scaled(guess, scaleOf(best) * (1 + step));
      Guess smaller = scaled(guess, scaleOf(best) * (1 - step));
      best = Collections.min(List.of(best, larger, smaller), Guess.NEAREST);
    }
    float factor = scaleOf(best);
    return inFewDigits(digits -> scaled(guess, rounded(factor, digits)));
  }

  /**
   * A guess with the tint of some draws nearer to the capture's, by least squares. A picture is
   * about linear in each channel of a tint, so one more frame gives its slopes.
   *
   * @param ofAlpha whether alpha is measured, or else the three colours
   */
  static Guess withTint(Guess guess, Set<Integer> draws, boolean ofAlpha) {
    Optional<Change> has =
        in(guess, Difference.TINT).filter(it -> Objects.equals(it.draws(), draws));
    Rgba now = has.map(it -> (Rgba) it.value()).orElse(Rgba.WHITE);
    Function<Rgba, Guess> tinted = factors -> guess.and(Change.tint(factors).on(draws));
    Rgba half = ofAlpha ? Rgba.of(1, 1, 1, 0.5f) : Rgba.of(0.5f, 0.5f, 0.5f);
    int[] drawn = guess.reference().render();
    int[] halved = tinted.apply(now.times(half)).reference().render();
    int[] found = guess.observed().nearest(drawn);
    double[] together = new double[4];
    double[] squared = {1, 1, 1, 1}; // So that a channel which does not show stays as it is.
    for (int i = 0; i < 4 * drawn.length; i++) {
      int slope = 2 * Levels.difference(drawn[i / 4], halved[i / 4], i % 4);
      together[ofAlpha ? 3 : i % 4] += slope * Levels.difference(found[i / 4], drawn[i / 4], i % 4);
      squared[ofAlpha ? 3 : i % 4] += slope * slope;
    }
    float[] factors = {now.b(), now.g(), now.r(), now.a()};
    return inFewDigits(
        digits -> {
          IntFunction<Float> channel =
              c -> rounded(factors[c] * Math.max(0, 1 + together[c] / squared[c]), digits);
          return tinted.apply(
              Rgba.of(channel.apply(2), channel.apply(1), channel.apply(0), channel.apply(3)));
        });
  }

  /** People write short numbers, so more digits must earn their place. */
  private static Guess inFewDigits(IntFunction<Guess> inDigits) {
    List<Guess> all = IntStream.rangeClosed(1, MOST_DIGITS).mapToObj(inDigits).toList();
    double enough = Collections.min(all, Guess.NEAREST).error() * (1 + Guess.LEAST_GAIN);
    return all.stream().filter(guess -> guess.error() <= enough).findFirst().orElseThrow();
  }

  static float rounded(double value, int digits) {
    return new BigDecimal(value).round(new MathContext(digits)).floatValue();
  }
}
