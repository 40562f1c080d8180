package io.github.doodleraster.raster.geometry;

import io.github.doodleraster.gpu.rules.Assembler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;
import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * A triangle with a corner beyond {@link TriangleStream#REACH}, which a device with no guard band
 * draws as it is. Its coverage is found here in integers of any size. Each row of samples is passed
 * on as a sliver around them, which has its own snapped positions and the triangle's other slots.
 */
final class DistantTriangle {

  private static final BigInteger PIXEL = BigInteger.valueOf(Viewport.PIXEL);

  private final Target target;
  private final boolean ownsTopEdges;
  private final float[] sliver = new float[3 * Slots.STRIDE];

  /** The corners in sub-pixels. */
  private final BigInteger[] x = new BigInteger[3];

  private final BigInteger[] y = new BigInteger[3];

  DistantTriangle(Target target, boolean ownsTopEdges) {
    this.target = target;
    this.ownsTopEdges = ownsTopEdges;
  }

  /** Passes on the rows of a triangle, unless one of its snapped positions is not finite. */
  void split(float[] v, int a, int b, int c, int triangle, Assembler.Sink sink) {
    if (load(0, v, a) && load(1, v, b) && load(2, v, c)) {
      emitRows(triangle, sink);
    }
  }

  private boolean load(int corner, float[] v, int at) {
    if (!Float.isFinite(v[at + Slots.SNAPPED_X]) || !Float.isFinite(v[at + Slots.SNAPPED_Y])) {
      return false;
    }
    System.arraycopy(v, at, sliver, corner * Slots.STRIDE, Slots.STRIDE);
    x[corner] = new BigDecimal(v[at + Slots.SNAPPED_X]).toBigInteger();
    y[corner] = new BigDecimal(v[at + Slots.SNAPPED_Y]).toBigInteger();
    return true;
  }

  private void emitRows(int triangle, Assembler.Sink sink) {
    for (int row = 0; row < target.height() * target.samples(); row++) {
      int sample = row % target.samples();
      int level = row / target.samples() * Viewport.PIXEL + target.sampleY(sample);
      BigInteger centre = BigInteger.valueOf(level);
      int start = target.width();
      int end = 0;
      for (int from = 0; from < 3; from++) {
        int to = (from + 1) % 3;
        if (isBelow(from, centre) != isBelow(to, centre)) {
          int crossing = firstPixelPast(from, to, centre, sample);
          start = Math.min(start, crossing);
          end = Math.max(end, crossing);
        }
      }
      if (start < end) {

        place(0, start, level - 1);
        place(1, start, level + 1);
        place(2, 2 * end - start, level - 1);
        sink.triangle(sliver, 0, Slots.STRIDE, 2 * Slots.STRIDE, triangle, true);
      }
    }
  }

  /** The fill rule decides for a corner that is level with the row's samples. */
  private boolean isBelow(int corner, BigInteger centre) {
    return y[corner].compareTo(centre) < (ownsTopEdges ? 0 : 1);
  }

  /** The first pixel of a row whose sample is on an edge or to its right, from 0 to the width. */
  private int firstPixelPast(int from, int to, BigInteger centre, int sample) {
    BigInteger fromFirst = x[from].subtract(BigInteger.valueOf(target.sampleX(sample)));
    BigInteger rise = y[to].subtract(y[from]);
    BigInteger scaled =
        fromFirst.multiply(rise).add(x[to].subtract(x[from]).multiply(centre.subtract(y[from])));
    BigInteger[] pixels = scaled.divideAndRemainder(rise.multiply(PIXEL));
    double roundedUp = pixels[0].doubleValue() + (pixels[1].signum() == rise.signum() ? 1 : 0);
    return (int) Math.max(0, Math.min(target.width(), roundedUp));
  }

  private void place(int corner, int column, int level) {
    sliver[corner * Slots.STRIDE + Slots.SNAPPED_X] = column * Viewport.PIXEL;
    sliver[corner * Slots.STRIDE + Slots.SNAPPED_Y] = level;
  }
}
