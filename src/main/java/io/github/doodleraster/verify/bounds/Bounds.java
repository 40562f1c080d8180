package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.plain.BoundTexture;
import io.github.doodleraster.verify.bounds.BlendBounds.Rounding;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import java.util.ArrayList;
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
  private final double snapping;
  private final float margin;
  private final LooseTriangle[] triangles;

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
    margin = (float) (most + snapping + FARTHEST * FLOAT_ERROR);
    triangles = new LooseTriangle[geometry.triangleCount()];
  }

  /** Whether there are bounds on what every draw's fragment stage gives. */
  public static boolean cover(DrawList list) {
    return knowsStates(list)
        && list.draws().stream().allMatch(draw -> draw.fragmentStage() instanceof Shading);
  }

  /** In any other state, a pixel may be anything. */
  private static boolean knowsStates(DrawList list) {
    for (Draw draw : list.draws()) {
      if (!draw.blendFactors().equals(BlendFactors.of(draw.blend()))
          || BoundTexture.needsLod(draw.texture())
          || draw.fragmentStage() instanceof Shading shading
              && (shading.srgbOutput() || shading.premultipliedTexture())) {
        return false;
      }
    }
    return list.samples() == 1;
  }

  /** By how many levels one pixel of a capture lies outside its bounds. */
  public int distance(Observed observed, int x, int y) {
    List<LooseTriangle> near = new ArrayList<>();
    for (int t = 0; t < triangles.length; t++) {
      if (vertices.mayReach(t, x, y, margin)) {
        near.add(triangle(t));
      }
    }
    return distance(observed, x, y, near);
  }

  /**
   * Up to {@code limit} pixels, as {@code y * width + x}, that lie outside their bounds.
   *
   * @param legal a profile's frame of such vertices, or null. Pixels that equal it are not checked
   */
  public BitSet outside(Observed observed, int[] legal, int limit) {
    BitSet outside = new BitSet();
    boolean trusted = legal != null && kind != Kind.SOFTPIPE && !precision.isFinerThanProfiles();
    int found = 0;
    for (int top = 0; top < list.height(); top += TILE) {
      List<List<LooseTriangle>> tiles = tiles(top);
      for (int y = top; y < Math.min(list.height(), top + TILE); y++) {
        for (int x = 0; x < list.width(); x++) {
          int at = y * list.width() + x;
          boolean known = trusted && observed.admits(x, y, legal[at]);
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
    if (!knowsStates(list)) {
      return 0;
    }
    List<Layer> layers = layers(x, y, near);
    Box levels = blend(layers, Rounding.ANY);
    if (kind != Kind.SPECIFICATION && layers.size() > BlendBounds.FREE_LAYERS) {
      BlendBounds.limitDrift(levels, rounding -> blend(layers, rounding));
    }
    return observed.distance(x, y, Box.pack(levels.low), Box.pack(levels.high));
  }

  private Box blend(List<Layer> layers, Rounding rounding) {
    BlendBounds blender = new BlendBounds(list.colorSpace(), rounding);
    Box levels = blender.clear(list.clear());
    for (Layer layer : layers) {
      levels = layer.over(levels, blender);
    }
    return levels;
  }

  /** What each sheet of triangles may draw at a pixel, first drawn first. */
  private List<Layer> layers(int x, int y, List<LooseTriangle> near) {
    List<Layer> layers = new ArrayList<>();
    Layer layer = null;
    int sheet = -1;
    for (LooseTriangle triangle : near) {
      if (triangle.doubts(x + 0.5, y + 0.5) != LooseTriangle.OUTSIDE
          && vertices.mayReach(triangle.number, x, y, (float) triangle.slack)) {
        Draw draw = list.draws().get(geometry.drawOf(triangle.number));
        if (geometry.sheet(triangle.number) != sheet) {
          sheet = geometry.sheet(triangle.number);
          layer = new Layer(draw.blend(), x + 0.5, y + 0.5);
          layers.add(layer);
        }
        layer.add(triangle, shade(draw, triangle, x + 0.5, y + 0.5));
      }
    }
    return layers;
  }

  /** The range of the fragment stage's output. A stage of a user's own may give anything. */
  private Box shade(Draw draw, LooseTriangle triangle, double x, double y) {
    if (!(draw.fragmentStage() instanceof Shading shading)) {
      return Box.anyColor();
    }
    BoundTexture texture = new BoundTexture(draw.texture(), list.colorSpace());
    Box shaded =
        new TexelBounds(texture, precision, kind).sample(triangle.uv(x, y), triangle.slack);
    Box color = triangle.color(x, y);
    float[] light = {shading.light().b(), shading.light().g(), shading.light().r()};
    shaded.scale(Box.ALPHA, color.low[Box.ALPHA], color.high[Box.ALPHA]);
    for (int c = 0; c < 3; c++) {
      shaded.scale(c, color.low[c], color.high[c]);
      shaded.scale(c, light[c], light[c]);
      if (shading.premultiplies()) {
        shaded.scale(c, shaded.low[Box.ALPHA], shaded.high[Box.ALPHA]);
      }
      shaded.clamp(c, 0, 1);
    }
    shaded.clamp(Box.ALPHA, 0, 1);
    return shaded;
  }
}
