package io.github.doodleraster.verify.pixels;

import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.model.Observed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;

/**
 * The few pixels on which a reference is tried before its whole frame is drawn. Each is {@code y *
 * width + x}. Whichever last refuted a reference is tried first on the next.
 */
public final class SamplePixels {
  private static final int COUNT = 192;
  private static final int BLOCK = 4;
  private static final int FIRST_REFUTERS = 4;
  private static final int MOST_REFUTERS = 12;

  private final Observed observed;

  /** Pixels on the capture's edges, which are the first to change when a vertex moves. */
  private final int[] sharp;

  /** For bounds: the sharp pixels, and any that has refuted a whole frame. */
  private final List<Integer> forBounds = new ArrayList<>();

  /**
   * For exact references, which may differ in very few pixels: those that have refuted one, and at
   * first the sharpest.
   */
  private final List<Integer> refuters = new ArrayList<>();

  /** Spreads the samples evenly over those parts of a capture that are not flat. */
  public SamplePixels(Observed observed) {
    this(observed, 0, 0, observed.width(), observed.height());
  }

  /** The same within a rectangle. */
  public SamplePixels(Observed observed, int fromX, int fromY, int width, int height) {
    this.observed = observed;
    LongStream.Builder sharpest = LongStream.builder();
    for (int top = fromY; top < fromY + height; top += BLOCK) {
      for (int left = fromX; left < fromX + width; left += BLOCK) {
        sharpest.add(sharpestOfBlock(left, top));
      }
    }
    long[] blocks = sharpest.build().filter(block -> block != 0).toArray();
    long[] best = new long[Math.min(COUNT, blocks.length)];
    for (int i = 0; i < blocks.length; i++) {
      int run = (int) ((long) i * best.length / blocks.length);
      best[run] = Math.max(best[run], blocks[i]);
    }
    sharp = Arrays.stream(best).mapToInt(block -> (int) block).toArray();
    Arrays.stream(best).sorted().forEach(block -> forBounds.add(0, (int) block));
    forBounds.stream().limit(FIRST_REFUTERS).forEach(refuters::add);
  }

  /** The pixel in the low half and its rank in the high half, or 0 if the block is flat. */
  private long sharpestOfBlock(int left, int top) {
    long sharpest = 0;
    for (int y = top; y < Math.min(observed.height(), top + BLOCK); y++) {
      for (int x = left; x < Math.min(observed.width(), left + BLOCK); x++) {
        int at = y * observed.width() + x;
        int across = Math.max(contrast(x, y, x - 1, y), contrast(x, y, x + 1, y));
        int along = Math.max(contrast(x, y, x, y - 1), contrast(x, y, x, y + 1));
        // Ties are broken at random, so that both sides of a hard edge get samples.
        long rank = across + along << 8 | at * 0x9e3779b9 >>> 24;
        sharpest = across + along == 0 ? sharpest : Math.max(sharpest, rank << 32 | at);
      }
    }
    return sharpest;
  }

  private int contrast(int x, int y, int otherX, int otherY) {
    if (otherX < 0 || otherY < 0 || otherX == observed.width() || otherY == observed.height()) {
      return 0;
    }
    return Observed.levelsApart(observed.pixel(x, y), observed.pixel(otherX, otherY));
  }

  /** Whether the capture is one flat colour. */
  public boolean isBlank() {
    return sharp.length == 0;
  }

  /** The sharp pixels, in some reading of the capture. */
  public int[] sharp(Observed reading) {
    return Arrays.stream(sharp).map(at -> in(reading, at)).toArray();
  }

  /** Whether no sample is wrong in a comparison. */
  public boolean allow(Comparison comparison) {
    IntPredicate isRight = comparison.pixelTest();
    List<Integer> samples = comparison.tolerance().isExact() ? refuters : forBounds;
    return allMatch(samples, at -> isRight.test(in(comparison.observed(), at)));
  }

  /** Whether an exact reference, in some shading order, may give every sample. */
  boolean allowAnyShadingOrder(Reference reference, Observed reading) {
    int width = reading.width();
    return allMatch(
        refuters, at -> reference.gives(reading, at % width, in(reading, at) / width, true));
  }

  /** Whether the pixel that last refuted an exact reference is right in a comparison. */
  boolean latestAllows(Comparison comparison) {
    return refuters.isEmpty()
        || comparison.pixelTest().test(in(comparison.observed(), refuters.get(0)));
  }

  /**
   * How far the samples are outside some bounds, to rank wrong poses. Each counts for at most 4
   * levels.
   */
  int misses(Bounds bounds) {
    int width = observed.width();
    return forBounds.stream()
        .mapToInt(at -> Math.min(4, bounds.distance(observed, at % width, at / width)))
        .sum();
  }

  /** Whether no pixel is wrong: first the samples, then the rest. A wrong one becomes a sample. */
  public boolean fits(Comparison comparison) {
    if (!allow(comparison)) {
      return false;
    }
    int wrong = comparison.wrong(1).nextSetBit(0);
    if (wrong >= 0) {
      Integer at = in(comparison.observed(), wrong);
      for (List<Integer> samples : List.of(forBounds, refuters)) {
        samples.remove(at);
        samples.add(0, at);
      }
      refuters.subList(Math.min(refuters.size(), MOST_REFUTERS), refuters.size()).clear();
    }
    return wrong < 0;
  }

  /** A sample's place in a reading that may have the rows reversed, and the reverse. */
  private int in(Observed reading, int at) {
    int width = observed.width();
    return reading.reversed() == observed.reversed()
        ? at
        : (observed.height() - 1 - at / width) * width + at % width;
  }

  /** Whether every sample passes a test. One that does not is moved to the front. */
  public static boolean allMatch(List<Integer> samples, IntPredicate test) {
    for (int i = 0; i < samples.size(); i++) {
      if (!test.test(samples.get(i))) {
        samples.add(0, samples.remove(i));
        return false;
      }
    }
    return true;
  }
}
