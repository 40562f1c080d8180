package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Cull;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.verify.bounds.BlendBounds.Rounding;
import io.github.doodleraster.verify.pose.Area;
import io.github.doodleraster.verify.pose.Envelope;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Interrupts;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The values that each pixel may have, on a device that has some vertices. A pixel is given as
 * {@code y * width + x}. Not for several threads.
 */
public final class Bounds {
  /** The least and the greatest level of each channel, as {@code 0xAARRGGBB}. */
  public record Range(int low, int high) {}

  /** In pixels. What lies farther off is clipped to a guard band first. */
  static final double FARTHEST = 0x1p16;

  /** The side of the squares of pixels that share a list of triangles. */
  private static final int SQUARE = 8;

  private final Vertices vertices;
  private final Geometry geometry;
  private final DrawList list;
  private final Tolerance tolerance;
  private final Arithmetic arithmetic;
  private final double snapping;
  private final float margin;

  private final StageBounds[] stages;
  private final Map<Area, int[]> byBand = new HashMap<>();
  private final Map<Area, List<LooseTriangle>> bySquare = new HashMap<>();

  private boolean isNoisy;

  /** How far a sample may be from its pixel's centre, along each axis. */
  private final double sampleReach;

  /** The bounds for a device whose shaders compute in some way. */
  public Bounds(Vertices vertices, Tolerance tolerance, Arithmetic arithmetic) {
    this(vertices, tolerance, arithmetic, tolerance.subPixelStep());
  }

  private Bounds(Vertices vertices, Tolerance tolerance, Arithmetic arithmetic, double snapping) {
    this.vertices = vertices;
    this.tolerance = tolerance;
    this.arithmetic = arithmetic;
    this.snapping = snapping;
    geometry = vertices.geometry();
    list = geometry.list();
    sampleReach = list.samples() == 1 ? 0 : 0.5;
    margin =
        (float)
            (vertices.greatestReach() + snapping + sampleReach + FARTHEST * Tolerance.FLOAT_ERROR);

    stages = new StageBounds[list.draws().size()];
  }

  /**
   * These bounds with a little less room for snapping. What is inside them stays inside the usual
   * ones when the vertices move by a rounding error.
   */
  public Bounds narrowed() {
    return new Bounds(vertices, tolerance, arithmetic, snapping * 31 / 32);
  }

  /**
   * The bounds of a render target. Those that can pass are for one pose of it, and the others for
   * all.
   */
  static Bounds of(DrawList pass, Tolerance tolerance, Arithmetic arithmetic) {
    Vertices own = Evaluation.of(arithmetic).run(new Geometry(pass));
    float[] anywhere = new float[own.count()];
    Arrays.fill(anywhere, (float) FARTHEST);
    Vertices possible =
        tolerance.allowsMatch()
            ? own
            : Envelope.of(new Unknowns(pass)).orElse(own.withReach(anywhere));
    return new Bounds(possible, tolerance, arithmetic);
  }

  /** Whether any pixel so far was shaded with a hash whose value is the device's own. */
  public boolean isNoisy() {
    return isNoisy;
  }

  /**
   * The ranges of which a pixel must lie in one. Between a red texel and a green one there are two,
   * since one range around both would let yellow pass.
   */
  public List<Range> ranges(int at) {
    return levels(at).stream().map(Box::toRange).toList();
  }

  /** The least range that holds all of a pixel's. */
  public Range hull(int at) {
    return Box.hull(levels(at)).toRange();
  }

  private List<LooseTriangle> trianglesNear(Area square) {
    Area band = new Area(0, square.top(), list.width(), SQUARE);
    return IntStream.of(byBand.computeIfAbsent(band, it -> vertices.trianglesNear(it, margin)))
        .filter(triangle -> vertices.mayReach(triangle, square, margin))
        .mapToObj(triangle -> new LooseTriangle(vertices, triangle, snapping))
        .toList();
  }

