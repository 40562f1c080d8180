package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.verify.bounds.BlendBounds.Rounding;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The least and the greatest level that each channel of each pixel may have, on a device that has
 * these vertices. Not for several threads.
 */
public final class Bounds {
  /** A frame passes only within tight bounds, and is blamed only outside the specifications'. */
  public enum Kind {
    /**
     * The specifications' allowances, but for two that have no limit: rounding errors may not add
     * up under many layers, nor a sub-texel step grow with the magnification.
     */
    TIGHT,
    /** Tight bounds for a device that has the {@link TileCacheFault} wherever softpipe does. */
    SOFTPIPE,
    /** All that the specifications allow, with or without softpipe's fault. */
    SPECIFICATION
  }

  /** A few roundings of a float, relative to its size. */
  static final double FLOAT_ERROR = 0x1p-21;

  /** In pixels. What lies farther off is clipped to a guard band first. */
  static final double FARTHEST = 0x1p16;

  private static final int TILE = 16;

  private final Vertices vertices;
  private final Geometry geometry;
  private final DrawList list;
  private final Precision precision;
  private final Kind kind;
  private final float[] wobble;
  private double snapping;
  private final float margin;
  private final LooseTriangle[] triangles;
  private final ShadingBounds[] shadings;
  private Arithmetic arithmetic = Gpu.IEEE.arithmetic();

  /** How far a sample may be from its pixel's centre, along each axis. */
  private final double sampleReach;

  /** Bounds for vertices that are known. */
  public Bounds(Vertices vertices, Precision precision, Kind kind) {
    this(vertices, precision, kind, null);
  }

  /** Bounds for vertices that may each be some pixels from where they are said to be. */
  Bounds(Vertices vertices, Precision precision, Kind kind, float[] wobble) {
    this.vertices = vertices;
    this.precision = precision;
    this.kind = kind;
    this.wobble = wobble;
    geometry = vertices.geometry();
    list = geometry.list();
    snapping = precision.subPixelStep();
    float most = 0;
    for (int i = 0; wobble != null && i < wobble.length; i++) {
      most = Math.max(most, wobble[i]);
    }
    sampleReach = list.samples() == 1 ? 0 : 0.5;
    margin = (float) (most + snapping + sampleReach + FARTHEST * FLOAT_ERROR);
    triangles = new LooseTriangle[geometry.triangleCount()];
    shadings = new ShadingBounds[list.draws().size()];
  }

  /** These bounds for a device whose fragment stages compute in some way. */
  public Bounds with(Arithmetic device) {
    Bounds bounds = new Bounds(vertices, precision, kind, wobble);
    bounds.arithmetic = device;
    return bounds;
  }

  /**
   * These bounds with a little less room for snapping. What is inside them stays inside the usual
   * ones when the vertices move by a rounding error.
   */
  public Bounds narrowed() {
    Bounds bounds = with(arithmetic);
    bounds.snapping = snapping * 31 / 32;
    return bounds;
  }

  /** Whether the bounds on each draw's fragment stage hold on every device. */
  public static boolean cover(DrawList list) {
    return list.draws().stream().allMatch(ShadingBounds::holdFor);
  }

  /** By how many levels one pixel of a capture lies outside its bounds. */
  public int distance(Observed observed, int x, int y) {
    return distance(observed, x, y, near(x, y));
  }

  /** The least and then the greatest value of a pixel, as {@code 0xAARRGGBB}. */
  public int[] range(int x, int y) {
    Box levels = levels(x, y, near(x, y));
    return new int[] {Box.pack(levels.low), Box.pack(levels.high)};
  }

  private List<LooseTriangle> near(int x, int y) {
    return Arrays.stream(vertices.trianglesNear(x, y, margin)).mapToObj(this::triangle).toList();
  }

  /**
   * Up to {@code limit} pixels, as {@code y * width + x}, that lie outside their bounds.
   *
   * @param legal a frame that is within them, or null. Pixels that equal it are not checked
   */
  public BitSet outside(Observed observed, int[] legal, int limit) {
    BitSet outside = new BitSet();
    int found = 0;
    for (int top = 0; top < list.height(); top += TILE) {
      List<List<LooseTriangle>> tiles = tiles(top);
      for (int y = top; y < Math.min(list.height(), top + TILE); y++) {
        for (int x = 0; x < list.width(); x++) {
          int at = y * list.width() + x;
          boolean known = legal != null && observed.admits(x, y, legal[at]);
          if (!known && distance(observed, x, y, tiles.get(x / TILE)) > 0) {
            outside.set(at);
            if (++found == limit) {
              return outside;
            }
          }
        }
      }
    }
    return outside;
  }

