package io.github.doodleraster.verify.pose;

import io.github.doodleraster.gpu.rules.Fma;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A sum of products in one order, some of them fused into their additions. Its operands are the two
 * factors of each term in turn.
 *
 * @param left the sum so far, or null if this is the lone product {@code term}
 * @param right the sum that is added to it, or null if {@code term} is fused into it
 * @param term the product that stands alone or is fused
 */
record Sum(Sum left, Sum right, int term) implements Form {
  /**
   * Entry i has every order and fusing of the terms whose bits are set in i, the plainest first.
   */
  private static final List<List<Form>> OVER =
      IntStream.range(0, 16)
          .mapToObj(terms -> List.<Form>copyOf(over(Math.max(1, terms))))
          .toList();

  /** The sums of some of the four terms, given a bit each. */
  static List<Form> all(int terms) {
    return OVER.get(terms);
  }

  private static List<Sum> over(int terms) {
    if (Integer.bitCount(terms) == 1) {
      return List.of(new Sum(null, null, Integer.numberOfTrailingZeros(terms)));
    }
    List<Sum> sums = new ArrayList<>();
    for (int last = terms - 1 & terms; last > 0; last = last - 1 & terms) {
      int rest = terms & ~last;
      for (Sum left : over(rest)) {
        if (rest < last) { // Addition commutes, so one side of each split will do.
          over(last).forEach(right -> sums.add(new Sum(left, right, -1)));
        }
        if (Integer.bitCount(last) == 1) {
          sums.add(new Sum(left, null, Integer.numberOfTrailingZeros(last)));
        }
      }
    }
    sums.sort(Comparator.comparingInt(Sum::fusions).thenComparing(Sum::spelling));
    return sums;
  }

  private int fusions() {
    return left == null ? 0 : left.fusions() + (right == null ? 1 : right.fusions());
  }

  @Override
  public float of(float[] operands, int at) {
    if (right != null) {
      return left.of(operands, at) + right.of(operands, at);
    }
    float a = operands[at + 2 * term];
    float b = operands[at + 2 * term + 1];
    return left == null ? a * b : Fma.of(a, b, left.of(operands, at));
  }

  @Override
  public String spelling() {
    if (right != null) {
      return "(" + left.spelling() + " + " + right.spelling() + ")";
    }
    String name = "xyzw".substring(term, term + 1);
    return left == null ? name : "fma(" + name + ", " + left.spelling() + ")";
  }
}
