package io.github.doodleraster.gpu.llvmpipe;

import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.Blitter;
import io.github.doodleraster.gpu.rules.Interpolator;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.TexelSource;

/** Mesa draws each mipmap as two triangles, whose planes put u and v off by their last bits. */
final class LlvmpipeBlitter extends Blitter {
  private final Interpolator interpolator = new LlvmpipeInterpolator();

  LlvmpipeBlitter(Sampler sampler, Blender blender) {
    super(sampler, blender);
  }

  @Override
  public int[] downsample(TexelSource level, int width, int height) {
    Target target = new Target(width, height, level.colorSpace(), 1);
    float[] lower = planes(target, 1, 0, 0, 0, 1, 1);
    float[] upper = planes(target, 1, 1, 0, 0, 0, 1);
    int[] texels = new int[width * height];
    for (int i = 0; i < texels.length; i++) {
      int x = i % width;
      int y = i / width;
      float[] planes = (2 * x + 1) * height >= (2 * y + 1) * width ? lower : upper;
      texels[i] =
          copy(
              level,
              interpolator.evaluate(planes, 0, Slots.U, x, y),
              interpolator.evaluate(planes, 0, Slots.V, x, y));
    }
    return texels;
  }

  /** The planes of a triangle, given u and v of three corners of the target. */
  private float[] planes(Target target, float... uvs) {
    float[] v = new float[3 * Slots.STRIDE];
    for (int i = 0, at = 0; i < uvs.length; i += 2, at += Slots.STRIDE) {
      v[at + Slots.U] = uvs[i];
      v[at + Slots.V] = uvs[i + 1];
      LlvmpipeViewport.place(v, at, uvs[i] * target.width(), uvs[i + 1] * target.height(), 1);
    }
    float[] planes = new float[PlaneSetup.floats(0)];
    interpolator.newSetup(target).fit(v, 0, Slots.STRIDE, 2 * Slots.STRIDE, false, planes, 0);
    return planes;
  }
}
