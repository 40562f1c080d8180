package io.github.doodleraster.raster.stage;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.raster.FragmentStage;

/** A fragment stage that moves the uv, and leaves its colour to another stage. */
public interface ForwardingStage extends FragmentStage {
  /** The stage that gives the colour. */
  FragmentStage shading();

  /** This stage before another. */
  FragmentStage withShading(FragmentStage shading);

  /** This stage with that shading, unless it has been given one. */
  FragmentStage withDefaultShading(FragmentStage shading);

  /** Moves so many uvs in place, by at most a half each. Neighbours may share work. */
  void move(float[] us, float[] vs, int size, float time, Arithmetic gpu);
}
