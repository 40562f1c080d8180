package io.github.doodleraster.raster.plain;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Sampler;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Texture;
import java.util.List;

/**
 * Runs a fragment stage on one pixel of a triangle after another, and is the fragment that it sees.
 * It is for one thread.
 */
public class Invocation implements Fragment {
  /** Is told of each sample that a stage takes. */
  public interface Listener {
    /** The level of detail is 0 where the texture has no use for one. */
    void sampled(MipChain texture, float u, float v, float lod, Rgba color);
  }

  private final Profile profile;
  private final Arithmetic arithmetic;
  private final int frameHeight;
  private final float[] sampled = new float[Sampler.ROOM];
  private final Quad quad;

  /** The varyings that every draw has, from u to alpha: an array each. */
  public final float[][] varyings;

  /** This pixel's place in those. */
  protected int index;

  /** What the last run gave: red, green, blue and alpha. */
  public final float[] shaded = new float[4];

  /** Null as a rule. */
  public Listener listener;

  // The triangle in hand.
  private Draw draw;
  private FragmentStage stage;
  private MipChain texture;
  private float time;
  private float[] planes;
  private int at;

  // The pixel in hand, in the window.
  int x;
  int y;

  /** How many times this run has asked about its quad. */
  int questions;

  private boolean isDiscarded;

  /** An invocation for frames of one height. */
  public Invocation(Profile profile, int frameHeight) {
    this(profile, profile.arithmetic(), frameHeight, new float[Slots.VARYINGS][1]);
  }

  /** The same with an arithmetic that gives the profile's results, and arrays for many pixels. */
  protected Invocation(
      Profile profile, Arithmetic arithmetic, int frameHeight, float[][] varyings) {
    this(profile, arithmetic, frameHeight, varyings, null);
  }

  private Invocation(
      Profile profile, Arithmetic arithmetic, int frameHeight, float[][] varyings, Quad shared) {
    this.varyings = varyings;
    this.arithmetic = arithmetic;
    this.profile = profile;
    this.frameHeight = frameHeight;
    quad = shared == null ? new Quad() : shared;
  }

  /** Starts on a triangle that has all of its planes, from {@code at}. */
  public void begin(Draw draw, MipChain texture, float time, float[] planes, int at) {
    this.draw = draw;
    stage = draw.fragmentStage();
    this.texture = texture;
    this.time = time;
    this.planes = planes;
    this.at = at;
    quad.forget();
  }

  /** An invocation for the other pixels of this one's quads. */
  Invocation newHelper() {
    return new Invocation(profile, arithmetic, frameHeight, new float[Slots.VARYINGS][1], quad);
  }

  /** Takes on another invocation's triangle. */
  void follow(Invocation other) {
    draw = other.draw;
    stage = other.stage;
    texture = other.texture;
    time = other.time;
    planes = other.planes;
    at = other.at;
  }

  /** The colour of a window pixel, or null if it is discarded. */
  public Rgba interpolateAndShade(int windowX, int windowY) {
    for (int i = 0; i < Slots.VARYINGS; i++) {
      varyings[i][0] = profile.interpolator().varying(planes, at, Slots.U + i, windowX, windowY);
    }
    return shade(windowX, windowY, 0) ? new Rgba(shaded[0], shaded[1], shaded[2], shaded[3]) : null;
  }

  /**
   * Sets {@link #shaded} for a pixel whose varyings are at a place in their arrays, and says
   * whether it is kept. No colour leaves this method, so that the JIT need not allocate it.
   */
  public final boolean shade(int windowX, int windowY, int place) {
    x = windowX;
    y = windowY;

    index = place;
    questions = 0;
    isDiscarded = false;
    Rgba color = stage.shade(this, arithmetic);
    shaded[0] = color.r();
    shaded[1] = color.g();
    shaded[2] = color.b();
    shaded[3] = color.a();
    return !isDiscarded;
  }

  @Override
  public int x() {
    return x;
  }

  @Override
  public int y() {
    return profile.viewport().pictureRow(y, frameHeight);
  }

  @Override
  public float u() {
    return varyings[0][index];
  }

  @Override
  public float v() {
    return varyings[1][index];
  }

  @Override
  public Rgba color() {
    return new Rgba(varyings[2][index], varyings[3][index], varyings[4][index], varyings[5][index]);
  }

  @Override
  public float time() {
    return time;
  }

  @Override
  public float varying(int index) {
    return profile.interpolator().varying(planes, at, slotOf(draw, index), x, y);
  }

  /** The slot of one of a draw's own varyings, which it must have. */
  public static int slotOf(Draw draw, int index) {
    if (index < 0 || index >= draw.varyings()) {
      throw Require.refusal(
          "a varying's index", "below the " + draw.varyings() + " of withVaryings", index);
    }
    return Slots.OWN + index;
  }

  @Override
  public float dFdx(float value) {
    float[] values = quad.gather(this, value, 0);
    int left = profile.interpolator().hasFineDerivatives() ? 2 * (y & 1) : 0;
    return values[left + 1] - values[left];
  }

  @Override
  public float dFdy(float value) {
    float[] values = quad.gather(this, value, 0);
    int first = profile.interpolator().hasFineDerivatives() ? x & 1 : 0;
    return values[first + 2] - values[first];
  }

  @Override
  public Rgba sample(float u, float v) {
    readOwn(u, v, sampled);
    return new Rgba(sampled[0], sampled[1], sampled[2], sampled[3]);
  }

  /** Samples the draw's texture into the start of an array. */
  protected void readOwn(float u, float v, float[] rgba) {
    read(texture, u, v, texture.needsLod() ? lod(quad.gather(this, u, v)) : 0, rgba);
  }

  /** The four pixels of a quad share the level of detail of the first. */
  private float lod(float[] uv) {
    return profile
        .sampler()
        .lod(texture.magnified(), uv[1] - uv[0], uv[5] - uv[4], uv[2] - uv[0], uv[6] - uv[4]);
  }

  @Override
  public Rgba sample(Texture second, float u, float v) {
    read(new MipChain(second.on(profile).bind(ColorSpace.GAMMA), List.of()), u, v, 0, sampled);
    return new Rgba(sampled[0], sampled[1], sampled[2], sampled[3]);
  }

  private void read(MipChain chain, float u, float v, float lod, float[] rgba) {
    profile.sampler().sample(chain, u, v, lod, rgba);
    if (listener != null) {
      listener.sampled(chain, u, v, lod, new Rgba(rgba[0], rgba[1], rgba[2], rgba[3]));
    }
  }

  @Override
  public Rgba discard() {
    isDiscarded = true;
    return Rgba.TRANSPARENT;
  }
}
