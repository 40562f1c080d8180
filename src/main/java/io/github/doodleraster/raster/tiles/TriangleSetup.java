package io.github.doodleraster.raster.tiles;

import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Viewport;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.geometry.TriangleStream;
import io.github.doodleraster.raster.pipeline.DrawState;
import io.github.doodleraster.raster.pipeline.Pipeline;
import io.github.doodleraster.raster.pipeline.Traits;
import io.github.doodleraster.raster.plain.Invocation;

/** Records each triangle in the cheapest form that gives the plain rasterizer's bytes. */
final class TriangleSetup extends TriangleStream {
  private final Job job;
  private final PlaneSetup planes;
  private final Traits classifier;
  private final boolean keepsConstants;
  private final SolidStrip strip;
  private final Invocation invocation;

  private TriangleBin bin;
  private int draw;
  private DrawState state;

  /** The last opaque texel that was shaded in this draw, or 0; its colour; and the result. */
  private int solidTexel;

  private final float[] solidColor = new float[4];
  private int solidPixel;

  TriangleSetup(Job job) {
    super(job.profile.viewport(), job.list);
    this.job = job;
    planes = job.profile.interpolator().newSetup(job.target);
    keepsConstants = job.profile.interpolator().keepsConstants();
    classifier = new Traits(job.target, job.profile.interpolator());
    strip = new SolidStrip(job);
    invocation = new Invocation(job.profile, job.height);
  }

  /** Adds a range of a draw's triangles to a bin. */
  void add(int draw, int from, int to, TriangleBin bin) {
    this.draw = draw;
    this.bin = bin;
    solidTexel = state == job.states[draw] ? solidTexel : 0;
    state = job.states[draw];
    Draw its = job.list.draws().get(draw);
    int[] indices = job.uploads.indices(its.mesh());
    assemble(its, job.vertices, job.firstVertex[draw] * Slots.STRIDE, indices, from, to);
    strip.close(bin);
  }

  @Override
  protected void accept(float[] v, int a, int b, int c, int index, boolean clipped) {
    int left = Math.min(ax, Math.min(bx, cx));
    int right = Math.max(ax, Math.max(bx, cx));
    int bottom = Math.min(ay, Math.min(by, cy));
    int top = Math.max(ay, Math.max(by, cy));
    int firstRow = Math.max(0, (bottom + job.rowBias) >> Viewport.SUBPIXEL_BITS);
    int lastRow =
        Math.min(
            job.height - 1,
            (top + job.rowBias - (1 << job.sampleRowBits)) >> Viewport.SUBPIXEL_BITS);
    if (firstRow > lastRow || right < 0 || left > job.width * Viewport.PIXEL) {
      return;
    }
    int extent = Math.max(right - left, top - bottom);
    // Such a device's clipped piece has the planes of the whole triangle.
    int traits =
        keepsConstants || !clipped
            ? classifier.of(state, v, a, b, c, extent, area, mayBeHalfOfRectangle(v, a, b, c))
            : 0;
    if ((traits & Traits.FLAT) != 0) {
      int texel = classifier.texel;
      if ((texel >>> 24) == 0 && state.skipsTransparent) {
        return;
      }
      boolean white = (traits & Traits.WHITE) != 0;
      if ((texel >>> 24) == 255
          && state.draw.scissor() == Scissor.NONE
          && (traits & Traits.HIDES) != 0
          && (white || (traits & Traits.ONE_COLOR) != 0)) {
        strip.add(this, firstRow, lastRow, white ? texel : shade(texel, v, a), bin);
        return;
      }
    }
    strip.close(bin);
    boolean oneColor = (traits & Traits.ONE_COLOR) != 0 && state.loops != null;
    int own = oneColor ? 0 : state.draw.varyings();
    int at =
        bin.addTriangle(
            this,
            firstRow,
            lastRow,
            draw,
            traits,
            oneColor ? Pipeline.COLOR + 4 : PlaneSetup.floats(own));
    planes.fit(v, a, b, c, !oneColor, bin.planes, at);
    planes.fitOwn(v, own, bin.planes, at);
    if (oneColor) {
      System.arraycopy(v, a + Slots.RED, bin.planes, at + Pipeline.COLOR, 4);
    }
  }

  /**
   * An assembler may give both halves of an upright rectangle the planes of three of its corners.
   * It passes those on in an array of its own, with the right angle at {@code c}.
   */
  private boolean mayBeHalfOfRectangle(float[] v, int a, int b, int c) {
    return v != job.vertices
        && v[a + Slots.WINDOW_X] == v[c + Slots.WINDOW_X]
        && v[b + Slots.WINDOW_Y] == v[c + Slots.WINDOW_Y];
  }

  /** The pixel, by the plain rules, for the texel that the vertex at {@code at} samples. */
  private int shade(int texel, float[] v, int at) {
    float[] c = solidColor;
    int red = at + Slots.RED;
    if (texel != solidTexel
        || c[0] != v[red]
        || c[1] != v[red + 1]
        || c[2] != v[red + 2]
        || c[3] != v[red + 3]) {
      System.arraycopy(v, red, c, 0, 4);
      invocation.begin(state.draw, state.chain, 0, null, 0);
      invocation.setColor(c[0], c[1], c[2], c[3]);
      Rgba color = invocation.shade(v[at + Slots.U], v[at + Slots.V]);
      solidPixel =
          job.profile.blender().blend(color, 0, state.draw.blendFactors(), job.target.colorSpace());
      solidTexel = texel;
    }
    return solidPixel;
  }
}
