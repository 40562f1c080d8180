package io.github.doodleraster.verify.check;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Tells what a frame's damage looks like on the draw that it hits worst: where on the art it lies,
 * and what has become of the colours.
 */
public final class Looks {
  /** What wrong pixels may have in common. In each group the most telling is first. */
  public enum Look {
    // Where they lie.
    OVERLAPS,
    TRANSLUCENT,
    EDGES,
    THIN,
    // What colours they have.
    UNMULTIPLIED,
    BACKGROUND,
    NO_BACKGROUND,
    SLIGHT,
    BLOCKY,
    BLURRED,
    DISPLACED,
    RECOLORED,
    // None of these.
    AREAS
  }

  static final double NEARLY_ALL = 0.9;

  /** To lie in a kind of place says nothing if so much of the art does. */
  private static final double MOST_OF_THE_ART = 0.75;

  /** So many pixels stand for all. */
  private static final int SAMPLE = 20_000;

  /** In levels: an error that is slight, and a step between neighbours that is an edge. */
  private static final int SLIGHT = 12;

  /** An edge that is spread over twice as many pixels has half the sum of squared steps. */
  private static final double SHARPER = 1.5;

  /** In blocks of two pixels, half equal their neighbour even on an edge. */
  private static final double MORE_FLATNESS = 0.25;

  /** The greatest {@link #lean}. A filter only spreads colour, but a move may cut some off. */
  private static final double FILTER_LEAN = 0.1;

  private static final double MOVE_LEAN = 0.5;

  /** Two pictures show the same shapes if their steps are so well correlated. */
  private static final double SAME_SHAPES = 0.7;

  /** The bits that tell colours apart in a palette. */
  private static final int COARSE = 0xf8f8f8f8;

  private final Observed observed;
  private final Damage damage;
  private final int[] expected;
  private final int[] found;
  private final int clear;

  /** The worst draw alone, on a transparent frame. */
  private final int[] alone;

  /** Samples of its wrong pixels, and of all that it draws. */
  private final int[] wrong;

  private final int[] art;

  /** The looks of a comparison's damage. */
  public Looks(Comparison comparison, Damage damage) {
    this.damage = damage;
    observed = comparison.observed();
    expected = comparison.reference().render();
    found = observed.nearest(expected);
    DrawList list = comparison.vertices().geometry().list();
    clear = Profile.of(comparison.reference().gpu()).blender().pack(list.clear());
    List<Draw> draws = new ArrayList<>();
    list.draws().forEach(draw -> draws.add(draw.withScissor(0, 0, 0, 0)));
    BitSet pixels = (BitSet) damage.pixels().clone();
    if (!damage.draws().isEmpty()) {
      int worst = damage.draws().get(0);
      draws.set(worst, list.draws().get(worst).withBlendFactors(BlendFactors.PREMULTIPLIED));
      pixels.and(Damage.pixelsUnder(comparison.vertices(), worst));
    }
    alone = comparison.reference().of(list.withClear(Rgba.TRANSPARENT).withDraws(draws)).render();
    wrong = sample(pixels);
    art = sample(observed.where(at -> alone[at] != 0));
  }

  private static int[] sample(BitSet pixels) {
    int[] all = pixels.stream().toArray();
    int every = 1 + all.length / SAMPLE;
    return IntStream.iterate(0, i -> i < all.length, i -> i + every).map(i -> all[i]).toArray();
  }

  /** The first look of each group that nearly all have. */
  public List<Look> common() {
    List<Look> looks = new ArrayList<>();
    for (Set<Look> group :
        List.of(
            EnumSet.range(Look.OVERLAPS, Look.THIN),
            EnumSet.range(Look.UNMULTIPLIED, Look.RECOLORED))) {
      group.stream().filter(this::has).findFirst().ifPresent(looks::add);
    }
    return looks.isEmpty() ? List.of(Look.AREAS) : looks;
  }

