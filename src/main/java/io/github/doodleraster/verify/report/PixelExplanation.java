package io.github.doodleraster.verify.report;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.BlendFactors;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler.Footprint;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.TexelSource;
import io.github.doodleraster.gpu.rules.Viewport;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.plain.Hit;
import io.github.doodleraster.raster.plain.Invocation;
import io.github.doodleraster.raster.plain.PlainRasterizer;
import io.github.doodleraster.raster.plain.Triangle;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Tells how the reference arrives at one pixel, by following the plain rasterizer. */
public final class PixelExplanation {
  private final DrawList list;
  private final Profile profile;
  private final PlainRasterizer rasterizer;
  private final StringBuilder text = new StringBuilder();

  private PixelExplanation(DrawList list, Gpu gpu) {
    this.list = list;
    this.profile = Profile.of(gpu);
    this.rasterizer = PlainRasterizer.of(list, gpu);
  }

  /** How a comparison's reference arrives at a pixel, and what was captured there. */
  public static String of(Comparison comparison, int x, int y) {
    Reference reference = comparison.reference();
    Require.between("the pixel's y", y, 0, comparison.observed().height() - 1);
    String drawn = of(reference.drawList(), reference.gpu(), x, reference.row(y));
    String turned =
        "Window y grows downward, so the frame is drawn upside down and row %s is row %s.\n";
    int at = y * comparison.observed().width() + x;
    String captured = Pictures.bytes(comparison.observed().nearest(at, reference.render()[at]));
    return (reference.downward() ? turned.formatted(y, reference.row(y)) : "")
        + drawn
        + "  captured   "
        + captured
        + "\n";
  }

  /** The triangles, uvs, texels, weights and blends of a pixel, counted from the top left. */
  static String of(DrawList list, Gpu gpu, int x, int y) {
    Require.between("the pixel's x", x, 0, list.width() - 1);
    Require.between("the pixel's y", y, 0, list.height() - 1);
    return new PixelExplanation(list, gpu).explain(x, y);
  }

  private String explain(int x, int y) {
    text.append("Pixel (" + x + ", " + y + ") on " + profile + ", from the top left, as RGBA:\n");
    int[] samples = new int[list.samples()];
    Arrays.fill(samples, rasterizer.clear());
    line("clear", Pictures.bytes(samples[0]));
    List<Hit> hits = rasterizer.hits(x, y);
    for (Hit hit : hits) {
      Draw draw = list.draws().get(hit.triangle().draw());
      triangle(hit.triangle(), draw);
      List<Runnable> sampled = new ArrayList<>();
      Invocation fragment = rasterizer.fragment();
      fragment.listener =
          (texture, u, v, lod, color) -> sampled.add(() -> sample(texture, u, v, lod, color));
      Rgba shaded = rasterizer.shade(hit);
      line("  uv", fragment.u() + " " + fragment.v());
      line("  colour", floats(fragment.color()));
      sampled.forEach(Runnable::run);
      line("  shaded", shaded == null ? "discarded" : floats(shaded));
      for (int s = 0; s < samples.length && shaded != null; s++) {
        if (hit.covers(s)) {
          String which = samples.length > 1 ? " in sample " + s : "";
          String over = ", over " + Pictures.bytes(samples[s]) + which;
          samples[s] = rasterizer.blend(hit, shaded, samples[s]);
          line("  blended", Pictures.bytes(samples[s]) + "  (" + blending(draw) + over + ")");
        }
      }
    }
    String uncovered = samples.length > 1 ? "any of its samples" : "its centre";
    String why = hits.isEmpty() ? "  (no triangle covers " + uncovered + ")" : "";
    line("result", Pictures.bytes(rasterizer.resolve(samples, 0)) + why);
    return text.toString();
  }

  private void triangle(Triangle triangle, Draw draw) {
    int first = 3 * triangle.index();
    int[] vertices = Arrays.copyOfRange(draw.mesh().indices(), first, first + 3);
    text.append("  draw " + triangle.draw() + ", triangle " + triangle.index());
    text.append(", vertices " + Arrays.toString(vertices));
    text.append(triangle.clipped() ? ", clipped\n" : "\n");
    List<String> corners = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      double x = triangle.corner(i, Slots.SNAPPED_X) / (double) Viewport.PIXEL;
      double up = triangle.corner(i, Slots.SNAPPED_Y) / (double) Viewport.PIXEL;
      corners.add(String.format(Locale.ROOT, "(%.3f, %.3f)", x, list.height() - up));
    }
    line("  corners", String.join(" ", corners));
  }

  private void sample(MipChain chain, float u, float v, float lod, Rgba sampled) {
    if (lod > 0) {
      line("  sampled", floats(sampled) + "  (minified, at level of detail " + lod + ")");
      return;
    }
    TexelSource texture = chain.magnified();
    Footprint across = profile.sampler().footprint(texture, true, u);
    Footprint along = profile.sampler().footprint(texture, false, v);
    boolean nearest = texture.filter() == Filter.NEAREST;
    for (int corner = 0; corner < (nearest ? 1 : 4); corner++) {
      boolean right = corner % 2 == 1;
      boolean up = corner / 2 == 1;
      int column = right ? across.second() : across.first();
      int row = up ? along.second() : along.first();
      float weight =
          (right ? across.fraction() : 1 - across.fraction())
              * (up ? along.fraction() : 1 - along.fraction());
      String where = "(" + column + ", " + texture.imageRow(row) + ")";
      line(
          "  texel",
          where + " is " + Pictures.bytes(texture.texel(column, row)) + ", weight " + weight);
    }
    String how =
        (nearest ? "nearest" : "bilinear")
            + (texture.colorSpace() == ColorSpace.LINEAR ? ", decoded from sRGB" : "");

    line("  sampled", floats(sampled) + "  (" + how + ")");
  }

  private String blending(Draw draw) {
    BlendFactors f = draw.blendFactors();
    boolean separate = !f.equals(BlendFactors.of(f.srcColor(), f.dstColor()));
    return f.srcColor()
        + ", "
        + f.dstColor()
        + (separate ? ", " + f.srcAlpha() + ", " + f.dstAlpha() : "")
        + (list.colorSpace() == ColorSpace.LINEAR ? ", in linear light" : "");
  }

  private void line(String label, String value) {
    text.append("  " + label + " ".repeat(11 - label.length()) + value + "\n");
  }

  private static String floats(Rgba c) {
    return c.r() + " " + c.g() + " " + c.b() + " " + c.a();
  }
}
