package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Kernels;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.TexelSource;

/**
 * Samples a batch from its u and v, where the texels could not be gathered as its fragments were
 * located. It reads once for each level that the batch reaches.
 */
final class BatchSampler {
  private final Kernels kernels;
  private final Sampler sampler;
  private final Batch batch;

  /** The batch's own, since the band's may be in use when a batch is finished. */
  private final PixelList located;

  /** For each quad of pixels: du/dx, dv/dx, du/dy and dv/dy. */
  private final float[][] steps = new float[4][PixelList.CAPACITY];

  private final float[] quadLods = new float[PixelList.CAPACITY];
  private final int[] quadOf = new int[PixelList.CAPACITY];
  private final int[] levels = new int[PixelList.CAPACITY];
  private final float[] shares = new float[PixelList.CAPACITY];
  private final float[][] samples = new float[Batch.ALPHA + 1][PixelList.CAPACITY];

  BatchSampler(Profile profile, Batch batch, int rowShift) {
    kernels = profile.kernels();
    sampler = profile.sampler();
    located = new PixelList(rowShift);
    this.batch = batch;
  }

  /**
   * Gives the fragments that are about to join the batch their levels of detail. It leaves their
   * quads in their place.
   */
  void findLods(TexelSource texture, PixelList fragments) {
    int count = fragments.size;
    int nextRow = 1 << fragments.rowShift;
    int[] pixels = fragments.pixels;
    int quads = 0;
    for (int i = 0; i < count; i++) {
      int first = pixels[i] & ~(nextRow | 1);
      if (quads == 0 || pixels[quads - 1] != first) {
        pixels[quads++] = first;
      }
      quadOf[i] = quads - 1;
    }
    fragments.size = quads;
    kernels.interpolate(fragments, Slots.U, Slots.V);
    for (int i = 0; i < steps.length; i++) {
      System.arraycopy(fragments.varying(Slots.U + i % 2), 0, steps[i], 0, quads);
    }
    stepTo(1, fragments, steps[0], steps[1]);
    stepTo(nextRow - 1, fragments, steps[2], steps[3]);
    kernels.findLods(texture, steps, quadLods, quads);
    for (int i = 0; i < count; i++) {
      batch.lods[batch.size + i] = quadLods[quadOf[i]];
    }
  }

  /** Moves each pixel on within its quad, and turns u and v at the quad's first into the step. */
  private void stepTo(int offset, PixelList fragments, float[] du, float[] dv) {
    for (int i = 0; i < fragments.size; i++) {
      fragments.pixels[i] += offset;
    }
    kernels.interpolate(fragments, Slots.U, Slots.V);
    float[] u = fragments.varying(Slots.U);
    float[] v = fragments.varying(Slots.V);
    for (int i = 0; i < fragments.size; i++) {
      du[i] = u[i] - du[i];
      dv[i] = v[i] - dv[i];
    }
  }

  /** Fills the batch's channels from u, v and the level of detail. */
  void sample(DrawState state) {
    MipChain chain = state.chain;
    // Each fragment reads one level, and may read the next too. Its level of detail is replaced by
    // that one's share.
    int first = Integer.MAX_VALUE;
    int latestFirst = MipChain.MAGNIFIED;
    int last = MipChain.MAGNIFIED;

    float lod = Float.NaN;
    int level = 0;
    float fraction = 0;
    for (int i = 0; i < batch.size; i++) {
      // Neighbours mostly share their level of detail.
      if (batch.lods[i] != lod) {
        lod = batch.lods[i];
        level = chain.level(lod);
        fraction = chain.fraction(lod);
        first = Math.min(first, level);
        latestFirst = Math.max(latestFirst, level);
        last = Math.max(last, fraction > 0 ? level + 1 : level);
      }
      levels[i] = level;
      batch.lods[i] = fraction;
    }
    findBounded(state.texture);

    for (level = first; level <= last; level++) {
      gather(chain.get(level), state.levelGrids[Math.max(0, level)]);
      for (int i = 0; i < batch.size; i++) {
        shares[i] = levels[i] == level ? 1 - batch.lods[i] : batch.lods[i];
      }
      kernels.filterLevel(batch, chain.get(level), shares);
      for (int c = 0; c <= Batch.ALPHA; c++) {
        if (level == first) {
          System.arraycopy(batch.channels[c], 0, samples[c], 0, batch.size);
        } else if (first == latestFirst) {
          mix(chain.get(level), batch.channels[c], samples[c]);
        } else {
          merge(chain.get(level), level, batch.channels[c], samples[c]);
        }
      }
    }
    for (int c = 0; c <= Batch.ALPHA; c++) {
      finish(
          samples[c],
          batch.channels[c],
          c < Batch.ALPHA && state.texture.colorSpace() == ColorSpace.LINEAR);
    }
  }

  /**
   * Adds the second level, where all fragments have the same first. A share of 0 changes nothing.
   */
  private void mix(TexelSource texture, float[] filtered, float[] sums) {
    float[] fractions = batch.lods;
    for (int i = 0, size = batch.size; i < size; i++) {
      sums[i] = sampler.mixLevels(texture, sums[i], filtered[i], fractions[i]);
    }
  }

  private void finish(float[] sums, float[] channel, boolean srgb) {
    for (int i = 0, size = batch.size; i < size; i++) {
      channel[i] = sampler.finish(sums[i], srgb);
    }
  }

  /** Fills the batch's channels from u and v, for a texture with no level of detail. */
  void sample(TexelSource texture, TexelGrid grid) {
    findBounded(texture);
    gather(texture, grid);
    kernels.filter(batch, texture);
  }

  private void findBounded(TexelSource texture) {
    float limit = PixelList.MAX_POSITION / 2f / 256 / Math.max(texture.width(), texture.height());
    float[] us = batch.varyings[0];
    float[] vs = batch.varyings[1];
    int i = 0;
    while (i < batch.size && Math.abs(us[i]) + Math.abs(vs[i]) < limit) {
      i++;
    }
    located.bounded = i == batch.size;
  }

  /** Gathers one level's texels at every fragment, whether or not it has a share in that level. */
  private void gather(TexelSource texture, TexelGrid grid) {
    int size = batch.size;
    located.size = size;
    for (int i = 0; i < size; i++) {
      located.pixels[i] = batch.fragments[i] >>> PixelList.PIXEL_BITS;
    }
    System.arraycopy(batch.varyings[0], 0, located.varying(Slots.U), 0, size);
    System.arraycopy(batch.varyings[1], 0, located.varying(Slots.V), 0, size);
    kernels.address(located, texture);
    TexelGrid.toCells(located, grid.stride);
    System.arraycopy(located.alongV, 0, batch.fragments, 0, size);
    grid.gather(texture.filter(), located.alongU, 0, batch, 0, size);
  }

  private void merge(TexelSource texture, int level, float[] filtered, float[] sums) {
    for (int i = 0; i < batch.size; i++) {
      if (levels[i] == level) {
        sums[i] = filtered[i];
      } else if (levels[i] == level - 1 && batch.lods[i] > 0) {
        sums[i] = sampler.mixLevels(texture, sums[i], filtered[i], batch.lods[i]);
      }
    }
  }
}
