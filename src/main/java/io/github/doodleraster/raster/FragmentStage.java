package io.github.doodleraster.raster;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Rgba;

/**
 * A fragment shader. It must depend on its arguments alone: it is called from several threads, in
 * no fixed order. {@link Shading} is the built-in one, and much the fastest.
 */
@FunctionalInterface
public interface FragmentStage {
  /**
   * The colour to blend into the frame, or {@link Fragment#discard}. Under the default blend it
   * must be {@link Rgba#premultiplied}.
   */
  Rgba shade(Fragment fragment, Arithmetic gpu);
}
