package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Viewport;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.plain.BoundTexture;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The least and the greatest level that each channel of each pixel may have, on any device that
 * keeps to the specifications and has these vertices. Not for several threads.
 */
public final class Bounds {
  /** A few roundings of a float, relative to its size. */
  static final double FLOAT_ERROR = 0x1p-21;

  /** In pixels. What lies farther off is clipped to a guard band first. */
  static final double FARTHEST = 0x1p16;

  private static final int[] UV = {Slots.U, Slots.V};
  private static final int[] COLOR = {Slots.BLUE, Slots.GREEN, Slots.RED, Slots.ALPHA};
  private static final int TILE = 16;

  private final Vertices vertices;
  private final Geometry geometry;
  private final DrawList list;
  private final Precision precision;
  private final float[] wobble;
  private final double snapping;
  private final float margin;
  private final LooseTriangle[] facets;
  private final Box clear;

  /** Bounds for vertices that are known. */
  public Bounds(Vertices vertices, Precision precision) {
    this(vertices, precision, null);
  }

  /** Bounds for vertices that may each be some pixels from where they are said to be. */
  public Bounds(Vertices vertices, Precision precision, float[] wobble) {
    this.vertices = vertices;
    this.precision = precision;
    this.wobble = wobble;
    geometry = vertices.geometry();
    list = geometry.list();
    snapping = 1.0 / (1 << precision.subPixelBits());
    float most = 0;
    for (int i = 0; wobble != null && i < wobble.length; i++) {
      most = Math.max(most, wobble[i]);
    }
    margin = (float) (most + snapping + FARTHEST * FLOAT_ERROR);
    facets = new LooseTriangle[geometry.triangleCount()];
    clear = BlendBounds.clear(list.clear());
  }

  /** Whether there are bounds on what every draw's fragment stage gives. */
  public static boolean cover(DrawList list) {
    return list.draws().stream().allMatch(draw -> draw.fragmentStage() instanceof Shading);
  }

  /** Where the vertices are said to be. */
  public Vertices vertices() {
    return vertices;
  }

  /** By how many levels one pixel of a capture lies outside its bounds. */
  public int distance(Observed observed, int x, int y) {
    List<LooseTriangle> near = new ArrayList<>();
    for (int t = 0; t < facets.length; t++) {
      if (vertices.mayReach(t, x, y, margin)) {
        near.add(facet(t));
      }
    }
    return distance(observed, x, y, near);
  }

  /**
   * Up to {@code limit} pixels, as {@code y * width + x}, that lie outside their bounds.
   *
   * @param legal a profile's frame of such vertices, which saves work, or null
   */
  public BitSet outside(Observed observed, int[] legal, int limit) {
    BitSet outside = new BitSet();
    boolean trusted =
        legal != null
            && Math.max(precision.subPixelBits(), precision.subTexelBits())
                <= Viewport.SUBPIXEL_BITS;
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

  /** The facets that may reach each tile of a row of tiles. */
  private List<List<LooseTriangle>> tiles(int top) {
    List<List<LooseTriangle>> tiles = new ArrayList<>();
    for (int x = 0; x < list.width(); x += TILE) {
      tiles.add(new ArrayList<>());
    }
    float reach = margin + TILE / 2;
    for (int t = 0; t < facets.length; t++) {
      if (vertices.spans(t, 1, top + TILE / 2, reach)) {
        for (int tile = 0; tile < tiles.size(); tile++) {
          if (vertices.spans(t, 0, tile * TILE + TILE / 2, reach)) {
            tiles.get(tile).add(facet(t));
          }
        }
      }
    }
    return tiles;
  }

  private LooseTriangle facet(int triangle) {
    if (facets[triangle] == null) {
      facets[triangle] = new LooseTriangle(vertices, triangle, snapping, wobble);
    }
    return facets[triangle];
  }

  private int distance(Observed observed, int x, int y, List<LooseTriangle> near) {
    Box levels = clear;
    List<LooseTriangle> sheet = new ArrayList<>();
    for (LooseTriangle facet : near) {
      if (facet.doubts(x + 0.5, y + 0.5) >= 0
          && vertices.mayReach(facet.triangle, x, y, (float) facet.slack)) {
        if (!sheet.isEmpty()
            && geometry.sheet(sheet.get(0).triangle) != geometry.sheet(facet.triangle)) {
          levels = draw(sheet, x + 0.5, y + 0.5, levels);
          sheet.clear();
        }
        sheet.add(facet);
      }
    }
    levels = sheet.isEmpty() ? levels : draw(sheet, x + 0.5, y + 0.5, levels);
    return observed.distance(x, y, Box.pack(levels.low), Box.pack(levels.high));
  }

  /**
   * Draws the facets of one sheet that may cover a point. Every fill rule is watertight: away from
   * the outline, the sheet covers the point whichever facet does it, and only once unless it folds.
   */
  private Box draw(List<LooseTriangle> sheet, double x, double y, Box before) {
    boolean inside = true;
    boolean unfolded = true;
    int winding = 0;
    for (LooseTriangle facet : sheet) {
      inside &= !facet.meetsOutline(facet.doubts(x, y));
      unfolded &= facet.rigid && facet.sign == sheet.get(0).sign;
      winding += facet.holds(x + 1.1e-6, y + 1.7e-6) ? facet.sign : 0; // Off any edge.
    }
    boolean once = inside && unfolded && Math.abs(winding) == 1;
    Draw draw = list.draws().get(geometry.drawOf(sheet.get(0).triangle));
    TexelBounds texels =
        new TexelBounds(
            new BoundTexture(draw.texture(), list.colorSpace()), precision.subTexelBits());
    Box undrawn = before;
    Box drawn = null;
    for (LooseTriangle facet : sheet) {
      Box texel = texels.sample(facet.attributes(UV, x, y));
      Box source = BlendBounds.shade(texel, facet.attributes(COLOR, x, y), draw.fragmentStage());
      Box under = once ? before : Box.union(undrawn, drawn);
      Box over = BlendBounds.blend(source, under, draw.blend(), list.colorSpace());
      boolean sure = facet.doubts(x, y) == 0;
      drawn = sure && !once ? over : Box.union(drawn, over);
      undrawn = sure ? null : undrawn;
    }
    return inside && winding != 0 ? drawn : Box.union(undrawn, drawn);
  }
}
