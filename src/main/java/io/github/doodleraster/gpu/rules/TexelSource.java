package io.github.doodleraster.gpu.rules;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Wrap;

/** A texture as a sampler sees it. Row 0 is at v = 0. */
public interface TexelSource {
  /** Texels along u. */
  int width();

  /** Texels along v. */
  int height();

  /** A packed texel. */
  int texel(int column, int row);

  /** The filter. */
  Filter filter();

  /** Whether the texture is magnified and minified by different filters, of which this is one. */
  boolean mixesFilters();

  /** The wrap along u. */
  Wrap wrapU();

  /** The wrap along v. */
  Wrap wrapV();

  /** Whether texels are decoded from sRGB. */
  ColorSpace colorSpace();

  /** Texels along u, or else along v. */
  default int size(boolean alongU) {
    return alongU ? width() : height();
  }

  /** The wrap along u, or else along v. */
  default Wrap wrap(boolean alongU) {
    return alongU ? wrapU() : wrapV();
  }

  /** The texels after which a wrapped texture repeats along an axis; its size if it is clamped. */
  default int period(boolean alongU) {
    return wrap(alongU) == Wrap.MIRROR ? 2 * size(alongU) : size(alongU);
  }
}
