package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.ForwardingArithmetic;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.raster.plain.Invocation;
import java.util.Arrays;

/**
 * Runs a stage that has no loops of its own, a fragment at a time. The first sample at a fragment's
 * own uv is taken for all of the triangle's fragments at once, in vector loops. Any other is read
 * from the texture's grid, and a flat area's colour is remembered.
 */
final class StageRunner extends Invocation {
  /** Noise takes the same few sines at pixel after pixel. */
  private static final class RecentSines extends ForwardingArithmetic {
    private static final int BITS = 8;

    private final int[] arguments = new int[1 << BITS];
    private final float[] sines = new float[1 << BITS];

    RecentSines(Arithmetic device) {
      super(device);
      Arrays.fill(sines, device.sin(0));
    }

    @Override
    public float sin(float x) {
      int bits = Float.floatToRawIntBits(x);
      int slot = bits * 0x9e3779b9 >>> Integer.SIZE - BITS;
      if (arguments[slot] != bits) {
        arguments[slot] = bits;
        sines[slot] = super.sin(x);
      }
      return sines[slot];
    }
  }

  private final Sampler sampler;
  private DrawState state;
  private final PixelList fragments;

  /** The samples at the fragments' own uv, once it has as many. */
  private final Batch ahead = new Batch();

  private final BatchSampler aheadSampler;

  /** The texel of the last sample that read only one, and that sample. */
  private int flatTexel;

  private boolean hasFlat;
  private final float[] flat = new float[Sampler.ROOM];

  StageRunner(Profile profile, int frameHeight, PixelList fragments) {
    super(profile, new RecentSines(profile.arithmetic()), frameHeight, fragments.varyings);
    this.fragments = fragments;
    sampler = profile.sampler();
    aheadSampler = new BatchSampler(profile, ahead, fragments.rowShift);
  }

  /**
   * Shades a triangle's interpolated fragments, which are the next in a batch, and keeps those that
   * change a pixel.
   */
  void shadeAll(DrawState its, Batch batch) {
    state = its;
    ahead.size = 0;
    hasFlat = false;
    begin(state.draw, state.chain, fragments.time, fragments.planes, fragments.at);
    boolean dropsZero = Blender.ignoresTransparent(state.blend, true);
    int start = batch.size;
    for (int i = 0; i < fragments.size; i++) {
      if (shade(fragments.x(i), fragments.y(i), i)
          && !(dropsZero && shaded[3] == 0 && shaded[0] == 0 && shaded[1] == 0 && shaded[2] == 0)) {
        batch.fragments[batch.size] = batch.fragments[start + i];
        batch.set(batch.size++, shaded[0], shaded[1], shaded[2], shaded[3]);
      }
    }
    if (batch.size > start) {
      batch.ends[batch.triangles++] = batch.size;
    }
  }

  /** False for so few fragments that vector loops do not pay. */
  private boolean sampleAhead() {
    if (fragments.size > PixelList.FEW) {
      ahead.size = fragments.size;
      System.arraycopy(fragments.varyings[0], 0, ahead.varyings[0], 0, ahead.size);
      System.arraycopy(fragments.varyings[1], 0, ahead.varyings[1], 0, ahead.size);
      ahead.bounded = fragments.bounded;
      aheadSampler.sample(state.texture, state.grid);
    }
    return ahead.size > 0;
  }

  /**
   * One long method, which the JIT does not inline. The caller then stays small enough for the
   * stage to inline, and allocates no colour.
   */
  @Override
  protected void readOwn(float u, float v, float[] rgba) {
    TexelGrid grid = state.chain.needsLod() ? null : state.grid;
    if (u == u() && v == v() && grid != null && (ahead.size > 0 || sampleAhead())) {
      for (int c = 0; c <= Batch.ALPHA; c++) {
        rgba[c] = ahead.channels[c][index];
      }
      return;
    }
    int column = sampler.texel(state.texture, true, u) + TexelGrid.BORDER;
    int row = sampler.texel(state.texture, false, v) + TexelGrid.BORDER;
    if (grid == null
        || column < 0
        || row < 0
        || column >= grid.stride - 1
        || row >= grid.rows - 1) {
      super.readOwn(u, v, rgba);
      return;
    }
    int cell = row * grid.stride + column;
    int[] texels = grid.texels;
    int first = texels[cell];
    int next = state.texture.filter() == Filter.NEAREST ? 0 : 1;
    int right = texels[cell + next];
    int above = texels[cell + next * grid.stride];
    int across = texels[cell + next * grid.stride + next];
    if (first != right || first != above || first != across) {
      sampler.sample(state.texture, first, right, above, across, u, v, rgba);
      return;
    }
    if (!hasFlat || first != flatTexel) {
      sampler.sample(state.texture, first, first, first, first, u, v, flat);
      flatTexel = first;
      hasFlat = true;
    }
    rgba[0] = flat[0];
    rgba[1] = flat[1];
    rgba[2] = flat[2];
    rgba[3] = flat[3];
  }
}
