package io.github.doodleraster.verify.explain;

import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.fit.PoseFit;
import io.github.doodleraster.verify.pose.Envelope;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Offsets;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.stream.IntStream;

/**
 * Tells when a picture plainly shows a listed pose, so that its pixels can be blamed although the
 * device is not known.
 */
final class Recognition {
  private static final int RANDOM_POSES = 32;

  /** The lead over random poses, in standard deviations. Luck gives the best of 100 about 3. */
  private static final double PLAINLY = 5;

  /** A fit must leave one wrong pixel in so many. On right frames it leaves 1 in 50, or none. */
  private static final int MENDED = 8;

  private Recognition() {}

  /**
   * Whether a window is far nearer to a pose than to random ones, and yet has wrong pixels. A sine
   * that is nearly a profile's gives such a picture too, so they count only if a fit that starts
   * from the pose leaves a good share of them.
   */
  static boolean blames(Window window, Comparison listed) {
    Unknowns unknowns = new Unknowns(window.show(window.near.withAnyHash()));
    Comparison part = listed.in(window.tile);
    double listedError = logError(part);
    double sum = 0;
    double squares = 0;
    for (int seed = 0; seed < RANDOM_POSES; seed++) {
      Vertices random =
          Evaluation.IEEE.withSineError(Envelope.ANY_SINE, seed).run(unknowns.geometry());
      double lead = logError(part.with(random)) - listedError;
      sum += lead;
      squares += lead * lead;
    }
    double mean = sum / RANDOM_POSES;

    if (!(mean > PLAINLY * Math.sqrt(squares / RANDOM_POSES - mean * mean))) {
      return false;
    }
    double[] offsets = new Offsets(unknowns, Measurement.exactly(part.vertices())).values;
    int left = new PoseFit(unknowns, part.observed()).wrongNear(offsets, listed.tolerance());

    return left > Comparison.MOST_CRACKS && part.wrong(MENDED * left).cardinality() < MENDED * left;
  }

  private static double logError(Comparison comparison) {
    int[] frame = comparison.reference().render();
    IntStream errors =
        IntStream.range(0, frame.length).map(at -> comparison.observed().error(at, frame));
    return Chance.log2(1.0 + errors.asLongStream().sum());
  }
}
