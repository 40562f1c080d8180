package io.github.doodleraster.gpu.ieee;

import io.github.doodleraster.gpu.Api;
import io.github.doodleraster.gpu.rules.Assembler;
import io.github.doodleraster.gpu.rules.Blender;
import io.github.doodleraster.gpu.rules.Blitter;
import io.github.doodleraster.gpu.rules.FloatArithmetic;
import io.github.doodleraster.gpu.rules.Kernels;
import io.github.doodleraster.gpu.rules.Lanes;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.TexelSource;
import io.github.doodleraster.gpu.rules.Viewport;
import java.util.Set;

/** The portable reference. People keep its frames as goldens, so no rule of it may ever change. */
public final class Ieee {
  private Ieee() {}

  /** The rules, which docs/ieee.md defines to the bit. */
  public static Profile profile() {
    Sampler sampler = new IeeeSampler();
    Blender blender = new Blender();
    Kernels kernels = new IeeeKernels(new IeeeInterpolator(), sampler, blender);
    return new Profile(
        "ieee",
        new IeeeArithmetic(),
        new IeeeViewport(),
        kernels,
        new Blitter(sampler, blender),
        Set.of(),
        null);
  }

  private static final class IeeeArithmetic extends FloatArithmetic {
    IeeeArithmetic() {
      super(Api.OPENGL);
    }

    @Override
    public float sin(float x) {
      return IeeeSine.of(x);
    }

    @Override
    public float cos(float x) {
      return (float) StrictMath.cos(x);
    }
  }

  /** A true division by w, nothing fused, and Direct3D's top-left rule. */
  private static final class IeeeViewport implements Viewport {
    @Override
    public Api api() {
      return Api.OPENGL;
    }

    @Override
    public void project(float[] v, int at, float halfWidth, float halfHeight) {
      float w = v[at + Slots.W];
      float x = v[at + Slots.X] / w * halfWidth + halfWidth;
      float y = v[at + Slots.Y] / w * halfHeight + halfHeight;
      v[at + Slots.WINDOW_X] = x;
      v[at + Slots.WINDOW_Y] = y;
      v[at + Slots.INVERSE_W] = 1 / w;
      v[at + Slots.SNAPPED_X] = Viewport.subpixels(x);
      v[at + Slots.SNAPPED_Y] = Viewport.subpixels(y);
      v[at + Slots.OUTSIDE] = IeeeClipper.outside(v, at, halfWidth, halfHeight);
    }

    @Override
    public boolean ownsTopEdges() {
      return true;
    }

    @Override
    public Assembler newAssembler(Target target) {
      return new Assembler(new IeeeClipper(this, target), api());
    }
  }

  /** Fractions of 8 bits, and four texels mixed exactly and rounded once. */
  private static final class IeeeSampler extends Sampler {

    @Override
    protected int nearest(TexelSource texture, boolean alongU, float coordinate) {
      return (int) Math.floor(coordinate * texture.size(alongU));
    }

    @Override
    protected int bilinear(TexelSource texture, boolean alongU, float coordinate) {
      float position = coordinate * texture.size(alongU) * 256f;
      return Math.abs(position) < PixelList.MAX_POSITION
          ? Lanes.nearestInt(position) - 128
          : (int) (Math.rint(position) - 128);
    }
  }
}
