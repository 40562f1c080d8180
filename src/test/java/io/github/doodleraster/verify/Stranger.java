package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Pose;
import java.util.List;

/**
 * A device with no profile: its sine is off by about 1e-5, and it truncates vertices to 1/16 pixel.
 *
 * @param seed which of many such sines it has
 */
public record Stranger(int seed) implements Sines {
  /** The one that most tests use. */
  public static final Stranger DEVICE = new Stranger(0);

  @Override
  public float[] of(float[] arguments) {
    return sines(arguments, this::sine);
  }

  /** What a probe of any sine gives. */
  static float[] sines(float[] arguments, Evaluation.Sine sine) {
    float[] sines = new float[arguments.length];
    for (int i = 0; i < sines.length; i++) {
      sines[i] = sine.of(arguments[i]);
    }
    return sines;
  }

  private float sine(float x) {
    return (float) (StrictMath.sin(x) * 0.99999 + 1e-5 * StrictMath.sin(7.0 * x + seed));
  }

  /** Each {@code gl_Position}. */
  float[] positions(DrawList list) {
    return pose(list, this::sine).vertices().positions();
  }

  /** The frame that it draws. */
  public Frame render(DrawList list) {
    float[] p = positions(list);
    for (int i = 0; i < p.length; i++) {
      double steps = 8.0 * (i % 4 == 0 ? list.width() : list.height()) / p[i | 3];
      p[i] = i % 4 < 2 && steps > 0 ? (float) (Math.floor(p[i] * steps) / steps) : p[i];
    }
    return render(pose(list, this::sine).at(p));
  }

  /** What NVIDIA's rasterizer would draw with any sine. */
  static Frame render(DrawList list, Evaluation.Sine sine) {
    return render(pose(list, sine));
  }

  private static Frame render(Pose pose) {
    return Renderer.of(Gpu.NVIDIA).render(Reference.usual(pose).drawList());
  }

  private static Pose pose(DrawList list, Evaluation.Sine sine) {
    Evaluation evaluation = Evaluation.of(Gpu.IEEE.arithmetic()).withSine(sine);
    return new Pose(List.of(Gpu.NVIDIA), evaluation, evaluation.run(new Geometry(list)), null);
  }

  static Capture capture(String slip) {
    return Port.capture(DEVICE.render(Port.draws(slip)), slip);
  }
}
