package io.github.doodleraster.verify.check;

import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Edges;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Interrupts;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a capture is wrong. It needs no name for the fault.
 *
 * @param pixels the wrong ones; or those that differ, where none is wrong
 * @param box the least that holds them
 * @param counts by draw, how many of them lie under its mesh
 * @param shares by draw, the share of the pixels under its mesh that are among them; NaN if it has
 *     none
 * @param overlaps the pixels, wrong or not, that lie under several meshes
 */
public record Damage(BitSet pixels, Area box, int[] counts, double[] shares, BitSet overlaps) {

  /**
   * Bounds are too slow for more pixels. One is then wrong if it is off by more levels than
   * rounding gives.
   */
  private static final int MOST_BOUNDED = 20_000;

  static final int ROUNDING_LEVELS = 2;

  /**
   * Where a comparison fails. An exact one is taken within tight bounds first, unless every byte is
   * known to be a profile's.
   */
  public static Damage of(Comparison comparison, boolean isOfProfile) {
    Observed observed = comparison.observed();
    int[] frame = comparison.reference().render();

    BitSet differing = observed.where(at -> observed.levelsOff(at, frame) > 0);
    BitSet wrong;
    if (isOfProfile) {
      wrong = differing;
    } else if (differing.cardinality() > MOST_BOUNDED) {
      wrong = observed.where(at -> observed.levelsOff(at, frame) > ROUNDING_LEVELS);
    } else if (comparison.tolerance().isExact()) {
      DrawList list = comparison.vertices().geometry().list();
      wrong = comparison.with(Tolerance.ANY_DEVICE.passing(list).get(0)).wrong();
    } else {
      wrong = comparison.wrong();
    }
    return of(comparison.vertices(), wrong.isEmpty() ? differing : wrong);
  }

  /** Finds where the wrong pixels of a capture lie in a pose. */
  public static Damage of(Vertices pose, BitSet wrong) {
    DrawList list = pose.geometry().list();
    BitSet once = new BitSet();
    BitSet twice = new BitSet();
    double[] shares = new double[list.draws().size()];
    int[] counts = new int[shares.length];
    for (int draw = 0; draw < shares.length; draw++) {
      BitSet under = pixelsUnder(pose, draw);
      BitSet both = (BitSet) under.clone();
      both.and(once);
      twice.or(both);
      once.or(under);
      double count = under.cardinality();
      under.and(wrong);
      counts[draw] = under.cardinality();
      shares[draw] = counts[draw] / count;
    }
    return new Damage(wrong, Area.of(list).around(wrong.stream()), counts, shares, twice);
  }

  /** The pixels whose centres a draw's triangles hold. */
  static BitSet pixelsUnder(Vertices pose, int draw) {
    Interrupts.check();
    Geometry geometry = pose.geometry();
    int width = geometry.list().width();
    BitSet under = new BitSet();
    for (int t = geometry.firstTriangle(draw); t < geometry.firstTriangle(draw + 1); t++) {
      Edges edges = new Edges(pose, t);
      Area box = pose.box(geometry.corners(t), 0);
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

  /** Whether nearly all lie under several meshes. */
  public boolean isInOverlaps() {
    return pixels.stream().filter(overlaps::get).count() >= Looks.NEARLY_ALL * pixels.cardinality();
  }
}
