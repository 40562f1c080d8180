package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Fragments;
import io.github.doodleraster.gpu.rules.Kernels;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.TexelSource;

/**
 * The stages for a texture that depends on the level of detail: they run once for each level that a
 * batch reaches.
 */
final class Minifier {
  private final Kernels kernels;
  private final Sampler sampler;
  private final Batch batch;

  /** The batch's own, since the band's may be in use when a batch is finished. */
  private final Fragments located;

  /** u and v at the first pixel of each quad, and at the next along x. */
  private final float[][] corners = new float[4][Fragments.CAPACITY];

  private final int[] levels = new int[Fragments.CAPACITY];
  private final float[] shares = new float[Fragments.CAPACITY];
  private final float[][] samples = new float[Batch.ALPHA + 1][Fragments.CAPACITY];

  Minifier(Profile profile, Batch batch, int rowShift) {
    kernels = profile.kernels();
    sampler = profile.sampler();
    located = new Fragments(rowShift);
    this.batch = batch;
  }

  /**
   * Gives the fragments that are about to join the batch their levels of detail. It moves their
   * pixels.
   */
  void findLods(TexelSource texture, Fragments fragments) {
    int count = fragments.size;
    int nextRow = 1 << fragments.rowShift;
    float[] u = fragments.varying(Slots.U);
    float[] v = fragments.varying(Slots.V);
    for (int corner = 0; corner < 3; corner++) {
      int offset = corner == 2 ? nextRow : corner;
      for (int i = 0; i < count; i++) {
        fragments.pixels[i] = fragments.pixels[i] & ~(nextRow | 1) | offset;
      }
      kernels.interpolate(fragments, Slots.U, Slots.V);
      if (corner < 2) {
        System.arraycopy(u, 0, corners[2 * corner], 0, count);
        System.arraycopy(v, 0, corners[2 * corner + 1], 0, count);
      }
    }
    for (int i = 0; i < count; i++) {
      if (i > 0 && fragments.pixels[i] == fragments.pixels[i - 1]) {
        batch.lods[batch.size + i] = batch.lods[batch.size + i - 1];
        continue;
      }
      float u0 = corners[0][i];
      float v0 = corners[1][i];
      batch.lods[batch.size + i] =
          sampler.lod(texture, corners[2][i] - u0, corners[3][i] - v0, u[i] - u0, v[i] - v0);
    }
  }

  /** Fills the batch's channels from u, v and the level of detail. */
  void sample(DrawState state) {
    MipChain chain = state.chain;
    int least = Integer.MAX_VALUE;
    int most = MipChain.MAGNIFIED;
    float reach = 0;
    for (int i = 0; i < batch.size; i++) {
      levels[i] = chain.level(batch.lods[i]);
      batch.lods[i] = chain.fraction(batch.lods[i]);
      least = Math.min(least, levels[i]);
      most = Math.max(most, batch.lods[i] > 0 ? levels[i] + 1 : levels[i]);
      reach = Math.max(reach, Math.abs(batch.varyings[0][i]) + Math.abs(batch.varyings[1][i]));
    }
    int side = Math.max(state.texture.width(), state.texture.height());
    located.bounded = reach * side * 256 < Fragments.MAX_POSITION / 2;
    for (int level = least; level <= most; level++) {
      read(chain.get(level), state.levelGrids[Math.max(0, level)], level);
      for (int c = 0; c <= Batch.ALPHA; c++) {
        merge(chain.get(level), level, batch.channels[c], samples[c]);
      }
    }
    for (int c = 0; c <= Batch.ALPHA; c++) {
      boolean srgb = c < Batch.ALPHA && state.texture.colorSpace() == ColorSpace.LINEAR;
      for (int i = 0; i < batch.size; i++) {
        batch.channels[c][i] = sampler.finish(samples[c][i], srgb);
      }
    }
  }

  /** Filters one level at every fragment, whether or not it has a share in it. */
  private void read(TexelSource texture, TexelGrid grid, int level) {
    int size = batch.size;
    located.size = size;
    for (int i = 0; i < size; i++) {
      located.pixels[i] = batch.fragments[i] >>> Fragments.PIXEL_BITS;
      shares[i] = levels[i] == level ? 1 - batch.lods[i] : batch.lods[i];
    }
    System.arraycopy(batch.varyings[0], 0, located.varying(Slots.U), 0, size);
    System.arraycopy(batch.varyings[1], 0, located.varying(Slots.V), 0, size);
    kernels.address(located, texture);
    TexelGrid.toCells(located, grid.stride);
    System.arraycopy(located.alongV, 0, batch.fragments, 0, size);
    grid.gather(texture.filter(), located.alongU, 0, batch, 0, size);
    kernels.filterLevel(batch, texture, shares);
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
