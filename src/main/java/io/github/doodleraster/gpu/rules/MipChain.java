package io.github.doodleraster.gpu.rules;

import java.util.List;

/**
 * What a texture is read as at each level of detail.
 *
 * @param magnified the image with its magnifying filter
 * @param levels the image and any mipmaps, with the minifying filter; none if that changes nothing
 */
public record MipChain(TexelSource magnified, List<TexelSource> levels) {
  /** Whether a sample depends on its level of detail. */
  public boolean needsLod() {
    return !levels.isEmpty();
  }
}
