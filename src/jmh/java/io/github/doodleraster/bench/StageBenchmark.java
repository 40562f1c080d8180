package io.github.doodleraster.bench;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.FragmentStage;

/** The same frames under a user's fragment stage. Put your own in place of {@link #RIPPLE}. */
public class StageBenchmark extends FrameBenchmark {
  /** A sine, a sample away from the fragment's own uv, and the usual shading. */
  private static final FragmentStage RIPPLE =
      (f, gpu) -> {
        Rgba c = f.sample(gpu.mad(0.01f, gpu.sin(f.v() * 40), f.u()), f.v()).times(f.color());
        return new Rgba(c.r() * c.a(), c.g() * c.a(), c.b() * c.a(), c.a());
      };

  @Override
  Draw prepare(Draw draw) {
    return draw.withFragmentStage(RIPPLE);
  }
}
