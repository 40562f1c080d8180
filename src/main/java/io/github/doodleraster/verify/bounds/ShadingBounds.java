package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Srgb;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.plain.BoundTexture;
import io.github.doodleraster.sprite.Boil;
import java.util.List;
import java.util.function.Function;

/** The range of what one draw's fragment stage gives. */
final class ShadingBounds {

  private final FragmentStage stage;
  private final boolean holds;
  private final TextureBounds texture;

  private final StageBounds anyStage;
  private final Tolerance tolerance;

  /** The arithmetic is for a stage that is not the built-in one. */
  ShadingBounds(DrawList list, Draw draw, Tolerance tolerance, Arithmetic arithmetic) {
    stage = draw.fragmentStage();
    holds = holdFor(draw);
    this.tolerance = tolerance;
    Function<BoundTexture, TextureBounds> boundsOf = bound -> new TextureBounds(bound, tolerance);
    texture = boundsOf.apply(new BoundTexture(draw.texture(), list.colorSpace()));
    anyStage = stage instanceof Shading ? null : new StageBounds(draw, list, arithmetic, boundsOf);
  }

  /** Whether every device keeps a stage within its bounds, so that leaving them is a fault. */
  static boolean holdFor(Draw draw) {
    FragmentStage stage = draw.fragmentStage();
    // A device takes the boil's level of detail from the moved uv, whose slopes are not bounded.
    return stage instanceof Shading
        || stage instanceof Boil boil
            && boil.portable()
            && boil.shading() instanceof Shading
            && !BoundTexture.needsLod(draw.texture());
  }

  /** What the stage may give at a pixel's centre. */
  Shaded shade(LooseTriangle triangle, double x, double y) {
    Box uv = triangle.uv(x, y, tolerance.uvError());
    if (stage instanceof Shading shading) {
      List<Box> texels = texture.sample(uv, () -> triangle.uvSlopes(x, y));
      Box color = triangle.color(x, y);
      texels.forEach(texel -> shade(shading, texel, color));
      return new Shaded(texels, false);
    }
    // Over more than a pixel, not even the boil's noise is extreme at the ends.
    return !tolerance.canPass() && (!holds || triangle.slack > 1)
        ? new Shaded(List.of(Box.anyColor()), true)
        : anyStage.shade(triangle, uv, x, y);
  }

  /** Turns the range of a texel into that of the result. */
  private static void shade(Shading shading, Box shaded, Box color) {
    float[] light = {shading.light().b(), shading.light().g(), shading.light().r()};
    shaded.scale(Box.ALPHA, color.low[Box.ALPHA], color.high[Box.ALPHA]);
    Box alpha = shading.premultipliedTexture() ? color : shaded;
    for (int c = 0; c < 3; c++) {
      shaded.scale(c, color.low[c], color.high[c]);
      shaded.scale(c, light[c], light[c]);
      if (shading.srgbOutput()) {
        shaded.low[c] = Srgb.encodeInShader((float) shaded.low[c], Gpu.IEEE.arithmetic());
        shaded.high[c] = Srgb.encodeInShader((float) shaded.high[c], Gpu.IEEE.arithmetic());
        shaded.scale(c, 1 - Tolerance.POW_ERROR, 1 + Tolerance.POW_ERROR);
      }
      if (shading.premultiplies()) {
        shaded.scale(c, alpha.low[Box.ALPHA], alpha.high[Box.ALPHA]);
      }
      shaded.clamp(c, 0, 1);
    }
    shaded.clamp(Box.ALPHA, 0, 1);
  }
}
