package io.github.doodleraster.verify.bounds;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Srgb;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.plain.BoundTexture;

/** The range of what one draw's fragment stage gives. */
final class ShadingBounds {
  /** A shader's {@code pow} is good to about 11 bits. */
  private static final double POW_ERROR = 0x1p-10;

  private final FragmentStage stage;
  private final TextureBounds texture;

  ShadingBounds(DrawList list, Draw draw, Precision precision, Bounds.Kind kind) {
    stage = draw.fragmentStage();
    texture =
        new TextureBounds(new BoundTexture(draw.texture(), list.colorSpace()), precision, kind);
  }

  /** Colour from 0 to 1, at a pixel's centre. A stage of a user's own may give anything. */
  Box shade(LooseTriangle triangle, double x, double y) {
    if (!(stage instanceof Shading shading)) {
      return Box.anyColor();
    }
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
