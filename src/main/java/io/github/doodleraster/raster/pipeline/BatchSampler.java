package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Kernels;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.TexelSource;

/**
 * Samples a batch from its u and v, where the texels could not be gathered as its fragments were
 * located. It reads once for each level that the batch reaches.
 */
final class BatchSampler {
  private final Kernels kernels;
  private final Batch batch;

  /** The batch's own, since the band's may be in use when a batch is finished. */
  private final PixelList located;

  /** For each quad of pixels: du/dx, dv/dx, du/dy and dv/dy. */
  private final float[][] steps = new float[4][PixelList.CAPACITY];

  private final float[] quadLods = new float[PixelList.CAPACITY];
  private final int[] quadOf = new int[PixelList.CAPACITY];
  private final float[] fractions = new float[PixelList.CAPACITY];
  private final float[] shares = new float[PixelList.CAPACITY];
  private final float[][] sums = new float[Batch.ALPHA + 1][PixelList.CAPACITY];

  /** The range of the batch's levels of detail. */
  private float least;

  private float most;

  BatchSampler(Profile profile, Batch batch, int rowShift) {
    kernels = profile.kernels();
    located = new PixelList(rowShift);
    this.batch = batch;
  }

  /**
   * Gives the fragments that are about to join the batch their levels of detail. It leaves their
   * quads in their place.
   */
  void findLods(MipChain chain, PixelList fragments) {
    int count = fragments.size;
    int nextRow = 1 << fragments.rowShift;
    int[] pixels = fragments.pixels;
    int quads = 0;
    for (int i = 0, previous = 0; i < count; i++) {
      int first = pixels[i] & ~(nextRow | 1);
      pixels[quads] = first;
      quads += -(first ^ previous) >>> 31; // no branch, since none could be predicted
      quadOf[i] = quads - 1;
      previous = first;
    }
    fragments.size = quads;
    kernels.interpolate(fragments, Slots.U, Slots.V);
    for (int i = 0; i < steps.length; i++) {
      System.arraycopy(fragments.varying(Slots.U + i % 2), 0, steps[i], 0, quads);
    }
    stepTo(1, fragments, steps[0], steps[1]);
    stepTo(nextRow - 1, fragments, steps[2], steps[3]);
    kernels.findLods(chain.magnified(), steps, quadLods, quads);
    clampLods(chain, quads);
    for (int i = 0; i < count; i++) {
      batch.lods[batch.size + i] = quadLods[quadOf[i]];
    }
  }

  /** Brings each to its first level plus the next one's share, and notes their range. */
  private void clampLods(MipChain chain, int quads) {
    float magnified = chain.magnified().mixesFilters() ? MipChain.MAGNIFIED : 0;
    float last = chain.levels().size() - 1;
    float low = batch.size == 0 ? last : least;
    float high = batch.size == 0 ? magnified : most;
    for (int i = 0; i < quads; i++) {
      float lod = quadLods[i] > 0 ? quadLods[i] < last ? quadLods[i] : last : magnified;
      quadLods[i] = lod;
      low = lod < low ? lod : low;
      high = lod > high ? lod : high;
    }
    least = low;
    most = high;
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
    int first = (int) Math.floor(least);
    int last = (int) Math.ceil(most);
    if (first == last) {
      sample(state.chain.get(first), state.levelGrids[Math.max(0, first)]);
      return;
    }
    for (int level = first; level <= last; level++) {
      TexelSource texture = state.chain.get(level);
      gather(texture, state.levelGrids[Math.max(0, level)]);
      weigh(batch.lods, level, fractions, shares, batch.size);
      kernels.filterLevel(batch, texture, shares);
      if (level > first) {
        if (most >= level) {
          forget(level);
        }
        kernels.mixLevels(batch, texture, sums, fractions);
      }
      for (int c = 0; c <= Batch.ALPHA && level < last; c++) {
        System.arraycopy(batch.channels[c], 0, sums[c], 0, batch.size);
      }
    }
    kernels.finish(batch, state.texture);
  }

  /** Finds how far each fragment is from the level before to this one, and this one's share. */
  private static void weigh(
      float[] lods, float level, float[] fractions, float[] shares, int size) {
    float before = level - 1;
    for (int i = 0; i < size; i++) {
      fractions[i] = Math.min(Math.max(lods[i] - before, 0), 1);
    }
    for (int i = 0; i < size; i++) {
      shares[i] = Math.min(Math.max(1 - (lods[i] - level), 0), fractions[i]);
    }
  }

  /** Clears the sums of the fragments that start at a level. Mixing all of it in is then exact. */
  private void forget(float level) {
    float[] lods = batch.lods;
    float[] kept = shares;
    int size = batch.size;
    for (int i = 0; i < size; i++) {
      kept[i] = Math.min(Math.max((level - lods[i]) * 0x1p100f, 0), 1);
    }
    for (float[] sum : sums) {
      for (int i = 0; i < size; i++) {
        sum[i] *= kept[i];
      }
    }
  }

  /** Fills the batch's channels from u and v, at one level. */
  void sample(TexelSource texture, TexelGrid grid) {
    gather(texture, grid);
    kernels.filter(batch, texture);
  }

  /** Gathers one level's texels at every fragment, whether or not it has a share in that level. */
  private void gather(TexelSource texture, TexelGrid grid) {
    int size = batch.size;
    located.size = size;
    located.bounded = batch.bounded;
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
}