  private boolean has(Look look) {
    int width = observed.width();
    return switch (look) {
      case OVERLAPS -> lieOnlyIn(damage.overlaps()::get);
      case TRANSLUCENT -> lieOnlyIn(at -> alone[at] != 0 && (alone[at] >>> 24) < 255);
      case EDGES -> lieOnlyIn(this::isEdge);
      case THIN ->
          nearlyAll(
              at -> !IntStream.of(1, width, width + 1).allMatch(i -> damage.pixels().get(at + i)));
      case BACKGROUND ->
          nearlyAll(
              at -> Levels.atWorst(observed.nearest(at, clear), clear) <= Damage.ROUNDING_LEVELS);
      case NO_BACKGROUND -> nearlyAll(at -> expected[at] == clear);
      case SLIGHT -> nearlyAll(at -> observed.levelsOff(at, expected) <= SLIGHT);
      // Dark colours stay below their alpha, so half will do.
      case UNMULTIPLIED ->
          share(at -> exceedsAlpha(found[at]) && !exceedsAlpha(expected[at])) > 0.5;
      case BLOCKY -> lean() < FILTER_LEAN && flatness(found) > flatness(expected) + MORE_FLATNESS;
      case BLURRED ->
          lean() < FILTER_LEAN
              && steps(expected, expected, art) > SHARPER * steps(found, found, art);
      case DISPLACED -> {
        Set<Integer> palette = new HashSet<>();
        IntStream.of(wrong).forEach(at -> palette.add(expected[at] & COARSE));
        // A small move keeps the shapes too, but changes nothing away from their edges.
        yield lean() < MOVE_LEAN
            && nearlyAll(at -> palette.contains(found[at] & COARSE))
            && (nearlyAll(this::isEdge) || !hasSameShapes());
      }
      case RECOLORED -> hasSameShapes();
      case AREAS -> true;
    };
  }

  private double share(IntPredicate test) {
    return (double) IntStream.of(wrong).filter(test).count() / wrong.length;
  }

  private boolean nearlyAll(IntPredicate test) {
    return share(test) >= NEARLY_ALL;
  }

  private boolean lieOnlyIn(IntPredicate place) {
    return nearlyAll(place)
        && IntStream.of(art).filter(place).count() < MOST_OF_THE_ART * art.length;
  }

  private boolean isEdge(int at) {
    return Suspects.slope(expected, at, observed.width()) > SLIGHT;
  }

  private boolean hasSameShapes() {
    double most = Math.sqrt(steps(found, found, wrong) * steps(expected, expected, wrong));
    return steps(found, expected, wrong) >= SAME_SHAPES * most;
  }

  private static boolean exceedsAlpha(int pixel) {
    return Levels.aboveAlpha(pixel) > Damage.ROUNDING_LEVELS;
  }

  /** The share of the errors that does not cancel. */
  private double lean() {
    double error = IntStream.of(wrong).map(at -> observed.error(at, expected)).average().orElse(0);
    return DoubleStream.of(mean()).map(Math::abs).sum() / error;
  }

  /** The share of the wrong pixels that equal their right neighbour in a frame. */
  private double flatness(int[] frame) {
    return share(at -> at + 1 < frame.length && frame[at] == frame[at + 1]);
  }

  /** The sum of the products of two frames' steps, rightward and downward from some pixels. */
  private double steps(int[] one, int[] other, int[] pixels) {
    double sum = 0;
    for (int at : pixels) {
      for (int next : new int[] {at + 1, at + observed.width()}) {
        for (int c = 0; c < 4 && next < one.length; c++) {
          sum +=
              Levels.difference(one[next], one[at], c)
                  * Levels.difference(other[next], other[at], c);
        }
      }
    }
    return sum;
  }

  /** By channel from blue to alpha, how many levels the capture has above the reference. */
  public double[] mean() {
    double[] mean = new double[4];
    for (int at : wrong) {
      for (int c = 0; c < mean.length; c++) {
        mean[c] += (double) Levels.difference(found[at], expected[at], c) / wrong.length;
      }
    }
    return mean;
  }
}
