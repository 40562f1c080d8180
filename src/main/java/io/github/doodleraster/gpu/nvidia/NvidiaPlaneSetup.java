package io.github.doodleraster.gpu.nvidia;

import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Viewport;

/**
 * NVIDIA's planes. They depend on the snapped positions, and not on winding or vertex order. It
 * snaps the window slots itself, since a distant triangle is drawn as pieces that share those.
 */
final class NvidiaPlaneSetup extends PlaneSetup {
  /** Snapped lengths below this many pixels are exact in a float. */
  private static final float EXACT = 65_536;

  private final int[] starts = new int[3];
  private final float[] x = new float[3];
  private final float[] y = new float[3];

  /** For each vertex, the edge that faces it, and that edge's larger component. */
  private final float[] edgeX = new float[3];

  private final float[] edgeY = new float[3];
  private final float[] lengths = new float[3];
  private final int width;
  private final int height;

  /** Attribute differences are taken from the pivot to the other two vertices. */
  private int pivot;

  private int second;
  private int third;

  /** The vertex whose value is carried to the origin, and how far that is. */
  private int anchor;

  private float toOriginX;
  private float toOriginY;

  /** The gradients of the second and third vertices' barycentric weights. */
  private float secondX;

  private float secondY;
  private float thirdX;
  private float thirdY;

  NvidiaPlaneSetup(int width, int height) {
    this.width = width;
    this.height = height;
  }

  @Override
  protected void triangle(float[] v, int a, int b, int c, float[] out, int at) {
    load(0, v, a);
    load(1, v, b);
    load(2, v, c);
    findEdge(0, 1, 2);
    findEdge(1, 2, 0);
    findEdge(2, 0, 1);
    int earlier = sortsBefore(1, 0) ? 1 : 0;
    anchor = sortsBefore(2, earlier) ? 2 : earlier;
    pivot = findPivot();
    second = next(pivot);
    third = next(second);

    double inverseArea = NvidiaSetupUnit.reciprocal(doubledArea());
    secondX = Chopped.of(-edgeY[second] * inverseArea);
    secondY = Chopped.of(edgeX[second] * inverseArea);
    thirdX = Chopped.of(-edgeY[third] * inverseArea);
    thirdY = Chopped.of(edgeX[third] * inverseArea);

    int lower = isLess(y, x, 1, 0) ? 1 : 0;
    int lowest = isLess(y, x, 2, lower) ? 2 : lower;
    out[at] = origin(x[lowest], width);
    out[at + 1] = origin(y[lowest], height);
    toOriginX = minus(out[at], x[anchor]);
    toOriginY = minus(out[at + 1], y[anchor]);
  }

  @Override
  protected void plane(float[] vertices, int slot, float[] out, int at) {
    float v0 = overW(vertices, starts[pivot], slot);
    float v1 = overW(vertices, starts[second], slot);
    float v2 = overW(vertices, starts[third], slot);
    boolean finite = Double.isFinite((double) v0 + v1 + v2);
    if (v0 == v1 && v0 == v2 || !finite) {
      out[at] = 0;
      out[at + 1] = 0;
      out[at + 2] = finite ? Chopped.of(v0) : Float.NaN;
      return;
    }
    float d1 = NvidiaSetupUnit.difference(v1, v0);
    float d2 = NvidiaSetupUnit.difference(v2, v0);
    NvidiaSetupUnit.slopes(d1, secondX, secondY, d2, thirdX, thirdY, out, at);
    float atAnchor = overW(vertices, starts[anchor], slot);
    out[at + 2] = NvidiaSetupUnit.offset(atAnchor, out[at], toOriginX, out[at + 1], toOriginY);
  }

  /** Of two that tie, the one of least x and then y. If all three tie, the anchor. */
  private int findPivot() {
    if (lengths[0] == lengths[1] && lengths[1] == lengths[2]) {
      return anchor;
    }
    int better = facesMore(1, 0) ? 1 : 0;
    return facesMore(2, better) ? 2 : better;
  }

  private boolean facesMore(int p, int q) {
    return lengths[p] == lengths[q] ? isLess(x, y, p, q) : lengths[p] > lengths[q];
  }

  private void load(int vertex, float[] vertices, int at) {
    starts[vertex] = at;
    x[vertex] = snap(vertices[at + Slots.WINDOW_X]);
    y[vertex] = snap(vertices[at + Slots.WINDOW_Y]);
  }

  /** {@code (vertex + 1) % 3}, with no division. */
  private static int next(int vertex) {
    return (1 << vertex) & 3;
  }

  private static float snap(float window) {
    return Viewport.subpixels(window) / Viewport.PIXEL;
  }

  /** Both components are truncated at the larger one's last bit. */
  private void findEdge(int facing, int from, int to) {
    float dx = minus(x[to], x[from]);
    float dy = minus(y[to], y[from]);
    // Magnitudes order as their bits do, and integers compare without a branch.
    float length = Float.intBitsToFloat(Math.max(magnitudeBits(dx), magnitudeBits(dy)));
    if (length >= EXACT) {
      float unit = Math.ulp(length);
      dx = (int) (dx / unit) * unit;
      dy = (int) (dy / unit) * unit;
    }
    edgeX[facing] = dx;
    edgeY[facing] = dy;
    lengths[facing] = length;
  }

  private static int magnitudeBits(float value) {
    return Float.floatToRawIntBits(value) & Integer.MAX_VALUE;
  }

  private static float minus(float p, float q) {
    return Math.abs(p) + Math.abs(q) < EXACT ? p - q : NvidiaSetupUnit.difference(p, q);
  }

  /** The fused operations keep it exact where the two products do not fit a double. */
  private double doubledArea() {
    double x1 = (double) x[next(anchor)] - x[anchor];
    double y1 = (double) y[next(anchor)] - y[anchor];
    double x2 = (double) x[next(next(anchor))] - x[anchor];
    double y2 = (double) y[next(next(anchor))] - y[anchor];
    double product = y1 * x2;
    if (lengths[pivot] < EXACT) {
      return x1 * y2 - product;
    }
    return Math.fma(x1, y2, -product) - Math.fma(y1, x2, -product);
  }

  /** A pixel's corner, inside the frame and on a multiple of 4. */
  private static int origin(float window, int size) {
    return Math.max(0, Math.min(size - 1, (int) window)) & ~3;
  }

  private static boolean isLess(float[] major, float[] minor, int p, int q) {
    return major[p] == major[q] ? minor[p] < minor[q] : major[p] < major[q];
  }

  /** By the larger exponent of x and y, and then in Morton order of their keys, y above x. */
  private boolean sortsBefore(int p, int q) {
    long px = key(x[p]);
    long py = key(y[p]);
    long qx = key(x[q]);
    long qy = key(y[q]);
    long pExponent = Math.max(px, py) >> 24;
    long qExponent = Math.max(qx, qy) >> 24;
    if (pExponent != qExponent) {
      return pExponent < qExponent;
    }
    long inX = px ^ qx;
    long inY = py ^ qy;
    // The two comparisons ask whether the highest bit that differs is in x alone.
    return inY < inX && inY < (inX ^ inY) ? px < qx : py < qy;
  }

  /** A float's fields in the order exponent, sign, mantissa. */
  private static long key(float coordinate) {
    int bits = Float.floatToRawIntBits(coordinate);
    return ((long) ((bits >> 23) & 255) << 24) | ((bits >>> 31) << 23) | (bits & 0x7fffff);
  }
}
