package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Fragments;
import io.github.doodleraster.gpu.rules.Kernels;
import io.github.doodleraster.gpu.rules.Lanes;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Slots;

/**
 * The stages after coverage, for one thread: interpolate, address, gather, filter, shade, blend.
 * {@link #locate} runs while a band looks for what is visible. The fragments that it keeps come
 * back through {@link #add}, from the back to the front, and wait there until a batch is long
 * enough for the rest.
 */
public final class Pipeline {
  /** Where a triangle of {@link Traits#ONE_COLOR} has that colour, in place of more planes. */
  public static final int COLOR = PlaneSetup.offset(Slots.RED);

  private static final float[] NO_TINT = {1, 1, 1, 1};

  private final Kernels kernels;
  private final Fragments fragments;
  private final Batch batch = new Batch();
  private final Shader shader;
  private final Sampler sampler;
  private final int[] pixels;

  /** u and v at the first pixel of each quad, and at the next along x. */
  private final float[][] corners = new float[4][Fragments.CAPACITY];

  /** What the fragments in the batch share. The tint is their colour, unless that varies. */
  private DrawState state;

  private boolean oneColor;
  private final float[] tint = new float[4];

  /** A pipeline that takes triangles through {@code fragments}, and draws into a band's pixels. */
  public Pipeline(Profile profile, Fragments fragments, int[] pixels, int frameHeight) {
    kernels = profile.kernels();
    sampler = profile.sampler();
    shader = new Shader(profile, batch, fragments, frameHeight);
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
    if (draw.grid != null) {
      kernels.locate(fragments, draw.texture);
      stride = draw.grid.stride;
    }
    toCells(fragments.pixels, fragments.alongU, fragments.alongV, stride, fragments.size);
  }

  private static void toCells(int[] pixels, int[] us, int[] vs, int stride, int size) {
    int offset = (TexelGrid.BORDER - (Lanes.ROUND_BITS >> 8)) * (stride + 1);
    for (int i = 0; i < size; i++) {
      int u = us[i];
      int v = vs[i];
      us[i] = (v >> 8) * stride + (u >> 8) + offset;
      vs[i] = pixels[i] << Fragments.PIXEL_BITS | (v & 255) << 8 | u & 255;
    }
  }

  /** Queues a range of what {@link #locate} gave for the triangle, in front of what is queued. */
  public void add(DrawState draw, int traits, int[] cells, int[] located, int from, int to) {
    boolean one = (traits & Traits.ONE_COLOR) != 0;
    float[] color = one ? fragments.planes : NO_TINT;
    int at = one ? fragments.at + COLOR : 0;
    if (draw != state || one != oneColor || !hasTint(color, at)) {
      flush();
      state = draw;
      oneColor = one;
      System.arraycopy(color, at, tint, 0, 4);
    }
    for (int next = from, count; next < to; next += count) {
      if (batch.size == Fragments.CAPACITY) {
        flush();
      }
      count = Math.min(to - next, Fragments.CAPACITY - batch.size);
      System.arraycopy(located, next, batch.fragments, batch.size, count);
      if (draw.needsCoordinates || !one) {
        interpolate(
            draw.needsCoordinates ? Slots.U : Slots.RED, one ? Slots.V : Slots.ALPHA, count);
      }
      if (draw.chain.needsLod()) {
        findLods(count);
      }
      if (draw.grid != null) {
        gather(cells, next, count);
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
    if (state.shading == null) {
      shader.runCustom(state, oneColor ? tint : null);
    } else {
      if (state.grid != null) {
        kernels.filter(batch, state.texture);
      } else {
        kernels.sample(batch, state.chain);
      }
      shader.runBuiltIn(state, tint, oneColor);
    }
    kernels.blend(batch, state.blend, state.targetSpace, pixels);
    batch.size = 0;
    batch.triangles = 0;
  }

  /** Gives the newest fragments of the batch a range of varyings. */
  private void interpolate(int firstSlot, int lastSlot, int count) {
    int[] numbers = fragments.pixels;
    System.arraycopy(batch.fragments, batch.size, numbers, 0, count);
    for (int i = 0; i < count; i++) {
      numbers[i] = (numbers[i] >>> Fragments.PIXEL_BITS) + Lanes.ROUND_BITS;
    }
    fragments.size = count;
    kernels.interpolate(fragments, firstSlot, lastSlot);
    for (int slot = firstSlot; slot <= lastSlot; slot++) {
      System.arraycopy(
          fragments.varying(slot), 0, batch.varyings[slot - Slots.U], batch.size, count);
    }
  }

  /** Gives the fragments that were just interpolated their levels of detail. */
  private void findLods(int count) {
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
      float u0 = corners[0][i];
      float v0 = corners[1][i];
      batch.lods[batch.size + i] =
          sampler.lod(state.texture, corners[2][i] - u0, corners[3][i] - v0, u[i] - u0, v[i] - v0);
    }
  }

  private void gather(int[] cells, int from, int count) {
    int[] texels = state.grid.texels;
    int stride = state.grid.stride;
    int[] t00 = batch.texels00;
    int[] t10 = batch.texels10;
    int[] t01 = batch.texels01;
    int[] t11 = batch.texels11;
    int shift = from - batch.size;
    int end = batch.size + count;
    if (state.texture.filter() == Filter.NEAREST) {
      for (int i = batch.size; i < end; i++) {
        t00[i] = texels[cells[i + shift]];
      }
      return;
    }
    for (int i = batch.size; i < end; i++) {
      int cell = cells[i + shift];
      t00[i] = texels[cell];
      t10[i] = texels[cell + 1];
      t01[i] = texels[cell + stride];
      t11[i] = texels[cell + stride + 1];
    }
  }
}
