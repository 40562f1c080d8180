package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.fit.FittedPose.Input;
import io.github.doodleraster.verify.fit.FittedPose.Offset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Measured values that a legal hash draws independently and evenly from -0.5 to 0.5.
 *
 * @param sorted least first
 */
record Facts(List<Fact> sorted) {
  /** The greatest standard error of a fact: it then still tells a quarter from a half. */
  static final double VISIBLE = 0.05;

  /** A sine hash in floats may have only 64 values, so two of them are this far apart. */
  static final double GRAIN = 1.0 / 64;

  /** One in so many values at each end is left out of a spread, in case the fit misplaced it. */
  private static final int TRIMMED = 20;

  record Fact(int axis, double value, double error) {}

  /** The visible values of some offsets, counting once those that a hash may give alike. */
  static Facts of(List<Offset> offsets) {
    Map<List<Float>, Offset> points = new LinkedHashMap<>();
    for (Offset offset : offsets) {
      points.merge(point(offset.input()), offset, (a, b) -> clarity(b) > clarity(a) ? b : a);
    }
    List<Offset> both =
        points.values().stream().filter(o -> Math.max(o.errorX(), o.errorY()) <= VISIBLE).toList();
    long alike =
        both.stream()
            .filter(
                o -> Math.abs(Math.abs(o.x()) - Math.abs(o.y())) <= 2 * (o.errorX() + o.errorY()))
            .count();
    boolean oneNumber = 4 * alike >= 3 * both.size();
    List<Fact> facts = new ArrayList<>();
    for (Offset offset : points.values()) {
      for (int axis = 0; axis < 2; axis++) {
        boolean repeats = axis == 1 && oneNumber && offset.errorX() <= VISIBLE;
        if (offset.error(axis) <= VISIBLE && !repeats) {
          facts.add(new Fact(axis, offset.value(axis), offset.error(axis)));
        }
      }
    }
    facts.sort(Comparator.comparingDouble(Fact::value));
    return new Facts(facts);
  }

  /** Some hashes ignore z, and a sine hash of -p is minus that of p. */
  private static List<Float> point(Input input) {
    float sign = input.x() < 0 || input.x() == 0 && input.y() < 0 ? -1 : 1;
    return List.of(sign * input.x() + 0f, sign * input.y() + 0f);
  }

  private static double clarity(Offset offset) {
    return 1 / Math.max(VISIBLE, offset.errorX()) + 1 / Math.max(VISIBLE, offset.errorY());
  }

  int count() {
    return sorted.size();
  }

  Facts along(int axis) {
    return new Facts(sorted.stream().filter(fact -> fact.axis == axis).toList());
  }

  private Fact low() {
    return sorted.get(count() / TRIMMED);
  }

  private Fact high() {
    return sorted.get(count() - 1 - count() / TRIMMED);
  }

  /** How many gaps between values lie from the low one to the high one, of count + 1. */
  private int gaps() {
    return count() - 1 - count() / TRIMMED * 2;
  }

  /** The width of the range that the values seem to be drawn from. */
  double scale() {
    return count() < 2 ? Double.NaN : (high().value - low().value) * (count() + 1) / gaps();
  }

  double centre() {
    return count() == 0 ? Double.NaN : (high().value + low().value) / 2;
  }

  /** The median, if three in four of the values are that one but for their errors; else NaN. */
  double common() {
    double median = count() == 0 ? 0 : sorted.get(count() / 2).value;
    long same =
        sorted.stream().filter(f -> Math.abs(f.value - median) <= 2 * f.error + GRAIN).count();
    return 4 * same >= 3 * count() ? median : Double.NaN;
  }

  /** At most how often a legal hash gives values as close together, or as uneven, as these. */
  double chance() {
    if (count() < 2) {
      return 1;
    }
    // The spread of even values is below s as often as at least `gaps` of them are below s.
    double spread = high().value - low().value + high().error + low().error + GRAIN;
    double narrow = spread >= 1 ? 1 : binomialTail(count(), gaps(), spread);
    // Kolmogorov's distance, with the bound of Dvoretzky, Kiefer and Wolfowitz.
    double distance = 0;
    for (int i = 0; i < count(); i++) {
      double share = Math.max(0, Math.min(1, sorted.get(i).value + 0.5));
      double apart = Math.max((i + 1.0) / count() - share, share - (double) i / count());
      distance = Math.max(distance, apart - sorted.get(i).error - GRAIN);
    }
    return 2 * Math.min(narrow, 2 * StrictMath.exp(-2 * count() * distance * distance));
  }

  /** At most how often values that are even over any range leave as wide a gap as these do. */
  double chanceOfGap() {
    double widest = 0;
    for (int i = count() / TRIMMED; i < count() / TRIMMED + gaps(); i++) {
      widest = Math.max(widest, sorted.get(i + 1).value - sorted.get(i).value - GRAIN);
    }
    return widest == 0
        ? 1
        : gaps() * StrictMath.pow(1 - widest / (high().value - low().value), gaps() - 1);
  }

  /** The chance of at least k successes in n trials. */
  private static double binomialTail(int n, int k, double p) {
    double logTerm = n * StrictMath.log(p);
    double sum = 0;
    for (int i = n; i >= k; i--) {
      sum += StrictMath.exp(logTerm);
      logTerm += StrictMath.log(i * (1 - p) / ((n - i + 1) * p));
    }
    return sum;
  }
}
