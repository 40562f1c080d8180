package io.github.doodleraster.verify.check;

import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Edges;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Interrupts;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a capture is wrong, and what that looks like. It needs no name for the fault.
 *
 * @param pixels the wrong ones; or those that differ, where none is wrong
 * @param box the least that holds them
 * @param counts by draw, how many of them lie under its mesh
 * @param shares by draw, the share of the pixels under its mesh that are among them; NaN if it has
 *     none
 * @param isInOverlaps whether nearly all lie under several meshes
 * @param look what nearly all of them have in common
 * @param mean by channel from blue to alpha, how many levels the capture has there above the
 *     reference
 */
public record Damage(
    BitSet pixels,
    Area box,
    int[] counts,
    double[] shares,
    boolean isInOverlaps,
    Look look,
    double[] mean) {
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

  /**
   * Bounds are too slow for more pixels. One is then wrong if it is off by more levels than
   * rounding gives.
   */
  private static final int MOST_BOUNDED = 20_000;

  private static final int ROUNDING = 2;

  /** In levels: an error that is slight, and a step between neighbours that is an edge. */
  private static final int SLIGHT = 12;

  /** The bits that tell colours apart in a palette. */
  private static final int COARSE = 0xf8f8f8f8;

  private static final double NEARLY_ALL = 0.9;

  /**
   * Where a comparison fails. An exact one is taken within tight bounds first, unless every byte is
   * known to be a profile's.
   */
  public static Damage of(Comparison comparison, boolean isOfProfile) {
    int[] frame = comparison.reference().render();
    int[] found = comparison.observed().nearest(frame);
    BitSet differing = pixels(frame.length, at -> found[at] != frame[at]);
    Tolerance tolerance =
        comparison.tolerance().isExact()
            ? Tolerance.ANY_DEVICE.passing(comparison.vertices().geometry().list()).get(0)
            : comparison.tolerance();
    BitSet wrong =
        isOfProfile
            ? differing
            : differing.cardinality() <= MOST_BOUNDED
                ? comparison.with(tolerance).wrong()
                : pixels(frame.length, at -> Levels.atWorst(found[at], frame[at]) > ROUNDING);
    return of(comparison, wrong.isEmpty() ? differing : wrong, frame, found);
  }

  private static BitSet pixels(int count, IntPredicate test) {
    BitSet pixels = new BitSet();
    for (int at = 0; at < count; at++) {
      if (test.test(at)) {
        pixels.set(at);
      }
    }
    return pixels;
  }

  private static Damage of(Comparison comparison, BitSet wrong, int[] frame, int[] found) {
    DrawList list = comparison.vertices().geometry().list();
    BitSet once = new BitSet();
    BitSet twice = new BitSet();
    double[] shares = new double[list.draws().size()];
    int[] counts = new int[shares.length];
    for (int draw = 0; draw < shares.length; draw++) {
      BitSet under = pixelsUnder(comparison.vertices(), draw);
      BitSet both = (BitSet) under.clone();
      both.and(once);
      twice.or(both);
      once.or(under);
      double count = under.cardinality();
      under.and(wrong);
      counts[draw] = under.cardinality();
      shares[draw] = counts[draw] / count;
    }
    // So many pixels stand for all.
    int every = 1 + wrong.cardinality() / MOST_BOUNDED;
    int[] all = wrong.stream().toArray();
    int[] some =
        IntStream.range(0, all.length).filter(i -> i % every == 0).map(i -> all[i]).toArray();
    int clear = Profile.of(comparison.reference().gpu()).blender().pack(list.clear());
    Observed observed = comparison.observed();
    Set<Integer> palette =
        IntStream.of(some).mapToObj(at -> frame[at] & COARSE).collect(Collectors.toSet());
    Map<Integer, Integer> becomes = new HashMap<>();
    IntStream.of(some).forEach(at -> becomes.put(frame[at], found[at]));
    Function<Look, IntPredicate> has =
        look ->
            at ->
                switch (look) {
                  case BACKGROUND -> Levels.atWorst(observed.nearest(at, clear), clear) <= ROUNDING;
                  case NO_BACKGROUND -> frame[at] == clear;
                  case OVERLAPS -> twice.get(at);
                  case SLIGHT -> Levels.atWorst(found[at], frame[at]) <= SLIGHT;
                  case EDGES -> Suspects.slope(frame, at, list.width()) > SLIGHT;
                  case THIN ->
                      !(wrong.get(at + 1)
                          && wrong.get(at + list.width())
                          && wrong.get(at + list.width() + 1));
                  case DISPLACED -> palette.contains(found[at] & COARSE);
                  case RECOLORED ->
                      2 * becomes.size() < some.length
                          && Levels.atWorst(becomes.get(frame[at]), found[at]) <= SLIGHT;
                  case AREAS -> true;
                };
    // Over a backdrop or in a crowd nearly everything overlaps, which then says nothing.
    boolean mayOverlap =
        twice.cardinality() < once.cardinality() * 0.75 && once.cardinality() < frame.length;
    Predicate<Look> holds =
        it -> IntStream.of(some).filter(has.apply(it)).count() >= NEARLY_ALL * some.length;
    Look look =
        Stream.of(Look.values())
            .filter(it -> it != Look.OVERLAPS || mayOverlap)
            .filter(holds)
            .findFirst()
            .orElseThrow();
    double[] mean = new double[4];
    Arrays.setAll(
        mean,
        c ->
            IntStream.of(some)
                .map(at -> Levels.difference(found[at], frame[at], c))
                .average()
                .orElse(0));
    return new Damage(
        wrong,
        Area.of(list).around(IntStream.of(all)),
        counts,
        shares,
        holds.test(Look.OVERLAPS),
        look,
        mean);
  }

  /** The pixels whose centres a draw's triangles hold. */
  private static BitSet pixelsUnder(Vertices pose, int draw) {
    Interrupts.check();
    Geometry geometry = pose.geometry();
    int width = geometry.list().width();
    BitSet under = new BitSet();
    for (int t = geometry.firstTriangle(draw); t < geometry.firstTriangle(draw + 1); t++) {
      Edges edges = new Edges(pose, t);
      Area box =
          pose.box(
              new int[] {geometry.corner(t, 0), geometry.corner(t, 1), geometry.corner(t, 2)}, 0);
      for (int y = box.top(); y < box.bottom(); y++) {
        double from = box.left();
        double to = box.right();
        for (int i = 0; i < 3; i++) {
          double crossing = -(edges.b[i] * (y + 0.5) + edges.c[i]) / edges.a[i] + 0.5;
          from = edges.a[i] > 0 ? Math.max(from, crossing) : from;
          to = edges.a[i] < 0 ? Math.min(to, crossing) : to;
        }
        if (from < to) {
          under.set(y * width + (int) from, y * width + (int) to);
        }
      }
    }
    return under;
  }

  /**
   * The draws that have such pixels, the likeliest culprit first: neither a backdrop nor a tile
   * under it has both many and a great share.
   */
  public List<Integer> draws() {
    return IntStream.range(0, shares.length)
        .filter(draw -> shares[draw] > 0)
        .boxed()
        .sorted(Comparator.comparingDouble(draw -> -shares[draw] * counts[draw]))
        .toList();
  }

  /** Those that are in the frame, and have none. */
  public List<Integer> rightDraws() {
    return IntStream.range(0, shares.length).filter(draw -> shares[draw] == 0).boxed().toList();
  }
}
