package io.github.doodleraster.bench;

import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.sprite.Boil;
import org.openjdk.jmh.annotations.Param;

/** The same frames under other fragment stages. Add your own to {@link #prepare}. */
public class StageBenchmark extends FrameBenchmark {
  /** The built-in one; one of a user's that equals it; that at a moved uv; and the boil. */
  @Param({"built-in", "plain", "moved", "boil"})
  public String stage;

  @Override
  Draw prepare(Draw draw) {
    FragmentStage plain = (f, gpu) -> f.sample(f.u(), f.v()).times(f.color()).premultiplied();
    FragmentStage moved =
        (f, gpu) -> f.sample(gpu.mad(f.v(), 0.01f, f.u()), f.v()).times(f.color()).premultiplied();
    return switch (stage) {
      case "plain" -> draw.withFragmentStage(plain);
      case "moved" -> draw.withFragmentStage(moved);
      case "boil" -> draw.withFragmentStage(Boil.DEFAULT);
      default -> draw;
    };
  }
}
