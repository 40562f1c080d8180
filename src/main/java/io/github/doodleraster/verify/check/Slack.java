package io.github.doodleraster.verify.check;

import io.github.doodleraster.gpu.rules.ArrayStage;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.verify.bounds.Bounds;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * How much a comparison within bounds could have missed, from a sample of the pixels that are
 * drawn.
 *
 * @param unchecked the share whose range is so wide that it says nothing
 * @param width the mean width of the others' ranges, in levels of their widest channel
 * @param hasDoubtfulNoise whether a fragment stage hashes, and the capture may have more or less
 *     noise than it gives
 */
public record Slack(double unchecked, double width, boolean hasDoubtfulNoise) {
  private static final int PIXELS = 1024;

  /** In levels: a range that is wider is unchecked. */
  private static final int WIDE = 64;

  /** A comparison proves too little if it leaves a greater share unchecked. */
  private static final double MOST_UNCHECKED = 0.25;

  /** A range that is no wider may be rounding alone. */
  private static final int NARROW = 4;

  /** Noise that is so much too weak or too strong must show, by so many standard errors. */
  private static final double NOISE_ERROR = 0.15;

  private static final double SURE = 3.5;

  /** The slack of a comparison that passes. */
  public static Slack of(Comparison match) {
    return of(match, draw -> true);
  }

  /**
   * The same for the pixels that each fragment stage shows in, so that a backdrop does not make up
   * for one.
   */
  public static List<Slack> ofEachStage(Comparison match) {
    List<FragmentStage> stages =
        match.vertices().geometry().list().draws().stream()
            .map(Draw::fragmentStage)
            .filter(it -> !(it instanceof ArrayStage))
            .distinct()
            .toList();
    return stages.stream()
        .map(stage -> of(match, draw -> draw.fragmentStage().equals(stage)))
        .toList();
  }

  private static Slack of(Comparison match, Predicate<Draw> draws) {
    int[] frame = match.reference().render();
    DrawList list = match.vertices().geometry().list();
    List<Draw> hidden =
        list.draws().stream().map(it -> draws.test(it) ? it.withScissor(0, 0, 0, 0) : it).toList();
    int[] without = match.with(list.withDraws(hidden), match.observed()).reference().render();
    int[] drawn = IntStream.range(0, frame.length).filter(at -> frame[at] != without[at]).toArray();
    Bounds bounds = match.bounds();
    IntSummaryStatistics checked = new IntSummaryStatistics();
    int count = drawn.length == 0 ? 0 : PIXELS;
    // Of the pixels with room for noise: the reference's distance from the middle, and the
    // capture's lead over it.
    double noise = 0;
    double lead = 0;
    double squares = 0;
    int roomy = 0;
    Random random = new Random(0);
    for (int i = 0; i < count; i++) {
      int at = drawn[random.nextInt(drawn.length)];
      Bounds.Range range =
          Collections.max(bounds.ranges(at), Comparator.comparingInt(Slack::width));
      if (width(range) <= WIDE) {
        checked.accept(width(range));
      }
      if (width(range) > NARROW) {
        int expected = fromMiddle(frame[at], range);
        int more = fromMiddle(match.observed().nearest(at, frame[at]), range) - expected;
        noise += expected;
        lead += more;
        squares += more * more;
        roomy++;
      }
    }
    long unchecked = count - checked.getCount();
    double chance = SURE * Math.sqrt(squares);
    boolean isDoubtful =
        Math.abs(lead) > chance
            || chance > NOISE_ERROR * noise
            || unchecked > MOST_UNCHECKED * roomy;
    return new Slack(
        (double) unchecked / PIXELS, checked.getAverage(), bounds.isNoisy() && isDoubtful);
  }

  private static int width(Bounds.Range range) {
    return Levels.atWorst(range.low(), range.high());
  }

  /** In half levels, over the three colours. */
  private static int fromMiddle(int pixel, Bounds.Range range) {
    return IntStream.range(0, 3)
        .map(
            c ->
                Math.abs(
                    Levels.difference(pixel, range.low(), c)
                        + Levels.difference(pixel, range.high(), c)))
        .sum();
  }

  /** Whether too many pixels are unchecked for a match. */
  public boolean isTooMuch() {
    return unchecked > MOST_UNCHECKED;
  }
}
