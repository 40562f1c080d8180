package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.plain.BoundTexture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The range of what any fragment stage gives, found by running it on the ends of its inputs'
 * ranges. That holds a stage that is smooth over so small a range. It need not hold one that hashes
 * its inputs, so only the boil is blamed for leaving these bounds.
 */
final class StageBounds implements Fragment {

  /** A sample's place may depend on an earlier sample, whose range is known a pass later. */
  private static final int MOST_PASSES = 3;

  /** The nth call of {@code sample}: where it has been made, and what it may give. */
  private static final class Sample {
    final Box places = new Box();
    TextureBounds texture;
    Box colors;
  }

  private final Draw draw;
  private final float time;
  private final Arithmetic arithmetic;
  private final Function<BoundTexture, TextureBounds> boundsOf;
  private final TextureBounds own;
  private final Map<Texture, TextureBounds> others = new HashMap<>();

  // The pixel in hand, and the run in hand.
  private final List<Sample> samples = new ArrayList<>();
  private LooseTriangle triangle;
  private double centreX;
  private double centreY;
  private Box color;
  private boolean mayDiscard;
  private float runU;
  private float runV;
  private int calls;

  /**
   * The one input that is at an end of its range in this run, or null; the rest are in the middle.
   */
  private Box nudged;

  private boolean allNudged;
  private int channel;
  private boolean isHigh;

  StageBounds(
      Draw draw,
      DrawList list,
      Arithmetic arithmetic,
      Function<BoundTexture, TextureBounds> boundsOf) {
    this.draw = draw;
    this.arithmetic = arithmetic;
    this.boundsOf = boundsOf;
    time = list.time();
    own = boundsOf.apply(new BoundTexture(draw.texture(), list.colorSpace()));
  }

  /** What the stage may give at a pixel's centre. */
  Shaded shade(LooseTriangle over, Box uv, double x, double y) {
    triangle = over;
    centreX = x;
    centreY = y;
    color = over.color(x, y);
    mayDiscard = false;
    samples.clear();

    runCorners(uv);
    Box result = null;
    for (int pass = 0; pass < Math.max(1, Math.min(MOST_PASSES, samples.size())); pass++) {
      samples.forEach(sample -> sample.colors = colorsOf(sample));
      result = widened(runCorners(uv));
    }
    return new Shaded(result == null ? List.of() : List.of(result), mayDiscard);
  }

  /**
   * The results at the corners of the uv's range, and lastly in its middle; null if all discard.
   */
  private Box runCorners(Box uv) {
    Box results = null;
    for (int i = 0; i <= 4; i++) {
      runU = (float) (i == 4 ? uv.middle(0) : uv.end(0, i % 2 == 1));
      runV = (float) (i == 4 ? uv.middle(1) : uv.end(1, i >= 2));
      results = Box.union(results, run());
    }
    return results;
  }

  /** Adds up how far each channel of the colour and of each sample can move the result. */
  private Box widened(Box corners) {
    Box results = corners;
    Box middle = run();
    double[] reach = new double[4];
    for (Box input :
        Stream.concat(Stream.of(color), samples.stream().map(sample -> sample.colors)).toList()) {
      nudged = input;
      for (channel = 0; channel < 4; channel++) {
        Box ends = middle;
        for (int end = 0;
            end < 2 && input.high[channel] - input.low[channel] > Tolerance.STAGE_ERROR / 4;
            end++) {
          isHigh = end == 1;
          ends = Box.union(ends, run());
        }
        results = middle == null ? Box.union(results, ends) : results;
        for (int c = 0; c < 4 && middle != null; c++) {
          reach[c] += Math.max(ends.high[c] - middle.high[c], middle.low[c] - ends.low[c]);
        }
      }
    }
    nudged = null;
    for (int c = 0; c < 4 && results != null; c++) {
      results.widen(
          c, results.high[c] == 0 && reach[c] == 0 ? 0 : reach[c] + Tolerance.STAGE_ERROR);
      results.clamp(c, 0, 1);
    }
    return Box.union(results, Box.union(runAtEnds(false), runAtEnds(true)));
  }

  /** With every input at one end. A product, such as colour times alpha, outruns the sum there. */
  private Box runAtEnds(boolean high) {
    allNudged = true;
    isHigh = high;
    Box result = run();
    allNudged = false;
    for (int c = 0; c < 4 && result != null; c++) {
      result.widen(c, result.high[c] == 0 ? 0 : Tolerance.STAGE_ERROR);
      result.clamp(c, 0, 1);
    }
    return result;
  }

  /** One result, or null for a discard. */
  private Box run() {
    calls = 0;
    Rgba result = draw.fragmentStage().shade(this, arithmetic);
    if (result == discard()) {
      mayDiscard = true;
      return null;
    }
    Box point = new Box();
    float[] channels = {result.b(), result.g(), result.r(), result.a()};
    for (int c = 0; c < 4; c++) {
      point.add(c, channels[c] > 0 ? Math.min(1, channels[c]) : 0);
    }
    return point;
  }

  private Box colorsOf(Sample sample) {
    return Box.hull(
        sample.texture.sample(sample.places, () -> triangle.uvSlopes(centreX, centreY)));
  }

  private Rgba sample(TextureBounds texture, float u, float v) {
    if (calls == samples.size()) {
      samples.add(new Sample());
    }
    Sample sample = samples.get(calls++);
    sample.texture = texture;
    sample.places.add(0, u);
    sample.places.add(1, v);
    sample.colors = sample.colors == null ? colorsOf(sample) : sample.colors;
    return valueOf(sample.colors);
  }

  @Override
  public Rgba sample(float u, float v) {
    return sample(own, u, v);
  }

  @Override
  public Rgba sample(Texture texture, float u, float v) {
    return sample(
        others.computeIfAbsent(
            texture,
            t ->
                boundsOf.apply(
                    new BoundTexture(
                        t.withMipmaps(false).withFilter(t.filter()), ColorSpace.GAMMA))),
        u,
        v);
  }

  private Rgba valueOf(Box input) {
    float[] values = new float[4];
    for (int c = 0; c < 4; c++) {
      boolean atEnd = allNudged || input == nudged && c == channel;
      values[c] = (float) (atEnd ? input.end(c, isHigh) : input.middle(c));
    }
    return Rgba.of(values[2], values[1], values[0], values[Box.ALPHA]);
  }

  @Override
  public Rgba color() {
    return valueOf(color);
  }

  @Override
  public int x() {
    return (int) centreX;
  }

  @Override
  public int y() {
    return (int) centreY;
  }

  @Override
  public float u() {
    return runU;
  }

  @Override
  public float v() {
    return runV;
  }

  @Override
  public float time() {
    return time;
  }
}
