package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.model.Observed;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** Frees vertices that Gauss-Newton has left in the wrong place, a few at a time. */
final class LocalSearch {
  private static final int JUMPS = 40;
  private static final double FINEST = 0.1;

  /** The sum of the tiles' {@link Tile#effort}. */
  long effort;

  private final Offsets offsets;
  private final Observed observed;
  private final int[] triangles;
  private final Area[] reach;
  private final Random random = new Random(0);

  LocalSearch(Offsets offsets, Observed observed, Area area, int[] triangles) {
    this.offsets = offsets;
    this.observed = observed;
    reach = new Area[offsets.geometry.triangleCount()];
    Arrays.setAll(reach, t -> offsets.reach(t, area));
    this.triangles = Arrays.stream(triangles).filter(t -> reach[t].width() > 0).toArray();
  }

  /** Tries other places for a vertex, given by its x unknown, and then for its neighbours too. */
  void mend(int x) {
    BitSet free = new BitSet();
    free.set(x, x + 2);
    jump(free, x);
    for (int t : touching(free)) {
      for (int i = 0; i < 3; i++) {
        free.set(offsets.atCorner(t, i), offsets.atCorner(t, i) + 2);
      }
    }
    restart(free, x);
  }

  /**
   * Random moves of every size, which need no derivative and so cross nearest filtering's steps.
   */
  private void jump(BitSet free, int x) {
    List<Tile> tiles = tiles(free);
    long best = misfit(tiles);
    for (int i = 0; i < JUMPS && best > 0; i++) {
      double[] before = {offsets.values[x], offsets.values[x + 1]};
      double size =
          StrictMath.pow(0.05 / Math.max(1, offsets.pixelsPerUnit(x)), random.nextDouble());
      for (int axis = 0; axis < 2; axis++) {
        offsets.values[x + axis] =
            i < JUMPS / 3 ? anywhere() : offsets.clamp(before[axis] + size * random.nextGaussian());
      }
      long misfit = misfit(tiles);
      if (misfit < best) {
        best = misfit;
      } else {
        System.arraycopy(before, 0, offsets.values, x, 2);
      }
    }
    tiles.forEach(tile -> effort += tile.effort);
  }

  /** Gauss-Newton from a random start and a random level, kept only if it ends better. */
  private void restart(BitSet free, int x) {
    List<Tile> tiles = tiles(free);
    long best = misfit(tiles);
    double[] before = offsets.values.clone();
    double share = random.nextInt(3) / 2.0;
    double step = Math.max(0.5, offsets.pixelsPerUnit(x) / 6) / (1 << random.nextInt(3));
    free.stream()
        .filter(i -> i % 2 == 0 && random.nextDouble() < share * share)
        .forEach(
            i -> {
              offsets.values[i] = share == 1 ? 0 : anywhere();
              offsets.values[i + 1] = share == 1 ? 0 : anywhere();
            });
    for (; step > FINEST; step *= 0.75) {
      new Equations(offsets, tiles, Level.of(step), free).step();
    }
    if (misfit(tiles) >= best) {
      System.arraycopy(before, 0, offsets.values, 0, before.length);
    }
    tiles.forEach(tile -> effort += 3 * tile.effort);
  }

  private double anywhere() {
    return (2 * random.nextDouble() - 1) * offsets.limit;
  }

  private int[] touching(BitSet free) {
    return Arrays.stream(triangles)
        .filter(
            t ->
                free.get(offsets.atCorner(t, 0))
                    || free.get(offsets.atCorner(t, 1))
                    || free.get(offsets.atCorner(t, 2)))
        .toArray();
  }

  private List<Tile> tiles(BitSet free) {
    return Arrays.stream(touching(free))
        .mapToObj(t -> reach[t])
        .reduce(Area::union)
        .map(
            box ->
                Tile.cover(
                    offsets,
                    observed,
                    box,
                    Arrays.stream(triangles).filter(t -> reach[t].overlaps(box)).toArray()))
        .orElse(List.of());
  }

  private static long misfit(List<Tile> tiles) {
    return tiles.stream().mapToLong(Tile::misfit).sum();
  }
}
