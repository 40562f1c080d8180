package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Kernels;
import io.github.doodleraster.gpu.rules.Lanes;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Slots;

/**
 * The stages after coverage, for one thread: interpolate, level, address, gather, filter, shade,
 * blend. {@link #locate} runs while a band looks for what is visible. The fragments that it keeps
 * come back through {@link #add}, from the back to the front, and wait there until a batch is long
 * enough for the rest.
 */
public final class Pipeline {
  /** Where a triangle of {@link Traits#ONE_COLOR} has that colour, in place of more planes. */
  public static final int COLOR = PlaneSetup.offset(Slots.RED);

  private static final float[] NO_TINT = {1, 1, 1, 1};

  private final Kernels kernels;
  private final PixelList fragments;
  private final Batch batch = new Batch();
  private final Arithmetic arithmetic;
  private final StageRunner runner;
  private final BatchSampler batchSampler;
  private final int[] pixels;

  /** What the fragments in the batch share. The tint is their colour, unless that varies. */
  private DrawState state;

  private boolean oneColor;
  private final float[] tint = new float[4];

  /** A pipeline that takes triangles through {@code fragments}, and draws into a band's pixels. */
  public Pipeline(Profile profile, PixelList fragments, int[] pixels, int frameHeight) {
    kernels = profile.kernels();
    batchSampler = new BatchSampler(profile, batch, fragments.rowShift);
    arithmetic = profile.arithmetic();
    runner = new StageRunner(profile, frameHeight, fragments);
    this.fragments = fragments;
    this.pixels = pixels;
  }

  /** Starts on the triangle whose planes start at {@code at}. */
  public void begin(float[] planes, int at, int traits) {
    fragments.planes = planes;
    fragments.at = at;
    fragments.affine = (traits & Traits.AFFINE) != 0;
    fragments.bounded = (traits & Traits.BOUNDED) != 0;
    fragments.inside = (traits & Traits.INSIDE) != 0;
  }

  /**
   * Interpolates and addresses the fragments. It leaves in {@code alongU} the index of each one's
   * first texel on the grid, and in {@code alongV} what {@link Batch#fragments} holds.
   */
  public void locate(DrawState draw) {
    int stride = 0;
    if (draw.locates) {
      kernels.locate(fragments, draw.texture);
      stride = draw.grid.stride;
    }
    TexelGrid.toCells(fragments, stride);
  }

  /** Queues a range of what {@link #locate} gave for the triangle, in front of what is queued. */
  public void add(DrawState draw, int traits, int[] cells, int[] located, int from, int to) {
    boolean one = (traits & Traits.ONE_COLOR) != 0;
    boolean tints = one && draw.loops != null;
    float[] color = tints ? fragments.planes : NO_TINT;
    int at = tints ? fragments.at + COLOR : 0;
    if (draw != state || one != oneColor || !hasTint(color, at)) {
      flush();
      state = draw;
      oneColor = one;
      System.arraycopy(color, at, tint, 0, 4);
    }
    for (int next = from, count; next < to; next += count) {
      if (batch.size == PixelList.CAPACITY) {
        flush();
      }
      count = Math.min(to - next, PixelList.CAPACITY - batch.size);
      System.arraycopy(located, next, batch.fragments, batch.size, count);
      batch.bounded = fragments.bounded && (batch.bounded || batch.size == 0);
      int firstSlot = draw.needsCoordinates ? Slots.U : Slots.RED;
      int lastSlot = one ? Slots.V : Slots.ALPHA;
      if (firstSlot <= lastSlot) {
        interpolate(firstSlot, lastSlot, count);
      }
      if (draw.loops == null) {
        // It runs now, while the triangle's planes are at hand.
        runner.shadeAll(draw, one, batch);
        continue;
      }
      for (int slot = firstSlot; slot <= lastSlot; slot++) {
        System.arraycopy(
            fragments.varying(slot), 0, batch.varyings[slot - Slots.U], batch.size, count);
      }

      if (draw.chain.needsLod()) {
        batchSampler.findLods(draw.chain, fragments);
      } else if (draw.grid != null) {
        draw.grid.gather(draw.texture.filter(), cells, next, batch, batch.size, count);
      }
      batch.size += count;
      batch.ends[batch.triangles++] = batch.size;
    }
  }

  private boolean hasTint(float[] color, int at) {
    return tint[0] == color[at]
        && tint[1] == color[at + 1]
        && tint[2] == color[at + 2]
        && tint[3] == color[at + 3];
  }

  /** Finishes what is queued. */
  public void flush() {
    if (batch.size == 0) {
      return;
    }
    batch.normalized = oneColor && state.staysInRange;
    for (float channel : tint) {
      batch.normalized &= channel >= 0 && channel <= 1;
    }
    if (state.loops != null) {
      if (state.levelGrids != null) {
        batchSampler.sample(state);
      } else if (state.grid != null) {
        kernels.filter(batch, state.texture);
      } else {
        kernels.sample(batch, state.chain);
      }
      state.loops.shadeAll(batch, tint, oneColor, arithmetic);
    }
    kernels.blend(batch, state.blend, state.targetSpace, pixels);
    batch.size = 0;
    batch.triangles = 0;
  }

  /** Interpolates a range of varyings for the newest fragments of the batch. */
  private void interpolate(int firstSlot, int lastSlot, int count) {
    int[] numbers = fragments.pixels;
    System.arraycopy(batch.fragments, batch.size, numbers, 0, count);
    for (int i = 0; i < count; i++) {
      numbers[i] = (numbers[i] >>> PixelList.PIXEL_BITS) + Lanes.ROUND_BITS;
    }
    fragments.size = count;
    kernels.interpolate(fragments, firstSlot, lastSlot);
  }
}
