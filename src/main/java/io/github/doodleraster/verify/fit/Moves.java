package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.pose.Area;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;

/**
 * Ways to move a vertex for the sake of one wrong pixel. A move is kept only if it lessens the
 * misfit of all that it changes. Vertices go by their x unknowns.
 */
final class Moves {
  private static final int JUMPS = 12;

  /** One jump in so many starts from the vertex's guess, not from its place. */
  private static final int GUESS_EVERY = 6;

  /** In pixels: half of the coarsest legal snapping, which bounds allow for. */
  private static final double SHORTEST_JUMP = 1.0 / 32;

  /** A restart's steps shrink by this, from a share of the noise scale down to so many pixels. */
  private static final double RATE = 0.75;

  private static final double COARSEST_SHARE = 1.0 / 6;
  private static final double FINEST = 0.1;

  private final Picture picture;
  private final Variables variables;
  private final Patches patches;
  private final Random random;

  Moves(Picture picture, Patches patches, Random random) {
    this.picture = picture;
    variables = picture.variables;
    this.patches = patches;
    this.random = random;
  }

  /**
   * Random moves of every length, which need no derivative and so cross nearest filtering's steps.
   * Returns whether any of them, kept or not, made the pixel better.
   */
  boolean jump(int x, Region pixel) {
    List<Region> changed = patches.covering(picture.reach(only(x)), pixel.area);
    double shortest = SHORTEST_JUMP / Math.max(1, variables.pixelsPerUnit(x));
    long misfit = pixel.misfit();
    boolean helps = false;
    for (int i = 0; i < JUMPS && misfit > 0; i++) {
      double[] before = {variables.values[x], variables.values[x + 1]};
      double length = StrictMath.pow(shortest, random.nextDouble());
      double[] from = i % GUESS_EVERY == 0 ? variables.guesses : variables.values;
      place(x, unknown -> picture.range.clamp(from[unknown] + length * random.nextGaussian()));
      long after = pixel.misfit();
      helps |= after < misfit;
      if (after < misfit && patches.accept(changed)) {
        misfit = after;
      } else {
        System.arraycopy(before, 0, variables.values, x, 2);
      }
    }
    return helps;
  }

  /**
   * Gauss-Newton for a vertex and its neighbours, from another start and a random length of step.
   */
  void restart(int x, Region pixel) {
    BitSet vertices = variables.freeVertices(picture.touching(only(x)));
    Area box = picture.reach(vertices);
    List<Region> changed = patches.covering(box, pixel.area);
    List<Region> regions = picture.regions(box);
    double[] before = variables.values.clone();
    switch (random.nextInt(3)) {
      case 0 -> vertices.stream().forEach(v -> place(v, i -> variables.guesses[i]));
      case 1 ->
          vertices.stream()
              .filter(v -> random.nextInt(4) == 0)
              .forEach(v -> place(v, i -> picture.range.anywhere(random)));
      default -> {} // From where they are.
    }
    double share = COARSEST_SHARE * variables.pixelsPerUnit(x);
    double coarsest = Math.max(0.5, Math.min(PoseFit.LONGEST_STEP, share));
    for (double step = coarsest / (1 << random.nextInt(3)); step > FINEST; step *= RATE) {
      new Equations(picture, regions, Step.of(step), vertices).solve();
    }
    if (!patches.accept(changed)) {
      System.arraycopy(before, 0, variables.values, 0, before.length);
    }
  }

  private void place(int x, IntToDoubleFunction value) {
    variables.values[x] = value.applyAsDouble(x);
    variables.values[x + 1] = value.applyAsDouble(x + 1);
  }

  private static BitSet only(int x) {
    BitSet one = new BitSet();
    one.set(x);
    return one;
  }
}