  /** The triangles that may reach each tile of a row of tiles. */
  private List<List<LooseTriangle>> tiles(int top) {
    List<List<LooseTriangle>> tiles = new ArrayList<>();
    for (int x = 0; x < list.width(); x += TILE) {
      tiles.add(new ArrayList<>());
    }
    float reach = margin + TILE / 2;
    for (int t = 0; t < triangles.length; t++) {
      if (vertices.spans(t, 1, top + TILE / 2, reach)) {
        for (int tile = 0; tile < tiles.size(); tile++) {
          if (vertices.spans(t, 0, tile * TILE + TILE / 2, reach)) {
            tiles.get(tile).add(triangle(t));
          }
        }
      }
    }
    return tiles;
  }

  private LooseTriangle triangle(int number) {
    if (triangles[number] == null) {
      triangles[number] = new LooseTriangle(vertices, number, snapping, wobble);
    }
    return triangles[number];
  }

  private int distance(Observed observed, int x, int y, List<LooseTriangle> near) {
    Box levels = levels(x, y, near);
    return observed.distance(x, y, Box.pack(levels.low), Box.pack(levels.high));
  }

  /**
   * Real devices have the standard sample positions, either way up. The specifications allow any.
   */
  private Box levels(int x, int y, List<LooseTriangle> near) {
    if (list.samples() == 1) {
      return sample(layers(x, y, 0.5, 0.5, 0, near));
    }
    BlendBounds blender = new BlendBounds(list.colorSpace(), Rounding.ANY);
    if (kind == Kind.SPECIFICATION) {
      return blender.resolve(List.of(sample(layers(x, y, 0.5, 0.5, sampleReach, near))));
    }
    Target target = new Target(list.width(), list.height(), list.colorSpace(), list.samples());
    List<Box> downward = new ArrayList<>();
    List<Box> upward = new ArrayList<>();
    for (int s = 0; s < list.samples(); s++) {
      double across = (double) target.sampleX(s) / Viewport.PIXEL;
      double along = (double) target.sampleY(s) / Viewport.PIXEL;
      downward.add(sample(layers(x, y, across, along, 0, near)));
      upward.add(sample(layers(x, y, across, 1 - along, 0, near)));
    }
    return Box.union(blender.resolve(downward), blender.resolve(upward));
  }

  private Box sample(List<Layer> layers) {
    Box levels = blend(layers, Rounding.ANY);
    if (kind != Kind.SPECIFICATION && layers.size() > BlendBounds.FREE_LAYERS) {
      BlendBounds.limitDrift(levels, rounding -> blend(layers, rounding));
    }
    return levels;
  }

  private Box blend(List<Layer> layers, Rounding rounding) {
    BlendBounds blender = new BlendBounds(list.colorSpace(), rounding);
    Box levels = blender.clear(list.clear());
    for (Layer layer : layers) {
      levels = layer.over(levels, blender);
    }
    return levels;
  }

  /**
   * What each sheet of triangles may draw at a sample, first drawn first. The sample lies so far
   * right and down in its pixel, give or take the spread.
   */
  private List<Layer> layers(
      int x, int y, double right, double down, double spread, List<LooseTriangle> near) {
    List<Layer> layers = new ArrayList<>();
    Layer layer = null;
    int sheet = -1;
    for (LooseTriangle triangle : near) {
      int doubts = triangle.doubts(x + right, y + down, spread);
      if (doubts != LooseTriangle.OUTSIDE
          && vertices.mayReach(triangle.number, x, y, (float) (triangle.slack + sampleReach))) {
        int draw = geometry.drawOf(triangle.number);
        if (geometry.sheet(triangle.number) != sheet) {
          sheet = geometry.sheet(triangle.number);
          layer = new Layer(list.draws().get(draw).blendFactors(), x + right, y + down);
          layers.add(layer);
        }
        if (shadings[draw] == null) {
          shadings[draw] =
              new ShadingBounds(list, list.draws().get(draw), precision, kind, arithmetic);
        }
        layer.add(triangle, doubts, shadings[draw].shade(triangle, x + 0.5, y + 0.5));
      }
    }
    return layers;
  }
}
