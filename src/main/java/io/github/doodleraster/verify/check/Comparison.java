package io.github.doodleraster.verify.check;

import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.pose.Tile;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A capture held against one reference frame. A pixel is given as {@code y * width + x}.
 *
 * @param possible the vertices that the bounds are about: the reference's, or an envelope of many
 */
public record Comparison(
    Reference reference, Observed observed, Tolerance tolerance, Vertices possible) {
  /** So many pixels stand for a whole frame. */
  public static final int SUSPECTS = 4096;

  /** A frame with so few wrong pixels may have only cracks. */
  public static final int MOST_CRACKS = 8;

  /** A comparison with one pose. */
  public Comparison(Reference reference, Observed observed, Tolerance tolerance) {
    this(reference, observed, tolerance, reference.vertices());
  }

  /** This comparison with the bounds of an envelope of poses. */
  public Comparison within(Vertices envelope) {
    return new Comparison(reference, observed, tolerance, envelope);
  }

  /** The same device, evaluation and tolerance, for other draws or another reading. */
  public Comparison with(DrawList list, Observed reading) {
    return new Comparison(reference.of(list), reading, tolerance);
  }

  /** This comparison with the reference's vertices elsewhere. */
  public Comparison with(Vertices vertices) {
    return new Comparison(reference.with(reference.pose().with(vertices)), observed, tolerance);
  }

  public Comparison with(Tolerance other) {
    return new Comparison(reference, observed, other, possible);
  }

  /** A part of this comparison, as one of a small frame. It is not exact. */
  public Comparison in(Tile tile) {
    Reference part = Reference.usual(reference.pose().with(tile.zoom(vertices())));
    return new Comparison(part, observed.crop(tile.area()), tolerance);
  }

  private boolean isOfEnvelope() {
    return possible != vertices();
  }

  public Vertices vertices() {
    return reference.vertices();
  }

  /** Whether no pixel is wrong. */
  public boolean passes() {
    return wrong(1).isEmpty();
  }

  /** Every wrong pixel. Within bounds that takes some microseconds for each layer of each pixel. */
  public BitSet wrong() {
    return wrong(Integer.MAX_VALUE);
  }

  /** The first few. */
  public BitSet wrong(int limit) {
    return failing(tolerance.isExact() ? reference.frameTest(observed) : test(bounds()), limit);
  }

  /** The first few pixels that are not the reference's, and fail a test too. */
  public BitSet failing(IntPredicate isRight, int limit) {
    int[] expected = tolerance.includes(reference.gpu()) ? reference.render() : null;
    BitSet failing = new BitSet();
    for (int at = 0, found = 0; at < observed.pixels().length && found < limit; at++) {
      if ((expected == null || observed.nearest(at, expected[at]) != expected[at])
          && !isRight.test(at)) {
        failing.set(at);
        found++;
      }
    }
    return failing;
  }

  public Bounds bounds() {
    return new Bounds(possible, tolerance, reference.gpu().arithmetic());
  }

  /** Tells whether single pixels are within some form of its {@link #bounds}. */
  public IntPredicate test(Bounds bounds) {
    return at ->
        bounds.ranges(at).stream().anyMatch(it -> observed.admits(at, it.low(), it.high()));
  }

  /** Tells whether single pixels are right, without drawing the frame. */
  public IntPredicate pixelTest() {
    return tolerance.isExact() ? at -> reference.gives(observed, at) : test(bounds());
  }

  /**
   * About so many wrong pixels, the furthest from the reference first. They are looked for among
   * the {@link Suspects} and then, unless the bounds are an envelope's, everywhere.
   */
  public List<Integer> worst(int count) {
    int[] expected = reference.render();
    Comparator<Integer> furthest = Comparator.comparingInt(at -> -observed.error(at, expected));
    IntPredicate isRight = tolerance.isExact() ? reference.frameTest(observed) : pixelTest();
    Stream<Integer> suspects = IntStream.of(Suspects.of(expected, observed, SUSPECTS)).boxed();
    Set<Integer> found =
        new TreeSet<>(
            suspects.sorted(furthest).filter(at -> !isRight.test(at)).limit(count).toList());
    if (found.size() < count && !isOfEnvelope()) {
      wrong(count).stream().forEach(found::add);
    }
    return found.stream().sorted(furthest).toList();
  }

  /**
   * Whether some pixel is wrong, and they are not just a few cracks between triangles. Softpipe
   * leaves those where a pixel's centre lies on a shared edge, which is no fault of a port.
   */
  public boolean isToBlame() {
    List<Integer> worst = worst(MOST_CRACKS + 1);
    IntPredicate mayBeCrack = with(tolerance.withCracks()).pixelTest();
    return worst.size() > MOST_CRACKS || !worst.stream().allMatch(mayBeCrack::test);
  }

  /** Whether its vertices were fitted or given, and so stay whatever is drawn. */
  public boolean isMeasured() {
    return reference.pose().measured() != null;
  }

  /** How many pixels are not the reference's. */
  public long inexact() {
    return observed.differing(reference.render());
  }
}
