package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.fit.PoseFit;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Offsets;
import io.github.doodleraster.verify.pose.Pose;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;

/**
 * Tells when a picture plainly shows a listed pose, so that its pixels can be blamed although the
 * device is not known.
 */
final class Recognition {
  private static final int RANDOM_POSES = 32;

  /** The lead over random poses, in standard deviations. Luck gives the best of 100 about 3. */
  private static final double PLAINLY = 5;

  /**
   * Pixels stay wrong if a fit leaves more than one in so many of them. On a right frame it leaves
   * 1 in 50, or none.
   */
  private static final int MENDED = 8;

  private Recognition() {}

  /**
   * Whether a capture is far nearer to a frame than to its draws in random poses. A greater lead
   * needs fewer of those.
   */
  static boolean showsPose(Hypothesis intended, Reference frame) {
    Unknowns unknowns = new Unknowns(intended.withAnyHash());
    Reference quick = Reference.usual(frame.pose(), Gpu.IEEE);
    double listedError = logError(quick, intended.observed());
    double sum = 0;
    double squares = 0;
    for (int tried = 1; tried <= RANDOM_POSES && sum >= 0 && unknowns.exist(); tried++) {
      Pose random = frame.pose().at(unknowns.atRandom(tried).positions());
      double lead = logError(quick.with(random), intended.observed()) - listedError;
      sum += lead;
      squares += lead * lead;
      double mean = sum / tried;
      if (4 * tried >= RANDOM_POSES
          && mean > PLAINLY * RANDOM_POSES / tried * Math.sqrt(squares / tried - mean * mean)) {
        return true;
      }
    }
    return !unknowns.exist();
  }

  /**
   * A sine that is nearly a profile's shows its pose too, so wrong pixels count only if a fit that
   * starts from the pose leaves a good share of them.
   */
  static boolean staysWrong(Window window, Comparison listed) {
    Unknowns unknowns = new Unknowns(window.show(window.near.withAnyHash()));
    Comparison part = listed.in(window.tile);
    double[] offsets = new Offsets(unknowns, Measurement.exactly(part.vertices())).values;
    Vertices fitted = new PoseFit(unknowns, part.observed()).near(offsets, listed.tolerance());
    int enough = Comparison.MOST_CRACKS + 1 + (int) part.inexact() / MENDED;
    int left = part.with(part.vertices().at(fitted.positions())).wrong(enough).cardinality();
    return left > Comparison.MOST_CRACKS && part.wrong(MENDED * left).cardinality() < MENDED * left;
  }

  private static double logError(Reference frame, Observed observed) {
    return Chance.log2(1 + Guess.sum(Window.errors(frame, observed)));
  }
}
