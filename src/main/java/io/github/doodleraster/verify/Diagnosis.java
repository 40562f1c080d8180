package io.github.doodleraster.verify;

import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.pixels.Fit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The mistakes that explain a capture.
 *
 * @param mistakes likeliest first
 * @param fit how the first of them explains it, or null if there are none
 */
record Diagnosis(List<Mistake> mistakes, Fit fit) {
  static final Diagnosis NONE = new Diagnosis(List.of(), null);

  /** A mistake with the accounts of the capture that it gives. */
  record Suspect(Mistake mistake, List<Hypothesis> accounts) {}

  /** Every known mistake, with those of its variants that pass a first test. */
  static List<Suspect> suspects(Hypothesis right, Scene scene, Predicate<Hypothesis> test) {
    return Mistake.all().stream()
        .map(m -> new Suspect(m, m.variants.of(right, scene).stream().filter(test).toList()))
        .toList();
  }

  /** The suspects for which a judge finds a fit. */
  static Diagnosis of(List<Suspect> suspects, Function<Hypothesis, Fit> judge) {
    return of(suspects, (mistake, account) -> judge.apply(account));
  }

  static Diagnosis of(List<Suspect> suspects, BiFunction<Mistake, Hypothesis, Fit> judge) {
    List<Mistake> found = new ArrayList<>();
    Fit first = null;
    for (Suspect suspect : suspects) {
      for (Hypothesis account : suspect.accounts()) {
        Fit fit = judge.apply(suspect.mistake(), account);
        if (fit != null) {
          found.add(suspect.mistake());
          first = first == null ? fit : first;
          break;
        }
      }
    }
    return new Diagnosis(found, first);
  }

  boolean found() {
    return fit != null;
  }

  Diagnosis orElse(Supplier<Diagnosis> next) {
    return found() ? this : next.get();
  }
}
