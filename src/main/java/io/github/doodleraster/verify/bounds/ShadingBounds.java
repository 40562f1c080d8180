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
import java.util.function.Function;

/** The range of what one draw's fragment stage gives. */
final class ShadingBounds {
  /** A shader's {@code pow} is good to about 11 bits. */
  private static final double POW_ERROR = 0x1p-10;

  private final FragmentStage stage;
  private final boolean holds;
  private final TextureBounds texture;

  private final StageBounds anyStage;
  private final boolean blames;

  /** The arithmetic is for a stage that is not the built-in one. */
  ShadingBounds(
      DrawList list, Draw draw, Precision precision, Bounds.Kind kind, Arithmetic arithmetic) {
    stage = draw.fragmentStage();
    holds = holdFor(draw);
    blames = kind == Bounds.Kind.SPECIFICATION;
    Function<BoundTexture, TextureBounds> boundsOf =
        bound -> new TextureBounds(bound, precision, kind);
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
    if (stage instanceof Shading shading) {
      return new Shaded(shade(shading, triangle, x, y), false);
    }
    // Over more than a pixel, not even the boil's noise is extreme at the ends.
    return blames && (!holds || triangle.slack > 1)
        ? new Shaded(Box.anyColor(), true)
        : anyStage.shade(triangle, x, y);
  }

  private Box shade(Shading shading, LooseTriangle triangle, double x, double y) {
    Box shaded = texture.sample(triangle.uv(x, y), triangle.slack, () -> triangle.uvSlopes(x, y));
    Box color = triangle.color(x, y);
    float[] light = {shading.light().b(), shading.light().g(), shading.light().r()};
    shaded.scale(Box.ALPHA, color.low[Box.ALPHA], color.high[Box.ALPHA]);
    Box alpha = shading.premultipliedTexture() ? color : shaded;
    for (int c = 0; c < 3; c++) {
      shaded.scale(c, color.low[c], color.high[c]);
      shaded.scale(c, light[c], light[c]);
      if (shading.srgbOutput()) {
        shaded.low[c] = Srgb.encodeInShader((float) shaded.low[c], Gpu.IEEE.arithmetic());
        shaded.high[c] = Srgb.encodeInShader((float) shaded.high[c], Gpu.IEEE.arithmetic());
        shaded.scale(c, 1 - POW_ERROR, 1 + POW_ERROR);
      }
      if (shading.premultiplies()) {
        shaded.scale(c, alpha.low[Box.ALPHA], alpha.high[Box.ALPHA]);
      }
      shaded.clamp(c, 0, 1);
    }
    shaded.clamp(Box.ALPHA, 0, 1);
    return shaded;
  }
}
