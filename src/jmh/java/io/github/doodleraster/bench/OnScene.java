package io.github.doodleraster.bench;

import org.openjdk.jmh.annotations.Param;

/** The parameters that this renderer's benchmark shares with llvmpipe's. */
public abstract class OnScene extends Timed {
  /** A built-in name, or a scene file's path. These are one draw each, as an engine batches. */
  @Param({
    "hero",
    "crowd-nearest",
    "crowd-bilinear",
    "smoke",
    "dense",
    "linear",
    "gradient",
    "tiled",
    "perspective",
    "mipmapped",
    "multisampled"
  })
  public String scene;

  @Param("1")
  public int threads;
}
