package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;

/**
 * One level of a texture as a sampler sees it. Row 0 is at v = 0.
 *
 * @param argb the image's own packed texels, top row first, which nothing may change
 * @param topFirst whether v = 0 is at the image's top
 * @param filter the one of the texture's filters that is in use
 * @param mixesFilters whether the texture is magnified and minified by different filters
 * @param colorSpace {@code LINEAR} if texels are decoded from sRGB
 */
public record TexelSource(
    int width,
    int height,
    int[] argb,
    boolean topFirst,
    Filter filter,
    boolean mixesFilters,
    Wrap wrapU,
    Wrap wrapV,
    ColorSpace colorSpace) {
  /** A packed texel. */
  public int texel(int column, int row) {
    return argb[imageRow(row) * width + column];
  }

  /** The row of the image, from its top, that is this row from v = 0. */
  public int imageRow(int row) {
    return topFirst ? row : height - 1 - row;
  }

  /** Texels along u, or else along v. */
  public int size(boolean alongU) {
    return alongU ? width : height;
  }

  /** The wrap along u, or else along v. */
  public Wrap wrap(boolean alongU) {
    return alongU ? wrapU : wrapV;
  }

  /** The texels after which a wrapped texture repeats along an axis; its size if it is clamped. */
  public int period(boolean alongU) {
    return wrap(alongU) == Wrap.MIRROR ? 2 * size(alongU) : size(alongU);
  }
}