  private List<Box> levels(int at) {
    Interrupts.check();
    Area pixel = Area.of(list).pixel(at);
    if (list.samples() == 1) {
      return sample(pixel, 0.5, 0.5, 0);
    }
    BlendBounds blender = new BlendBounds(list.colorSpace(), Rounding.ANY);
    if (tolerance.allowsAnySamplePositions()) {
      return List.of(blender.resolve(List.of(Box.hull(sample(pixel, 0.5, 0.5, sampleReach)))));
    }
    Target target = new Target(list.width(), list.height(), list.colorSpace(), list.samples());
    List<Box> downward = new ArrayList<>();
    List<Box> upward = new ArrayList<>();
    for (int s = 0; s < list.samples(); s++) {
      double across = (double) target.sampleX(s) / Viewport.PIXEL;
      double along = (double) target.sampleY(s) / Viewport.PIXEL;
      downward.add(Box.hull(sample(pixel, across, along, 0)));
      upward.add(Box.hull(sample(pixel, across, 1 - along, 0)));
    }
    return List.of(blender.resolve(downward), blender.resolve(upward));
  }

  /** The levels of a sample that lies so far right and down in its pixel, give or take a spread. */
  private List<Box> sample(Area pixel, double right, double down, double spread) {
    List<Layer> layers = layers(pixel, pixel.left() + right, pixel.top() + down, spread);
    List<Box> levels = blend(layers, Rounding.ANY);
    if (layers.size() > tolerance.freeLayers()) { // Then they stay near to what real blenders give.
      List<Box> real = new ArrayList<>();
      Rounding.REAL.forEach(rounding -> real.addAll(blend(layers, rounding)));
      Box limit = Box.hull(real);
      for (int c = 0; c < 4; c++) {
        limit.widenToWhole(
            c, tolerance.freeLayers() * (Tolerance.CONVERSION_LEVELS + Tolerance.BLEND_LEVELS));
        for (Box one : levels) {
          one.clamp(c, limit.low[c], limit.high[c]);
        }
      }
    }
    return levels;
  }

  private List<Box> blend(List<Layer> layers, Rounding rounding) {
    BlendBounds blender = new BlendBounds(list.colorSpace(), rounding);
    List<Box> levels = List.of(blender.clear(list.clear()));
    for (Layer layer : layers) {
      levels = layer.over(levels, blender);
    }
    return levels;
  }

  /** What each sheet of triangles may draw at a sample, first drawn first. */
  private List<Layer> layers(Area pixel, double x, double y, double spread) {
    Area square =
        new Area(pixel.left() / SQUARE * SQUARE, pixel.top() / SQUARE * SQUARE, SQUARE, SQUARE);
    List<Layer> layers = new ArrayList<>();
    int sheet = -1;
    for (LooseTriangle triangle : bySquare.computeIfAbsent(square, this::trianglesNear)) {
      int doubts = triangle.doubts(x, y, spread);
      if (doubts == LooseTriangle.OUTSIDE
          || !vertices.mayReach(triangle.number, pixel, (float) (triangle.slack + sampleReach))) {
        continue;
      }
      int number = geometry.drawOf(triangle.number);
      Draw draw = list.draws().get(number);
      int row = list.height() - pixel.bottom();
      boolean isCut = !draw.scissor().contains(pixel.left(), row);
      if (isCut && !mayLeak(draw.scissor(), pixel.left(), row)) {
        continue;
      }
      if (geometry.sheet(triangle.number) != sheet) {
        sheet = geometry.sheet(triangle.number);
        layers.add(new Layer(draw.blendFactors(), x, y, tolerance.isWatertight()));
      }
      Shaded shaded = shade(triangle, number, pixel);
      layers
          .get(layers.size() - 1)
          .add(triangle, doubts, isCut ? shaded.or(Shaded.NOTHING) : shaded);
    }
    return layers;
  }

  /** With four samples, llvmpipe draws up to half a pixel left of a scissor and below it. */
  private boolean mayLeak(Scissor scissor, int column, int row) {
    return list.samples() > 1
        && IntStream.range(1, 4).anyMatch(i -> scissor.contains(column + i % 2, row + i / 2));
  }

  /** A triangle that is culled is as good as one that is discarded. */
  private Shaded shade(LooseTriangle triangle, int number, Area pixel) {
    Draw draw = list.draws().get(number);
    if (triangle.keepsWinding && draw.cull() == (triangle.sign > 0 ? Cull.BACK : Cull.FRONT)) {
      return Shaded.NOTHING;
    }
    if (stages[number] == null) {
      stages[number] = new StageBounds(draw, vertices, tolerance, arithmetic);
    }
    Shaded shaded = stages[number].shade(triangle, pixel.left() + 0.5, pixel.top() + 0.5);
    isNoisy |= shaded.isNoisy();
    return triangle.keepsWinding || draw.cull() == Cull.NONE ? shaded : shaded.or(Shaded.NOTHING);
  }
}
