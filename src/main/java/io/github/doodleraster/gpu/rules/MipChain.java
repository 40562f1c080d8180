package io.github.doodleraster.gpu.rules;

import java.util.List;

/**
 * What a texture is read as at each level of detail.
 *
 * @param magnified the image with its magnifying filter
 * @param levels the image and any mipmaps, with the minifying filter; none if that changes nothing
 */
public record MipChain(TexelSource magnified, List<TexelSource> levels) {
  /** The level of a sample that is not minified. */
  public static final int MAGNIFIED = -1;

  /** The first level that a level of detail reads. */
  public int level(float lod) {
    return lod > 0 ? Math.min((int) lod, levels.size() - 1) : MAGNIFIED;
  }

  /** The share of the level after that. */
  public float fraction(float lod) {
    return lod > 0 && lod < levels.size() - 1 ? lod - (int) lod : 0;
  }

  /** A level, or the image if it is {@link #MAGNIFIED}. */
  public TexelSource get(int level) {
    return level == MAGNIFIED ? magnified : levels.get(level);
  }

  /** Whether a sample depends on its level of detail. */
  public boolean needsLod() {
    return !levels.isEmpty();
  }
}
