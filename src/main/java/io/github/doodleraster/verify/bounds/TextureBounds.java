package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.TexelSource;
import io.github.doodleraster.raster.Texture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The colours that a texture may give, at whichever level of detail a device chooses. */
final class TextureBounds {

  /** A profile for each way of making mipmaps. They differ most where a side is odd. */
  private static final List<Gpu> MIPMAP_MAKERS = List.of(Gpu.IEEE, Gpu.NVIDIA, Gpu.SWIFTSHADER);

  private final Texture image;
  private final TexelSource texture;
  private final Tolerance tolerance;
  private List<List<TexelSource>> chains;

  /**
   * The bounds of a render target's own pixels, and the ranges found so far; null for any other
   * texture.
   */
  private final Bounds pass;

  private final Map<Integer, Bounds.Range> passRanges = new HashMap<>();

  /** The arithmetic is that of a render target's vertex stages. */
  TextureBounds(Texture image, ColorSpace frame, Tolerance tolerance, Arithmetic arithmetic) {
    this.image = image;
    texture = image.bind(frame);
    this.tolerance = tolerance;
    pass = image.pass().map(list -> Bounds.of(list, tolerance, arithmetic)).orElse(null);
  }

  /** Sets four channels to about what a sample gives. */
  void guess(float u, float v, float[] channels) {
    Rgba color = Profile.of(Gpu.IEEE).sampler().sample(texture, u, v);
    System.arraycopy(new float[] {color.b(), color.g(), color.r(), color.a()}, 0, channels, 0, 4);
  }

  /**
   * The alternatives, as colour from 0 to 1.
   *
   * @param uv the ranges of u and v
   * @param slopes how far they move a pixel, along x and then along y; asked for only if that
   *     matters
   */
  List<Box> sample(Box uv, Supplier<Box> slopes) {
    return image.mipmaps() || texture.mixesFilters()
        ? List.of(atAnyLevel(uv, slopes.get()))
        : alternatives(texture, uv);
  }

  private Box atAnyLevel(Box uv, Box rates) {
    double least = lod(rates, false) - Tolerance.LOD_ERROR;
    double most = lod(rates, true) + Tolerance.LOD_ERROR;
    Box colors = least > 0 ? null : sample(texture, uv);
    if (most <= 0) {
      return colors;
    }
    if ((pass != null || tolerance.allowsAnyMipmaps()) && image.mipmaps()) {
      return anyMeanNear(uv, most);
    }
    chains =
        chains != null
            ? chains
            : MIPMAP_MAKERS.stream()
                .map(gpu -> image.bind(texture.colorSpace(), gpu).levels())
                .toList();
    for (List<TexelSource> levels : chains) {
      int last = levels.size() - 1;
      colors =
          Box.union(
              colors,
              between(levels, Math.max(0, Math.min(least, last)), Math.min(most, last), uv));
    }
    return colors;
  }

  /** The least or the greatest level of detail. A slope is no shorter than its greater part. */
  private double lod(Box slopes, boolean high) {
    double longest = 0;
    for (int along = 0; along < 4; along += 2) {
      double u = slopes.end(along, high) * texture.width();
      double v = slopes.end(along + 1, high) * texture.height();

      longest = Math.max(longest, high ? tolerance.longestSlope(u, v) : Math.max(u, v));
    }
    return StrictMath.log(longest) / StrictMath.log(2);
  }

  /** Between two levels the colour is linear in the level of detail, so it is extreme at an end. */
  private Box between(List<TexelSource> levels, double least, double most, Box uv) {
    int first = (int) least;
    Box[] samples = new Box[(int) Math.ceil(most) - first + 1];
    Arrays.setAll(samples, i -> sample(levels.get(first + i), uv));
    Box colors = new Box();
    for (int step = first; step <= Math.ceil(most); step++) {
      double lod = Math.max(least, Math.min(most, step));
      Box finer = samples[(int) lod - first];
      Box coarser = samples[(int) Math.ceil(lod) - first];
      for (int c = 0; c < 4; c++) {
        colors.add(c, finer.low[c] + (coarser.low[c] - finer.low[c]) * (lod % 1));
        colors.add(c, finer.high[c] + (coarser.high[c] - finer.high[c]) * (lod % 1));
      }
    }
    return withRounding(colors, most);
  }

  /** The specifications let a mipmap be made by any filter. None reaches past two of its texels. */
  private Box anyMeanNear(Box uv, double lod) {
    Box wide = Box.union(uv, uv);
    double texels = StrictMath.pow(2, Math.ceil(lod) + 1);
    wide.widen(0, texels / texture.width());
    wide.widen(1, texels / texture.height());
    return withRounding(sample(texture, wide), lod);
  }

  /** Each mipmap is rounded from the one before, and so is the mix of two. */
  private Box withRounding(Box colors, double lod) {
    for (int c = 0; c < 4; c++) {
      if (colors.low[c] < colors.high[c]) {
        TexelBounds.widenByLevels(
            colors,
            c,
            Tolerance.LEVELS_A_MIPMAP * Math.min(Math.ceil(lod), 16),
            texture.colorSpace());
      }
      colors.clamp(c, 0, 1);
    }
    return colors;
  }

  private Box sample(TexelSource level, Box uv) {
    return Box.hull(alternatives(level, uv));
  }

  /** A filter grows with each texel, so a render target's least texels and its greatest hold it. */
  private List<Box> alternatives(TexelSource level, Box uv) {
    if (pass == null) {
      return new TexelBounds(level, level::texel, tolerance).sample(uv);
    }
    List<Box> both =
        new ArrayList<>(
            new TexelBounds(level, (column, row) -> passRange(column, row).low(), tolerance)
                .sample(uv));
    both.addAll(
        new TexelBounds(level, (column, row) -> passRange(column, row).high(), tolerance)
            .sample(uv));
    return List.of(Box.hull(both));
  }

  private Bounds.Range passRange(int column, int row) {
    return passRanges.computeIfAbsent(texture.imageRow(row) * texture.width() + column, pass::hull);
  }
}
