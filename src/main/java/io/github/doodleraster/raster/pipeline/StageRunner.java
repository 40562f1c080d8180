package io.github.doodleraster.raster.pipeline;

import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.ForwardingArithmetic;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.TexelSource;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.plain.Invocation;
import io.github.doodleraster.raster.stage.ForwardingStage;
import java.util.Arrays;

/**
 * Runs a stage that has no loops of its own, a fragment at a time. A sample in a flat area of the
 * texture is the last one again. Where many others are at the fragments' own uv, all of those are
 * taken at once, in vector loops. The rest are read from the texture's grid.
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
      int slot = (bits * 0x9e3779b9) >>> (Integer.SIZE - BITS);
      if (arguments[slot] != bits) {
        arguments[slot] = bits;
        sines[slot] = super.sin(x);
      }
      return sines[slot];
    }
  }

  /** Vector loops take a sample about this many times as fast as the scalar rule does. */
  private static final int VECTOR_GAIN = 4;

  /** In texels, how far inside a flat area a sample must be to read nothing else on any device. */
  private static final float NEAREST_INSET = 0.25f;

  private static final float BILINEAR_INSET = 0.5f + 1 / 32f;

  private final Arithmetic device;
  private final Sampler sampler;
  private final PixelList fragments;
  private DrawState state;

  /** Null if samples depend on a level of detail, or the texture is too large. */
  private TexelGrid grid;

  /** The fragment in hand, and how many before it took the scalar rule at their own uv. */
  private int index;

  private int scalarSamples;

  /** The samples at the fragments' own uv, once it has as many. */
  private final Batch ahead = new Batch();

  private final BatchSampler aheadSampler;

  /** The last sample, and a box of uvs that all give it. The box is empty if its left is NaN. */
  private float red;

  private float green;
  private float blue;
  private float alpha;
  private float left;
  private float right;
  private float bottom;
  private float top;

  /** What {@link #read} last gave, whether that came from only one texel, and from which. */
  private final float[] last = new float[Sampler.ROOM];

  private boolean isFlat;

  private int flatTexel;

  StageRunner(Profile profile, int frameHeight, PixelList fragments) {
    super(profile, new RecentSines(profile.arithmetic()), frameHeight);
    this.fragments = fragments;
    device = profile.arithmetic();
    sampler = profile.sampler();
    aheadSampler = new BatchSampler(profile, ahead, fragments.rowShift);
  }

  /**
   * Shades a triangle's interpolated fragments, which are the next in a batch, and keeps those that
   * change a pixel. It is too long for the JIT to inline, which leaves it room to inline the stage,
   * and then to allocate no colour.
   */
  void shadeAll(DrawState its, boolean oneColor, Batch batch) {
    state = its;
    grid = its.chain.needsLod() ? null : its.grid;
    ahead.size = 0;
    scalarSamples = 0;
    isFlat = false;
    left = Float.NaN;
    begin(state.draw, state.chain, fragments.time, fragments.planes, fragments.at);
    if (oneColor) {
      index = 0;
      setColor(
          interpolate(Slots.RED),
          interpolate(Slots.GREEN),
          interpolate(Slots.BLUE),
          interpolate(Slots.ALPHA));
    }
    boolean dropsZero = Blender.ignoresTransparent(state.blend, true);
    float[][] varyings = fragments.varyings;
    float[] us = varyings[0];
    float[] vs = varyings[1];
    FragmentStage stage = state.draw.fragmentStage();
    ahead.bounded = fragments.bounded;
    if (stage instanceof ForwardingStage mover) {
      mover.move(us, vs, fragments.size, fragments.time, device);
      stage = mover.shading();
      ahead.bounded = fragments.inside; // half a texture further out is still in bounds
    }
    int[] pixels = batch.fragments;
    float[] reds = batch.channels[0];
    float[] greens = batch.channels[1];
    float[] blues = batch.channels[2];
    float[] alphas = batch.channels[Batch.ALPHA];
    int start = batch.size;
    int end = start;
    for (int i = 0, size = fragments.size; i < size; i++) {
      index = i;
      startRun(us[i], vs[i]);
      if (!oneColor) {
        setColor(varyings[2][i], varyings[3][i], varyings[4][i], varyings[5][i]);
      }
      if (ahead.size > 0) {
        takeAhead();
      }
      Rgba c = stage.shade(this, arithmetic);
      if (!(c.a() == 0 && dropsZero && c.r() == 0 && c.g() == 0 && c.b() == 0) && !isDiscarded) {
        pixels[end] = pixels[start + i];
        reds[end] = c.r();
        greens[end] = c.g();
        blues[end] = c.b();
        alphas[end++] = c.a();
      }
    }
    if (end > start) {
      batch.size = end;
      batch.ends[batch.triangles++] = end;
    }
  }

  @Override
  public int x() {
    return fragments.x(index);
  }

  @Override
  protected int windowY() {
    return fragments.y(index);
  }

  @Override
  public Rgba sample(float u, float v) {
    if (!(u >= left && u <= right && v >= bottom && v <= top)) {
      read(u, v);
      hold(last[0], last[1], last[2], last[3]);
    }
    return new Rgba(red, green, blue, alpha);
  }

  private void hold(float r, float g, float b, float a) {
    red = r;
    green = g;
    blue = b;
    alpha = a;
  }

  private void takeAhead() {
    float[][] samples = ahead.channels;
    hold(samples[0][index], samples[1][index], samples[2][index], samples[Batch.ALPHA][index]);
    left = u();
    right = left;
    bottom = v();
    top = bottom;
  }

  /**
   * One long method, which the JIT does not inline. The caller then stays small enough for the
   * stage to inline, and allocates no colour.
   */
  private void read(float u, float v) {
    TexelSource texture = state.texture;
    left = Float.NaN;
    int column = sampler.texel(texture, true, u) + TexelGrid.BORDER;
    int row = sampler.texel(texture, false, v) + TexelGrid.BORDER;
    if (grid != null
        && column >= 0
        && row >= 0
        && column < grid.stride - 1
        && row < grid.rows - 1) {
      int cell = row * grid.stride + column;
      int[] texels = grid.texels;
      int next = texture.filter() == Filter.NEAREST ? 0 : 1;
      int t00 = texels[cell];
      int t10 = texels[cell + next];
      int t01 = texels[cell + next * grid.stride];
      int t11 = texels[cell + next * grid.stride + next];
      // Four equal texels give one colour at any fractions that are numbers.
      boolean same =
          t00 == t10
              && t00 == t01
              && t00 == t11
              && Math.abs(u) + Math.abs(v) < PixelList.MAX_POSITION;
      if (!(same && isFlat && t00 == flatTexel)) {
        sampler.sample(texture, t00, t10, t01, t11, u, v, last);
      }
      isFlat = same;
      flatTexel = t00;
      int side = same ? grid.equalSide(cell) : 0;
      if (side > next) {
        float inset = next == 0 ? NEAREST_INSET : BILINEAR_INSET;
        left = (column - TexelGrid.BORDER + inset) / texture.width();
        right = (column - TexelGrid.BORDER + side - inset) / texture.width();
        bottom = (row - TexelGrid.BORDER + inset) / texture.height();
        top = (row - TexelGrid.BORDER + side - inset) / texture.height();
        return;
      }
    } else {
      isFlat = false;
      readOwn(u, v, last);
    }
    if (grid != null
        && ahead.size == 0
        && u == u()
        && v == v()
        && ++scalarSamples > (PixelList.FEW + index) / VECTOR_GAIN) {
      ahead.size = fragments.size;
      System.arraycopy(fragments.varyings[0], 0, ahead.varyings[0], 0, ahead.size);
      System.arraycopy(fragments.varyings[1], 0, ahead.varyings[1], 0, ahead.size);
      aheadSampler.sample(texture, grid);
    }
  }
}
