package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pixels.ShadingOrder;
import io.github.doodleraster.verify.pose.Evaluation;

/**
 * A device with no profile: its sine is off by about 1e-5, and it truncates vertices to 1/16 pixel.
 */
final class Stranger {
  static final Sines SINES =
      arguments -> {
        float[] sines = new float[arguments.length];
        for (int i = 0; i < sines.length; i++) {
          sines[i] = sine(arguments[i]);
        }
        return sines;
      };

  private Stranger() {}

  private static float sine(float x) {
    return (float) (StrictMath.sin(x) * 0.99999 + 1e-5 * StrictMath.sin(7.0 * x));
  }

  private static Vertices shade(DrawList list) {
    return Evaluation.of(Gpu.IEEE.arithmetic()).withSine(Stranger::sine).run(new Geometry(list));
  }

  static float[] positions(DrawList list) {
    Vertices vertices = shade(list);
    float[] positions = new float[4 * vertices.count()];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = vertices.get(i / 4, i % 4);
    }
    return positions;
  }

  static Frame render(DrawList list) {
    float[] p = positions(list);
    for (int i = 0; i < p.length; i++) {
      double steps = 8.0 * (i % 4 == 0 ? list.width() : list.height()) / p[i | 3];
      p[i] = i % 4 < 2 && steps > 0 ? (float) (Math.floor(p[i] * steps) / steps) : p[i];
    }
    return Renderer.of(Gpu.NVIDIA)
        .render(new Reference(Gpu.NVIDIA, shade(list).at(p), ShadingOrder.USUAL, false).drawList());
  }

  static Capture capture(String slip) {
    return Port.capture(render(Port.draws(slip)), slip);
  }
}
