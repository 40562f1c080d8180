package io.github.doodleraster.verify;

import io.github.doodleraster.io.ImageFiles;
import io.github.doodleraster.verify.sines.SineImage;
import java.io.IOException;
import java.nio.file.Path;

/** A device's own sines, which let its hash be checked exactly although it has no profile. */
@FunctionalInterface
public interface Sines {
  /** What the device's vertex shaders give for {@code sin} of each argument, in the same order. */
  float[] of(float[] arguments);

  /**
   * The sines in a picture that {@code probe-png.vert} drew. Asking them for an argument that the
   * picture lacks throws {@link IllegalArgumentException}.
   *
   * @since 0.2.0
   */
  static Sines read(Path png) throws IOException {
    return new SineImage(ImageFiles.read(png))::of;
  }
}
