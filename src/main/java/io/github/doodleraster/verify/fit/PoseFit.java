package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.fit.FittedPose.Offset;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds each vertex's offset from the picture alone. Deterministic; not for several threads. */
public final class PoseFit {
  /** The first step as a share of the noise scale; the other steps are in pixels. */
  private static final double FIRST_SHARE = 0.4;

  private static final double LEAST_FIRST_STEP = 1.2;
  private static final double LONGEST_STEP = 16;
  private static final double LAST_QUICK_STEP = 0.25;
  private static final double FIRST_FINE_STEP = 0.6;
  private static final double LAST_FINE_STEP = 0.08;

  /** Each step is this times the one before. */
  private static final double RATE = 0.7;

  /** An offset whose standard error is this or more, as a legal hash's own is, was not seen. */
  private static final double UNSEEN = 0.3;

  private final Offsets offsets;
  private final Observed observed;
  private final Area area;
  private final BitSet free;

  /** The noise scale in pixels, for the larger sprites. */
  private final double size;

  private Picture picture;
  private FittedPose quick;
  private FittedPose thorough;

  private PoseFit(Hypothesis hypothesis, Area area) {
    this.area = area;
    observed = hypothesis.observed();
    offsets = new Offsets(hypothesis.list());
    picture = new Picture(offsets, observed, area, Range.WIDE);
    free = offsets.freeVertices(picture.triangles().toArray());
    double[] sizes = free.stream().mapToDouble(offsets::pixelsPerUnit).sorted().toArray();
    size = sizes.length == 0 ? 0 : sizes[sizes.length * 3 / 4];
  }

  /** A fit to the whole picture. */
  public static PoseFit of(Hypothesis hypothesis) {
    return of(hypothesis, new Area(0, 0, hypothesis.list().width(), hypothesis.list().height()));
  }

  /** A fit to a part of the picture, at a cost that does not depend on the rest. */
  public static PoseFit of(Hypothesis hypothesis, Area area) {
    Area whole = new Area(0, 0, hypothesis.list().width(), hypothesis.list().height());
    return new PoseFit(
        hypothesis,
        whole.clip(
            area.left(),
            area.top(),
            area.left() + area.width() - 1,
            area.top() + area.height() - 1));
  }

  /** The pose to a few hundredths of the noise scale, even if the pixels are somewhat wrong. */
  public FittedPose quick() {
    if (quick == null) {
      descend(firstStep(), LAST_QUICK_STEP);
      quick = result(false);
    }
    return quick;
  }

  /** Goes on from the quick pose until every pixel is within bounds, or the effort is spent. */
  public FittedPose thorough() {
    if (thorough == null) {
      Range range = Range.around(quick());
      guess(quick.offsets(), range);
      picture = new Picture(offsets, observed, area, range);
      // Vertices beyond the legal range may have been too far off for the first descent.
      descend(range == Range.LEGAL ? FIRST_FINE_STEP : firstStep(), LAST_FINE_STEP);
      thorough = result(new LocalSearch(picture).run());
    }
    return thorough;
  }

  /** Sets the guesses, and moves there the vertices that only a twin shows. */
  private void guess(List<Offset> rough, Range range) {
    double[] twins = Twins.guesses(rough);
    for (int i = 0; i < twins.length; i++) {
      offsets.guesses[i] = Double.isNaN(twins[i]) ? range.centre() : range.clamp(twins[i]);
      if (!Double.isNaN(twins[i]) && rough.get(i / 2).error(i % 2) > Facts.VISIBLE) {
        offsets.values[i] = twins[i];
      }
    }
  }

  private double firstStep() {
    return Math.min(LONGEST_STEP, Math.max(LEAST_FIRST_STEP, FIRST_SHARE * size));
  }

  private void descend(double from, double to) {
    for (double step = from; step > to; step *= RATE) {
      new Equations(picture, picture.tiles(), Level.of(step), free).step();
    }
  }

  private FittedPose result(boolean withinBounds) {
    // Errors are judged over steps about as long as those that are to be told from none.
    Level level = Level.of(Math.min(LONGEST_STEP, Math.max(0.5, size / 12)));
    Equations equations = new Equations(picture, picture.tiles(), level, free);
    List<Offset> all = new ArrayList<>();
    for (int v = 0; v < offsets.inputs.length; v++) {
      int x = offsets.unknown(v, 0);
      all.add(
          new Offset(
              offsets.geometry.drawOfVertex(v),
              offsets.inputs[v],
              offsets.values[x],
              offsets.values[x + 1],
              error(equations, x),
              error(equations, x + 1)));
    }
    return new FittedPose(offsets.vertices(), List.copyOf(all), withinBounds);
  }

  private double error(Equations equations, int unknown) {
    double snapping = Precision.LEAST.subPixelStep() / 2 / offsets.pixelsPerUnit(unknown);
    double error = StrictMath.hypot(equations.error(unknown), snapping);
    return error < UNSEEN ? error : Double.POSITIVE_INFINITY;
  }
}
