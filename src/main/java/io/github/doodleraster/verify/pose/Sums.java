package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.rules.Fma;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The forms of a sum of products, whose operands are the two factors of each term in turn. */
final class Sums {
  private static final List<List<Form>> ALL =
      IntStream.range(0, 16).mapToObj(terms -> make(Math.max(1, terms))).toList();

  private Sums() {}

  /** Every order and fusing of some of the four terms, given a bit each. The plainest is first. */
  static List<Form> of(int terms) {
    return ALL.get(terms);
  }

  private static List<Form> make(int terms) {
    if (Integer.bitCount(terms) == 1) {
      int term = Integer.numberOfTrailingZeros(terms);
      return List.of(new Form(name(term), (v, at) -> v[at + 2 * term] * v[at + 2 * term + 1]));
    }
    List<Form> sums = new ArrayList<>();
    // Each proper subset of the terms in turn is what is added last.
    for (int last = (terms - 1) & terms; last > 0; last = (last - 1) & terms) {
      int rest = terms & ~last;
      for (Form left : make(rest)) {
        if (rest < last) { // Addition commutes, so one side of each split will do.
          make(last).forEach(right -> sums.add(added(left, right)));
        }
        if (Integer.bitCount(last) == 1) {
          sums.add(fused(Integer.numberOfTrailingZeros(last), left));
        }
      }
    }
    Comparator<Form> byFusings = Comparator.comparingInt(it -> it.spelling().split("fma").length);
    sums.sort(byFusings.thenComparing(Form::spelling));
    return sums;
  }

  private static Form added(Form left, Form right) {
    return new Form(
        "(" + left.spelling() + " + " + right.spelling() + ")",
        (v, at) -> left.formula().of(v, at) + right.formula().of(v, at));
  }

  private static Form fused(int term, Form rest) {
    return new Form(
        "fma(" + name(term) + ", " + rest.spelling() + ")",
        (v, at) -> Fma.of(v[at + 2 * term], v[at + 2 * term + 1], rest.formula().of(v, at)));
  }

  private static String name(int term) {
    return "xyzw".substring(term, term + 1);
  }
}
