package io.github.doodleraster.verify.check;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Profile;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells what some wrong pixels look like, from a sample of them. */
public final class Looks {
  /** What wrong pixels may have in common, the most telling first. */
  public enum Look {
    BACKGROUND,
    NO_BACKGROUND,
    OVERLAPS,
    SLIGHT,
    EDGES,
    THIN,
    DISPLACED,
    RECOLORED,
    AREAS
  }

  private static final int SAMPLE = 20_000;
  private static final double NEARLY_ALL = 0.9;

  /** In levels: an error that is slight, and a step between neighbours that is an edge. */
  private static final int SLIGHT = 12;

  /** The bits that tell colours apart in a palette. */
  private static final int COARSE = 0xf8f8f8f8;

  private final Observed observed;
  private final BitSet wrong;
  private final int[] sample;
  private final int[] expected;
  private final int clear;

  Looks(Reference reference, Observed observed, BitSet wrong) {
    this.observed = observed;
    this.wrong = wrong;
    int[] all = wrong.stream().toArray();
    int every = 1 + all.length / SAMPLE;
    sample = IntStream.iterate(0, i -> i < all.length, i -> i + every).map(i -> all[i]).toArray();
    expected = reference.render();
    Rgba color = reference.vertices().geometry().list().clear();
    clear = Profile.of(reference.gpu()).blender().pack(color);
  }

  boolean nearlyAll(IntPredicate test) {
    return IntStream.of(sample).filter(test).count() >= NEARLY_ALL * sample.length;
  }

  /** The first look that nearly all have, given whether they are where sprites overlap. */
  Look common(boolean areInOverlaps) {
    return Stream.of(Look.values())
        .filter(look -> nearlyAll(test(look, areInOverlaps)))
        .findFirst()
        .orElseThrow();
  }

  private IntPredicate test(Look look, boolean areInOverlaps) {
    int width = observed.width();
    return switch (look) {
      case BACKGROUND ->
          at -> Levels.atWorst(observed.nearest(at, clear), clear) <= Damage.ROUNDING;
      case NO_BACKGROUND -> at -> expected[at] == clear;
      case OVERLAPS -> at -> areInOverlaps;
      case SLIGHT -> at -> Levels.atWorst(found(at), expected[at]) <= SLIGHT;
      case EDGES -> at -> Suspects.slope(expected, at, width) > SLIGHT;
      case THIN -> at -> !(wrong.get(at + 1) && wrong.get(at + width) && wrong.get(at + width + 1));
      case DISPLACED -> {
        Set<Integer> palette = new HashSet<>();
        IntStream.of(sample).forEach(at -> palette.add(expected[at] & COARSE));
        yield at -> palette.contains(found(at) & COARSE);
      }
      case RECOLORED -> {
        Map<Integer, Integer> becomes = new HashMap<>();
        IntStream.of(sample).forEach(at -> becomes.put(expected[at], found(at)));
        boolean repeat = 2 * becomes.size() < sample.length;
        yield at -> repeat && Levels.atWorst(becomes.get(expected[at]), found(at)) <= SLIGHT;
      }
      case AREAS -> at -> true;
    };
  }

  /** By channel from blue to alpha, how many levels the capture has above the reference. */
  double[] mean() {
    double[] mean = new double[4];
    for (int at : sample) {
      for (int c = 0; c < mean.length; c++) {
        mean[c] += (double) Levels.difference(found(at), expected[at], c) / sample.length;
      }
    }
    return mean;
  }

  private int found(int at) {
    return observed.nearest(at, expected[at]);
  }
}
