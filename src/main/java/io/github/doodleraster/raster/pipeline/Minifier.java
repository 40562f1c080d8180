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

  /** For each quad of pixels: du/dx, dv/dx, du/dy and dv/dy. */
  private final float[][] steps = new float[4][Fragments.CAPACITY];

  private final float[] quadLods = new float[Fragments.CAPACITY];
  private final int[] quadOf = new int[Fragments.CAPACITY];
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
   * Gives the fragments that are about to join the batch their levels of detail. It leaves their
   * quads in their place.
   */
  void findLods(TexelSource texture, Fragments fragments) {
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
  private void stepTo(int offset, Fragments fragments, float[] du, float[] dv) {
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
