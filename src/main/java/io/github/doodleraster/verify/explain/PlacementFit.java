package io.github.doodleraster.verify.explain;

import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.verify.fit.LeastSquares;
import io.github.doodleraster.verify.fit.Step;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Measures the {@link Placement} of some draws, by Gauss-Newton from coarse to fine. Only shifts
 * are drawn for the slopes: a stretch or a turn is a shift that grows with the distance from the
 * pivot.
 */
final class PlacementFit {
  /** In pixels: the first step, and the last. Each is taken up to so many times. */
  private static final double COARSEST = 8;

  private static final double FINEST = 0.1;
  private static final int REPEATS = 3;

  private final Guess start;
  private final Set<Integer> draws;

  /** The placement that the start has for these draws, or null. */
  private final Change known;

  /** The pixels of the frame that the draws cover with no wobble. */
  private final Area box;

  private final float[] pivot;

  /** A fit for some draws of a guess's window, or for the whole frame if they are null. */
  PlacementFit(Guess start, Set<Integer> draws) {
    this.start = start;
    this.draws = draws;
    known =
        start.changes().stream()
            .filter(it -> it.value() instanceof Placement && Objects.equals(it.draws(), draws))
            .findFirst()
            .orElse(null);
    Hypothesis near = start.window().near;
    if (draws == null) {
      box = Area.of(near.list());
      pivot = centre();
    } else {
      Vertices still = still(near);
      box = still.box(IntStream.range(0, still.count()).toArray(), 0);
      // A port would turn them about the first one's origin, unless that is far away.
      Mesh point = Mesh.of(new float[3], new float[2], new int[0]);
      Vertices origins = still(near.with(draw -> true, sprite -> sprite.withMesh(point)));
      pivot =
          origins.box(new int[] {0}, 0).overlaps(box)
              ? new float[] {origins.picture(0, 0), origins.picture(0, 1)}
              : centre();
    }
  }

  private float[] centre() {
    return new float[] {box.left() + box.width() / 2f, box.top() + box.height() / 2f};
  }

  private Vertices still(Hypothesis all) {
    int[] some =
        IntStream.range(0, all.draws().length)
            .filter(i -> draws.contains(all.draws()[i]))
            .toArray();
    return Evaluation.IEEE.run(new Geometry(all.only(some).with(List.of(Change.still())).list()));
  }

  /** The guess with the draws placed nearer to the capture's, if that makes progress. */
  Optional<Guess> run() {
    double goal = start.error() * (1 - Guess.PROGRESS);
    float[] numbers = known == null ? new float[5] : ((Placement) known.value()).numbers();
    Guess best = start;
    for (double pixels = known == null ? COARSEST : 1; pixels > FINEST; pixels /= 2) {
      boolean gains = true;
      for (int i = 0; i < REPEATS && gains; i++) {
        float[] next = step(best, numbers, (float) pixels);
        Guess moved = placed(next);
        gains = moved.isBetterThan(best);
        if (moved.error() < best.error()) {
          numbers = next;
          best = moved;
        }
      }
      if (pixels < 1 && best.error() >= goal) {
        return Optional.empty();
      }
    }
    return Optional.of(Parameters.inFewDigits(start, this::placed, numbers));
  }

  private Guess placed(float[] numbers) {
    List<Change> others = Change.without(start.changes(), known);
    Placement by = Placement.of(numbers, pivot[0], pivot[1]);
    boolean isNone = Arrays.equals(by.numbers(), new float[5]);
    return start.with(isNone ? others : Change.join(others, Change.moved(by).on(draws)));
  }

  /** The numbers after one step, whose slopes are taken over so many pixels each way. */
  private float[] step(Guess now, float[] numbers, float pixels) {
    Step blur = Step.of(pixels);
    float[][] slopes = new float[numbers.length][];
    for (int axis = 0; axis < 2; axis++) {
      float[] ahead = numbers.clone();
      float[] behind = numbers.clone();
      ahead[axis] += pixels;
      behind[axis] -= pixels;
      slopes[axis] = placed(ahead).minus(placed(behind), blur);
    }
    // One step of a stretch or a turn moves a point this far from the pivot as one of a shift does.
    float radius = Math.max(2 * pixels, Math.max(box.width(), box.height()) / 2f);
    Area window = start.window().tile.area();
    int columns = blur.cells(window.width());
    for (int i = 2; i < slopes.length; i++) {
      slopes[i] = new float[slopes[0].length];
    }
    for (int at = 0; at < slopes[0].length; at++) {
      int cell = at / 4;
      float x = window.left() + (cell % columns + 0.5f) * blur.cell() - pivot[0] - numbers[0];
      float y = window.top() + (cell / columns + 0.5f) * blur.cell() - pivot[1] - numbers[1];
      slopes[2][at] = slopes[0][at] * x / radius;
      slopes[3][at] = slopes[1][at] * y / radius;
      slopes[4][at] = (slopes[0][at] * y - slopes[1][at] * x) / radius;
    }
    double share = pixels / radius;
    double[] sizes = {pixels, pixels, 100 * share, 100 * share, Math.toDegrees(share)};
    double[] steps = LeastSquares.solve(slopes, now.residual(blur));
    float[] next = numbers.clone();
    for (int i = 0; i < next.length; i++) {
      next[i] += (float) (2 * sizes[i] * steps[i]);
    }
    return next;
  }
}
