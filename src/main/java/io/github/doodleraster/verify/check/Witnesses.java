package io.github.doodleraster.verify.check;

import io.github.doodleraster.verify.pose.Stages;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The few pixels on which a comparison is tried before its whole frame is drawn. Whichever last
 * refuted one is tried first on the next.
 */
public final class Witnesses {
  private static final int SQUARES = 1024;

  /** How many are tried within bounds; and exactly, which is slower and needs fewer. */
  private static final int FOR_BOUNDS = 192;

  private static final int FOR_EXACT = 12;

  /** Bounding a stage that does more than sample may take a hundred runs of it. */
  private static final int FOR_STAGES = 24;

  private final List<Integer> pixels;

  /** At first they are on the capture's edges. */
  Witnesses(Observed observed) {
    this(Suspects.onEdges(observed, SQUARES));
  }

  public Witnesses(List<Integer> pixels) {
    this.pixels = new ArrayList<>(pixels);
  }

  /** Whether no witness is wrong in a comparison, of at most so many. */
  boolean allow(Comparison comparison, int most) {
    boolean isQuick = Stages.onlySample(comparison.vertices().geometry().list());
    int usual = comparison.tolerance().isExact() ? FOR_EXACT : isQuick ? FOR_BOUNDS : FOR_STAGES;
    return allow(comparison.pixelTest(), Math.min(most, usual));
  }

  /** Whether the first so many pass a test. */
  public boolean allow(IntPredicate isRight, int count) {
    for (int i = 0; i < Math.min(count, pixels.size()); i++) {
      if (!isRight.test(pixels.get(i))) {
        pixels.add(0, pixels.remove(i));
        return false;
      }
    }
    return true;
  }

  /** Whether no pixel is wrong: first the witnesses, then the rest. A wrong one joins them. */
  boolean passes(Comparison comparison) {
    if (!allow(comparison, Integer.MAX_VALUE)) {
      return false;
    }
    BitSet wrong = comparison.wrong(1);
    wrong.stream().forEach(at -> pixels.add(0, at));
    return wrong.isEmpty();
  }
}
